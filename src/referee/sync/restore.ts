import { getGame } from "../../games/index.ts";
import { findAccount } from "../actors/ledger.ts";
import { saveRecord } from "../actors/records.ts";
import { allAtOnce } from "../runtime/jobs.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import type { Changes, WritableTabletop } from "../tabletop.ts";
import { seatEntrant } from "../tournament/entrants.ts";

const RESTORES_KEPT = 10;

/** Restores each entrant's resources to what they entered with, once. No balance is lowered. */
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
