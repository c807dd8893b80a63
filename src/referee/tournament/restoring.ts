import { getGame } from "../../games/index.ts";
import { findActor } from "../actors/characters.ts";
import { findAccount } from "../actors/ledger.ts";
import { readRecord } from "../actors/records.ts";
import { saveRecord } from "../actors/save-record.ts";
import { allAtOnce } from "../jobs.ts";
import type { Changes, Tabletop } from "../tabletop.ts";
import { seatEntrant } from "./entrants.ts";
import { requireTournament, saveTournament } from "./store.ts";

const RESTORES_KEPT = 10;

/** Gives everyone back what they entered with, once. Nobody loses any. */
export async function recordRestoring(tabletop: Tabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { restoring } = tournament;
  if (!restoring) return;
  await allAtOnce(tabletop, tournament.entrants, async (entrant) => {
    const actor = findActor(tabletop, entrant.actor);
    const record = actor && readRecord(actor);
    if (!actor || !record || record.restores.includes(restoring)) return;
    const { offSheet, stats } = seatEntrant(tabletop, tournament, entrant);
    const balances: Changes = {};
    for (const resource of getGame(tournament.game).resources.filter((each) => offSheet.includes(each.id))) {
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
