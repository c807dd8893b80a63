import { defaultRounds, isBetweenRounds, isOver, isReseating } from "../../engine/tournament/schedule.ts";
import { MAX_ENTRANTS, MIN_ENTRANTS, type Table } from "../../engine/tournament/types.ts";
import { actorAt } from "../actors/players.ts";
import { voidChange } from "../actors/records.ts";
import { mustBeDistinct } from "../match/sit-down.ts";
import { Refusal } from "../refusal.ts";
import { refereeUpdate } from "../relay/election.ts";
import { breathe } from "../relay/queue.ts";
import type { Asked } from "../schemas/request.ts";
import type { Participant, Tournament } from "../schemas/tournament.ts";
import { choiceOf, currentCustoms } from "../settings.ts";
import { VERSION } from "../stored.ts";
import { shortName, t, toldApart } from "../text.ts";
import { newBoard } from "./boards.ts";
import { participantOf, seatOf } from "./entrants.ts";
import { mendTournament } from "./mend.ts";
import { pairNext } from "./pairing.ts";
import { inGroups } from "./recording.ts";
import { allTournaments, createTournament, openTournament, saveTournament } from "./store.ts";

const MAX_SWISS_ROUNDS = 30;

export function mustFit(count: number): void {
  if (count < MIN_ENTRANTS || count > MAX_ENTRANTS)
    throw new Refusal(count < MIN_ENTRANTS ? "too-few" : "too-many", { count, max: MAX_ENTRANTS });
}

function checkedRounds(rounds: number, min: number): number {
  if (Number.isInteger(rounds) && rounds >= min && rounds <= MAX_SWISS_ROUNDS) return rounds;
  throw new Refusal("bad-whole", { name: t("tournament.rounds"), min, max: MAX_SWISS_ROUNDS });
}

export async function found(request: Asked<"found">): Promise<void> {
  if (!game.journal.has(request.id)) await createTournament(await draft(request));
  const [entry, tournament] = openTournament(request.id);
  if (request.start && tournament.rounds.length === 0)
    await saveTournament(entry, withRound(tournament, await pairNext(tournament)));
  await mendTournament(request.id);
}

async function draft(request: Asked<"found">): Promise<Tournament> {
  const { id, game: played, format, absenceScore, preset } = request;
  mustFit(request.entrants.length);
  const plannedRounds = checkedRounds(request.rounds ?? defaultRounds(request.entrants.length), 1);
  const entrants: Participant[] = [];
  for (const [index, entry] of request.entrants.entries()) {
    await breathe();
    entrants.push(participantOf(`e${index + 1}`, entry, played, preset));
  }
  mustBeDistinct(entrants);
  const customs = currentCustoms();
  const name = shortName(request.name) || t("tournament.defaultName", { game: t(`game.${played}.name`) });
  return {
    version: VERSION,
    id,
    name: toldApart([...allTournaments(), { name }]).at(-1)?.name ?? name,
    game: played,
    format,
    plannedRounds,
    absenceScore,
    customs: { ...customs, rules: { ...customs.rules, goTie: choiceOf("tournamentGoTie") } },
    entrants: toldApart(entrants),
    restoredAfter: 0,
    pending: [],
    announced: "",
    placed: "",
    endedAt: null,
    rounds: [],
  };
}

function withRound(tournament: Tournament, tables: (Table & { inView?: boolean })[]): Tournament {
  const entrants = tournament.entrants.map((entrant) => ({ ...entrant, sitsOut: false }));
  return {
    ...tournament,
    entrants,
    rounds: [...tournament.rounds, tables.map((table) => newBoard(tournament, table))],
  };
}

export async function startRound(
  tournament: Tournament,
  { round, tables }: Asked<"start-round">,
): Promise<Tournament> {
  // The round may have been started by a double click, or by this request before its referee left.
  if (round === tournament.rounds.length - 1) return tournament;
  if (isOver(tournament)) throw new Refusal("tournament-over");
  if (!isBetweenRounds(tournament)) throw new Refusal("round-unfinished");
  const proposed = await pairNext(tournament);
  if (proposed.length === 0) throw new Refusal("nobody-to-pair");
  if (round !== tournament.rounds.length || !isReseating(proposed, tables))
    throw new Refusal("pairings-changed");
  return withRound(tournament, tables);
}

export function enter(tournament: Tournament, { id, entry }: Asked<"enter">): Tournament {
  if (tournament.entrants.some((entrant) => entrant.id === id)) return tournament;
  if (isOver(tournament)) throw new Refusal("tournament-over");
  if (tournament.format === "knockout" && tournament.rounds.length > 0) throw new Refusal("knockout-closed");
  const entrants = [...tournament.entrants, participantOf(id, entry, tournament.game, null)];
  mustFit(entrants.length);
  mustBeDistinct(entrants);
  return { ...tournament, entrants: toldApart(entrants) };
}

/** Takes effect from the next round. A game in progress is played or forfeited. */
export function attend(tournament: Tournament, { entrant: id, attendance }: Asked<"attend">): Tournament {
  if (!tournament.entrants.some((entrant) => entrant.id === id)) throw new Refusal("stale");
  if (tournament.format === "knockout" && attendance === "sits-out") throw new Refusal("knockout-closed");
  const change = { withdrawn: attendance === "withdrawn", sitsOut: attendance === "sits-out" };
  const entrants = tournament.entrants.map((entrant) =>
    entrant.id === id ? { ...entrant, ...change } : entrant,
  );
  return { ...tournament, entrants };
}

/** Adds rounds to a Swiss or McMahon event, or ends it early. */
export function plan(tournament: Tournament, { rounds }: Asked<"plan">): Tournament {
  return { ...tournament, plannedRounds: checkedRounds(rounds, Math.max(1, tournament.rounds.length)) };
}

/** Gives everyone back the Void Points that they entered with. Nobody loses any. */
export async function restoreVoid(tournament: Tournament): Promise<Tournament> {
  if (!isBetweenRounds(tournament)) throw new Refusal("round-unfinished");
  await inGroups(tournament.entrants, async (entrant) => {
    const actor = actorAt(entrant.actor);
    const { sheetVoid, stats } = seatOf(tournament, entrant);
    const short = (entrant.stats.voidPoints ?? 0) - (stats.voidPoints ?? 0);
    if (actor && sheetVoid && short > 0) await refereeUpdate(actor, actor.name, voidChange(actor, short));
  });
  return { ...tournament, restoredAfter: tournament.rounds.length };
}
