// What a tournament gives to all its entrants at once: their placings, and their resources back.

import { getGame } from "../../games/index.ts";
import { withPlacing } from "../../records/placings.ts";
import { deriveId } from "../../storage/ids.ts";
import { entrantOf, type Tournament } from "../../storage/tournament.ts";
import { isOver, placingsOf } from "../../tournament/schedule.ts";
import { findAccount } from "../actors/ledger.ts";
import { saveRecord } from "../actors/records.ts";
import { allAtOnce } from "../runtime/jobs.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import type { Changes, WritableTabletop } from "../tabletop.ts";
import { seatEntrant } from "../tournament/entrants.ts";

/** Writes each placing to its actor, or takes them off if the tournament has been reopened. Resolves to the fields that say so. */
export async function recordPlacings(tabletop: WritableTabletop, id: string): Promise<Partial<Tournament>> {
  let tournament = requireTournament(tabletop, id);
  const hasEnded = isOver(tournament);
  const rows = hasEnded || tournament.endedAt !== null ? placingsOf(tournament) : [];
  const placed = hasEnded ? deriveId(rows.map((row) => [row.id, row.place])) : "";
  if (placed === tournament.placed && hasEnded === (tournament.endedAt !== null)) return {};
  // Saved first, so that placings which reach only some actors are still known of if the event is reopened.
  const endedAt = tournament.endedAt ?? tabletop.now();
  tournament = { ...tournament, endedAt, placed: "" };
  await saveTournament(tabletop, tournament);
  await allAtOnce(tabletop, rows, async (row) => {
    const actor = findActor(tabletop, entrantOf(tournament, row.id).actor);
    const prize = tournament.prizes[row.place - 1];
    const placing = hasEnded
      ? { id, name: tournament.name, at: endedAt, place: row.place, of: rows.length, ...(prize && { prize }) }
      : null;
    if (actor) await saveRecord(tabletop, actor, withPlacing(readRecord(actor), id, placing));
  });
  return { placed, endedAt: hasEnded ? endedAt : null };
}

const RESTORES_KEPT = 10;

/** Gives everyone back what they entered with, once. Nobody loses any. */
export async function recordRestoring(tabletop: WritableTabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { restoring } = tournament;
  if (!restoring) return;
  await allAtOnce(tabletop, tournament.entrants, async (entrant) => {
    const actor = findActor(tabletop, entrant.actor);
    const record = actor && readRecord(actor);
    if (!actor || !record || record.restores.includes(restoring)) return;
    const { deductedFromSheet, stats } = seatEntrant(tabletop, tournament, entrant);
    const balances: Changes = {};
    for (const resource of getGame(tournament.game).resources.filter((each) =>
      deductedFromSheet.includes(each.id),
    )) {
      const account = findAccount(tabletop, actor, resource);
      const short = (entrant.stats[resource.id] ?? 0) - (stats[resource.id] ?? 0);
      if (account && short > 0) balances[account.path] = account.stored + short;
    }
    const restores = [...record.restores, restoring].slice(-RESTORES_KEPT);
    if (Object.keys(balances).length > 0)
      await saveRecord(tabletop, actor, { ...record, restores }, balances);
  });
  await saveTournament(tabletop, { ...tournament, restoring: null });
}
