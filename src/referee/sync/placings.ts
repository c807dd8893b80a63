import { withPlacing } from "../../records/placings.ts";
import { deriveId } from "../../storage/ids.ts";
import { entrantOf, type Tournament } from "../../storage/tournament.ts";
import { isOver, placingsOf } from "../../tournament/schedule.ts";
import { saveRecord } from "../actors/records.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import type { WritableTabletop } from "../tabletop.ts";

/**
 * Writes each placing to its actor, or takes them off if the tournament has been reopened. Resolves to the fields
 * that say so.
 */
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
  await mapConcurrently(tabletop, rows, async (row) => {
    const actor = findActor(tabletop, entrantOf(tournament, row.id).actor);
    const prize = tournament.prizes[row.place - 1];
    const placing = hasEnded
      ? { id, name: tournament.name, at: endedAt, place: row.place, of: rows.length, ...(prize && { prize }) }
      : null;
    if (actor) await saveRecord(tabletop, actor, withPlacing(readRecord(actor), id, placing));
  });
  return { placed, endedAt: hasEnded ? endedAt : null };
}
