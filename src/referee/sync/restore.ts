import { sum } from "../../core/lists.ts";
import { getGame, type ResourceId } from "../../games/index.ts";
import type { ActorRecord } from "../../records/record.ts";
import { type Account, findAccount, withBalance } from "../actors/ledger.ts";
import { saveRecord } from "../actors/records.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import type { Changes, WritableTabletop } from "../tabletop.ts";
import { seatEntrant } from "../tournament/entrants.ts";

const RESTORES_KEPT = 10;

/** What a balance is restored to. Games still in progress keep what they took, since they may yet refund it. */
function restoredLevel(record: ActorRecord, id: ResourceId, entered: number, { room }: Account): number {
  const open = record.playing.flatMap(({ charges }) => (charges[id]?.amount ? charges[id] : []));
  // A game that spent before the tournament began has already lowered what the entrant entered with.
  const withoutThem = Math.min(room ?? Infinity, Math.max(entered, ...open.map(({ before }) => before)));
  return Math.min(entered, withoutThem - sum(open.map(({ amount }) => amount)));
}

/** Restores each entrant's resources to what they entered with, once. No balance is lowered. */
export async function recordRestoring(tabletop: WritableTabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { restoring } = tournament;
  if (!restoring) return;
  await mapConcurrently(tabletop, tournament.entrants, async (entrant) => {
    const actor = findActor(tabletop, entrant.actor);
    const record = actor && readRecord(actor);
    if (!actor || !record || record.restores.includes(restoring)) return;
    const { deductedFromSheet, stats } = seatEntrant(tabletop, tournament, entrant);
    let balances: Changes = {};
    for (const resource of getGame(tournament.game).resources.filter((each) =>
      deductedFromSheet.includes(each.id),
    )) {
      const account = findAccount(tabletop, actor, resource);
      if (!account) continue;
      const level = restoredLevel(record, resource.id, entrant.stats[resource.id] ?? 0, account);
      const short = level - (stats[resource.id] ?? 0);
      if (short > 0) balances = withBalance(balances, account, account.stored + short);
    }
    const restores = [...record.restores, restoring].slice(-RESTORES_KEPT);
    // Noted even if nothing is restored, since this runs again in later rounds while any entrant can't be written.
    await saveRecord(tabletop, actor, { ...record, restores }, balances);
  });
  await saveTournament(tabletop, { ...tournament, restoring: null });
}
