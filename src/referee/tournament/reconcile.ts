import { orNull } from "../../core/refusal.ts";
import { deriveId } from "../../storage/ids.ts";
import type { Match } from "../../storage/match.ts";
import { shortName } from "../../storage/names.ts";
import type { KeptGame, Tournament } from "../../storage/tournament.ts";
import { isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { entryOf } from "../../training/record.ts";
import { actorsOf } from "../actors/characters.ts";
import { readRecord } from "../actors/records.ts";
import type { RefereeContext } from "../context.ts";
import { finishAll, inGroups } from "../jobs.ts";
import { postNotice } from "../notices.ts";
import type { Tabletop } from "../tabletop.ts";
import { dealCards } from "./dealing.ts";
import { gameToKeep } from "./kept-games.ts";
import { recordPlacings } from "./placings.ts";
import { recordPending } from "./recording.ts";
import { recordRestoring } from "./restoring.ts";
import {
  findTournament,
  hasKeptGame,
  requireChangeable,
  requireJournal,
  requireTournament,
  saveTournament,
} from "./store.ts";
import { currentTables, findTableMatch, tableAfter, withTable } from "./tables.ts";
import { playUnseenTables } from "./unseen-tables.ts";

type ReconcileStep = (context: RefereeContext, id: string) => Promise<void>;

const STEPS: ReconcileStep[] = [
  followRename,
  copyResults,
  recordPending,
  recordRestoring,
  playUnseenTables,
  dealCards,
  publishResults,
];

/**
 * Does whatever a tournament's stored state still calls for. Every step can be repeated, so this
 * is how a round starts, how a result arrives, and how a new referee finishes an old one's work.
 */
export async function reconcileTournament(context: RefereeContext, id: string): Promise<void> {
  if (!context.user().isGM || !findTournament(context, id)) return;
  // A step that fails for one actor must not keep the others from their games.
  const runStep = async (step: ReconcileStep): Promise<void> =>
    step(context, requireChangeable(context, id).id);
  await inGroups(context, STEPS, runStep, 1);
}

/** The placings have the name too, so those are written again. */
async function followRename(tabletop: Tabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { name: entryName } = requireJournal(tabletop, id);
  const { name, firstName = name } = tournament;
  if (entryName !== name && shortName(entryName) !== name)
    await saveTournament(tabletop, { ...tournament, name: shortName(entryName), firstName, placed: "" });
}

/** Copies the cards' results to the tournament, which a card must wait for before it counts as settled. */
export async function copyResults(context: RefereeContext, id: string): Promise<void> {
  if (!context.user().isGM || !findTournament(context, id)) return;
  const before = requireChangeable(context, id);
  const round = before.rounds.length - 1;
  const pending = [...before.pending];
  const kept: KeptGame[] = [];
  let tournament = before;
  for (const [index, table] of currentTables(before)) {
    const match = findTableMatch(context, before, table) ?? context.lostCards.get(table.game)?.match;
    if (!match || table.ruled) continue;
    tournament = withTable(tournament, round, index, tableAfter(context, before, table, match));
    if (match.stage !== "finished") continue;
    // The card may be deleted, even before an actor who missed the result is written again, so the game is kept.
    const isMissed = !match.settled && !isOnEveryRecord(context, match);
    if (isMissed && !pending.some(({ game }) => game === match.id))
      pending.push({ kind: "played", game: match.id, round, table: index });
    if (!match.settled || !hasKeptGame(context, before, match.id)) kept.push(gameToKeep(context, match));
  }
  await saveTournament(context, { ...tournament, pending }, kept);
}

function isOnEveryRecord(tabletop: Tabletop, { id, seats, endedAt }: Match): boolean {
  const actors = actorsOf(tabletop, seats);
  return actors.every((actor) => orNull(() => entryOf(readRecord(actor), id))?.at === endedAt);
}

/** The placings, the notice and the page go out together, and one write notes those that arrived. */
async function publishResults(tabletop: Tabletop, id: string): Promise<void> {
  const done: Partial<Tournament> = {};
  const note = (changes: Partial<Tournament>): void => void Object.assign(done, changes);
  const savePage = async (): Promise<void> =>
    tabletop.saveStandingsPage(requireJournal(tabletop, id), requireTournament(tabletop, id));
  try {
    await finishAll([
      recordPlacings(tabletop, id).then(note),
      announceRound(tabletop, id).then(note),
      savePage(),
    ]);
  } finally {
    await saveTournament(tabletop, { ...requireChangeable(tabletop, id), ...done });
  }
}

/** Posts the NPCs' tables while others still play, and the results when the last table ends or is corrected. */
async function announceRound(tabletop: Tabletop, id: string): Promise<Partial<Tournament>> {
  const tournament = requireTournament(tabletop, id);
  const round = tournament.rounds.length - 1;
  const kind = isBetweenRounds(tournament) ? "results" : "round";
  if (round < 0 || (kind === "round" && currentTables(tournament).every(([, { inView }]) => inView)))
    return {};
  const results = kind === "results" && [
    isOver(tournament),
    tournament.rounds.flat().map(({ result }) => result),
  ];
  const announced = deriveId(id, round, results);
  if (announced !== tournament.announced)
    await postNotice(tabletop, announced, { kind, tournament: id, round });
  return { announced };
}
