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
  type Standing,
} from "./types.ts";

export function defaultRounds(entrants: number): number {
  return Math.max(1, Math.ceil(Math.log2(entrants)));
}

export function totalRounds(schedule: Schedule): number {
  const { format, plannedRounds, rounds } = schedule;
  if (format === "knockout") return knockoutRounds(schedule);
  return format === "round-robin" ? rounds.length + roundsToMeet(schedule) : plannedRounds;
}

export function isBetweenRounds({ rounds }: Schedule): boolean {
  return rounds.at(-1)?.every(isDecided) ?? true;
}

export function isOver(schedule: Schedule): boolean {
  if (schedule.rounds.length === 0 || !isBetweenRounds(schedule)) return false;
  if (schedule.rounds.length >= totalRounds(schedule)) return true;
  const stillIn =
    schedule.format === "knockout"
      ? contendersOf(schedule).filter((id) => id !== null)
      : schedule.entrants.filter(({ withdrawn }) => !withdrawn);
  return stillIn.length < MIN_ENTRANTS;
}

/** The pairings that the format proposes. None, if too many sit out for a game. */
export function nextRound(schedule: Schedule): Pairing[] {
  if (schedule.format === "knockout") return pairKnockout(schedule);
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

/** The standings; in a knockout, placed by how far each entrant got. */
export function placingsOf(schedule: Schedule): Standing[] {
  const { format, entrants, rounds, keptStandings } = schedule;
  if (keptStandings) return keptStandings;
  if (format === "round-robin") return roundRobinStandings(schedule);
  const starts = entrants.map((entrant) => ({ ...entrant, startScore: startScoreOf(schedule, entrant) }));
  const rows = rankByScore(starts, rounds, (entrant, round) => absenceScoreOf(schedule, entrant, round));
  if (format !== "knockout") return rows;
  const reach = new Map(entrants.map(({ id }) => [id, reachOf(schedule, id)]));
  return rankRows(rows, (a, b) => (reach.get(b.id) ?? 0) - (reach.get(a.id) ?? 0));
}

/** The tables that are a rematch or a second bye. */
export function repeatsIn({ format, rounds }: Schedule, tables: readonly Pairing[]): Pairing[] {
  const met = meetingsIn(rounds);
  return format === "knockout" ? [] : tables.filter(({ a, b }) => met(a, b) > 0);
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
