// Where a tournament has got to: its rounds, its top cut and its places.

import { contendersOf, knockoutRounds, pairKnockout, reachOf } from "./knockout.ts";
import { meetingsIn } from "./matching.ts";
import { pairRoundRobin, roundRobinStandings, roundsToMeet } from "./round-robin.ts";
import { rankByScore, rankRows } from "./standings.ts";
import { pairByScore } from "./swiss.ts";
import {
  type Format,
  isDecided,
  MIN_ENTRANTS,
  type Pairing,
  type Schedule,
  type ScheduledEntrant,
  seatsOf,
  type Standing,
} from "./types.ts";

export function defaultRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

/** The round from which the loser is out. Infinity if there is none. */
export function firstKnockoutRound({ format, plannedRounds, topCut }: Schedule): number {
  if (format === "knockout") return 0;
  return topCut && hasPlannedRounds(format) ? plannedRounds : Infinity;
}

export function isKnockoutRound(schedule: Schedule, round: number): boolean {
  return round >= firstKnockoutRound(schedule);
}

/** Whether a knockout's first round has begun, which fixes who is in it. */
export function hasKnockoutBegun(schedule: Schedule): boolean {
  return isKnockoutRound(schedule, schedule.rounds.length - 1);
}

/** The rounds whose games count in the standings' scores: all but a top cut's. */
export function scoredRounds(schedule: Schedule): Pairing[][] {
  return schedule.format === "knockout"
    ? schedule.rounds
    : schedule.rounds.slice(0, firstKnockoutRound(schedule));
}

/** The knockout that a tournament is, or its top cut once the rounds before it are over. */
export function knockoutOf(schedule: Schedule): Schedule | null {
  if (schedule.format === "knockout") return schedule;
  const first = firstKnockoutRound(schedule);
  const rounds = schedule.rounds.slice(first);
  if (!schedule.topCut || (rounds.length === 0 && !schedule.rounds[first - 1]?.every(isDecided))) return null;
  const ranked = scoreStandings(schedule).flatMap(({ id }) =>
    schedule.entrants.filter((each) => each.id === id),
  );
  const seated = rounds[0]?.flatMap(seatsOf);
  const tie = findTieOnCut(schedule);
  const left = tie?.level.filter((id) => !tie.chosen.includes(id)) ?? [];
  const entrants = seated
    ? ranked.filter(({ id }) => seated.includes(id))
    : ranked.filter(({ id, withdrawn }) => !withdrawn && !left.includes(id)).slice(0, schedule.topCut);
  return { ...schedule, format: "knockout", entrants, rounds };
}

/** Those who share the last place in a top cut that is about to begin, and which of them go through. */
export function findTieOnCut(schedule: Schedule): { level: string[]; chosen: string[] } | null {
  const { topCut, entrants, rounds, cutChoice = [] } = schedule;
  if (
    !topCut ||
    schedule.format === "knockout" ||
    rounds.length !== firstKnockoutRound(schedule) ||
    !isBetweenRounds(schedule)
  )
    return null;
  const rows = scoreStandings(schedule).filter(({ id }) =>
    entrants.some((each) => each.id === id && !each.withdrawn),
  );
  const place = rows[topCut]?.place;
  const level = rows.flatMap((row) => (row.place === place ? row.id : []));
  const room = rows.slice(0, topCut).filter((row) => row.place === place).length;
  // The first seeding is only the proposal.
  const chosen = [...new Set([...cutChoice.filter((id) => level.includes(id)), ...level])].slice(0, room);
  return room > 0 ? { level, chosen } : null;
}

/** The knockout, unless a tie on the cut line leaves its field for the GM to choose. */
export function settledKnockoutOf(schedule: Schedule): Schedule | null {
  return findTieOnCut(schedule) ? null : knockoutOf(schedule);
}

/** The places that someone can end in. Those who go out in one round of a knockout share theirs. */
export function possiblePlaces({ format, topCut, entrants }: Schedule): number[] {
  const inKnockout = format === "knockout" ? Infinity : hasPlannedRounds(format) ? (topCut ?? 0) : 0;
  return Array.from({ length: Math.max(MIN_ENTRANTS, entrants.length) }, (_, index) => index + 1).filter(
    (place) => place <= 2 || place > inKnockout || Number.isInteger(Math.log2(place - 1)),
  );
}

export function totalRounds(schedule: Schedule): number {
  const { format, plannedRounds, rounds, topCut } = schedule;
  const knockout = knockoutOf(schedule);
  if (knockout) return firstKnockoutRound(schedule) + knockoutRounds(knockout);
  if (format === "round-robin") return rounds.length + roundsToMeet(schedule);
  const stillIn = schedule.entrants.filter(({ withdrawn }) => !withdrawn);
  return plannedRounds + (topCut ? defaultRounds(Math.min(topCut, stillIn.length)) : 0);
}

export function isBetweenRounds({ rounds }: Schedule): boolean {
  return rounds.at(-1)?.every(isDecided) ?? true;
}

export function isOver(schedule: Schedule): boolean {
  if (schedule.rounds.length === 0 || !isBetweenRounds(schedule)) return false;
  if (schedule.rounds.length >= totalRounds(schedule)) return true;
  const knockout = knockoutOf(schedule);
  const stillIn = knockout
    ? contendersOf(knockout).filter((id) => id !== null)
    : schedule.entrants.filter(({ withdrawn }) => !withdrawn);
  return stillIn.length < MIN_ENTRANTS;
}

export function isFinal(schedule: Schedule, round: number): boolean {
  return isKnockoutRound(schedule, round) && round === totalRounds(schedule) - 1;
}

function scoreStandings(schedule: Schedule): Standing[] {
  const starts = schedule.entrants.map((entrant) => ({
    ...entrant,
    startScore: startScoreOf(schedule, entrant),
  }));
  return rankByScore(starts, scoredRounds(schedule), (entrant, round) =>
    absenceScoreOf(schedule, entrant, round),
  );
}

/** The pairings that the format proposes. None, if too many sit out for a game. */
export function nextRound(schedule: Schedule): Pairing[] {
  const knockout = knockoutOf(schedule);
  if (knockout) return pairKnockout(knockout);
  const present = schedule.entrants.filter(({ withdrawn, sitsOut }) => !withdrawn && !sitsOut);
  const ids = new Set(present.map(({ id }) => id));
  const tables =
    schedule.format === "round-robin"
      ? pairRoundRobin(schedule, present)
      : pairByScore(
          placingsOf(schedule).filter(({ id }) => ids.has(id)),
          schedule.rounds,
        );
  return tables.some(({ b }) => b !== null) ? tables : [];
}

export function startScoreOf({ format }: Schedule, { startScore = 0 }: ScheduledEntrant): number {
  return format === "mcmahon" ? startScore : 0;
}

export function hasPlannedRounds(format: Format): boolean {
  return format === "swiss" || format === "mcmahon";
}

export function absenceScoreOf(schedule: Schedule, entrant: ScheduledEntrant, round: number): number {
  return hasPlannedRounds(schedule.format) && !entrant.roundsWithdrawn?.includes(round)
    ? schedule.absenceScore
    : 0;
}

/** The standings. Those in a knockout are placed by how far they got, above everyone else. */
export function placingsOf(schedule: Schedule): Standing[] {
  if (schedule.keptStandings) return schedule.keptStandings;
  if (schedule.format === "round-robin") return roundRobinStandings(schedule);
  const rows = scoreStandings(schedule);
  const knockout = schedule.format === "knockout" || hasKnockoutBegun(schedule) ? knockoutOf(schedule) : null;
  if (!knockout) return rows;
  const reach = new Map(knockout.entrants.map(({ id }) => [id, reachOf(knockout, id)]));
  const rankOf = ({ id, place }: Standing): number => reach.get(id) ?? -place;
  return rankRows(rows, (a, b) => rankOf(b) - rankOf(a));
}

/** The tables of the next round that are a rematch or a second bye. */
export function repeatsIn(schedule: Schedule, tables: readonly Pairing[]): Pairing[] {
  const met = meetingsIn(schedule.rounds);
  return isKnockoutRound(schedule, schedule.rounds.length) ? [] : tables.filter(({ a, b }) => met(a, b) > 0);
}

/** Whether the next round's bye goes to someone who is ahead of another who could have it. */
export function isByeUnearned(schedule: Schedule, tables: readonly Pairing[]): boolean {
  const bye = tables.find(({ b }) => b === null);
  if (!bye || !hasPlannedRounds(schedule.format) || isKnockoutRound(schedule, schedule.rounds.length))
    return false;
  const met = meetingsIn(schedule.rounds);
  const rows = placingsOf(schedule);
  const seated = tables.flatMap(seatsOf);
  const score = rows.find(({ id }) => id === bye.a)?.score ?? 0;
  return rows.some((row) => row.score < score && seated.includes(row.id) && met(row.id, null) === 0);
}

/** The tournament as it stood after one of its rounds, without those who joined or withdrew later. */
export function asOfRound<Event extends Schedule>(schedule: Event, round: number): Event {
  const isLatest = round === schedule.rounds.length - 1;
  if (isLatest && isOver(schedule)) return schedule;
  const entrants = schedule.entrants
    .filter(({ joinedAfter = 0 }) => joinedAfter <= round)
    .map((each) => ({
      ...each,
      withdrawn: isLatest ? each.withdrawn : (each.roundsWithdrawn?.includes(round) ?? false),
    }));
  return { ...schedule, entrants, rounds: schedule.rounds.slice(0, round + 1), keptStandings: null };
}

/** The entrants once the next round has begun. */
export function entrantsAtStart<Entrant extends ScheduledEntrant>({
  entrants,
  rounds,
}: {
  entrants: Entrant[];
  rounds: unknown[];
}): Entrant[] {
  return entrants.map((entrant) => {
    const { withdrawn, roundsWithdrawn = [] } = entrant;
    return {
      ...entrant,
      sitsOut: false,
      roundsWithdrawn: withdrawn ? [...roundsWithdrawn, rounds.length] : roundsWithdrawn,
    };
  });
}
