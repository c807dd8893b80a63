import { deriveId } from "../../storage/ids.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { isOver, placingsOf } from "../../tournament/schedule.ts";
import { withPlacing } from "../../training/placings.ts";
import { findActor } from "../actors/characters.ts";
import { readRecord } from "../actors/records.ts";
import { saveRecord } from "../actors/save-record.ts";
import { allAtOnce } from "../jobs.ts";
import type { Tabletop } from "../tabletop.ts";
import { entrantOf } from "./find-entrant.ts";
import { requireTournament, saveTournament } from "./store.ts";

/** Writes each placing to its actor, or takes them off if the tournament has been reopened. Resolves to the fields that say so. */
export async function recordPlacings(tabletop: Tabletop, id: string): Promise<Partial<Tournament>> {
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
