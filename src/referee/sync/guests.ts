// An actor takes a guest's place in records, tournaments and cards. Every step can be repeated.

import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSchema, ShortText } from "../../core/schemas.ts";
import { linesFromRival, withGuestRelinked } from "../../records/guests.ts";
import { entryOf, type HistoryEntry, withEntry } from "../../records/record.ts";
import type { Identity } from "../../storage/identity.ts";
import { nameOf } from "../actors/characters.ts";
import { isGuestNamed, requireGuestIdle } from "../actors/guests.ts";
import { saveRecord } from "../actors/records.ts";
import type { RefereeContext } from "../runtime/context.ts";
import { defineRequest, Name } from "../runtime/request.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { allCards, saveMatch } from "../store/cards.ts";
import { allTournaments, requireChangeable, saveTournament } from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import type { ActorDoc } from "../tabletop.ts";
import { syncTournament } from "./tournament.ts";

const MAX_RIVALS = 10_000;

/** Null if the guest isn't among them, or the actor is there already. */
function withActor<Each extends Identity>(players: Each[], name: string, actor: string): Each[] | null {
  const index = players.findIndex((each) => isGuestNamed(each, name));
  if (index < 0 || players.some((each) => each.actor === actor)) return null;
  return players.with(index, { ...at(players, index), actor });
}

async function moveHistory(
  context: RefereeContext,
  name: string,
  actor: ActorDoc,
  rivals: ActorDoc[],
): Promise<void> {
  const lines: HistoryEntry[] = [];
  for (const rival of rivals) {
    const record = withGuestRelinked(readRecord(rival), name, { id: actor.uuid });
    await saveRecord(context, rival, record);
    lines.push(...linesFromRival(record, nameOf(context, rival), actor.uuid));
  }
  const own = readRecord(actor);
  // Once the actor has a history, it may have folded some of these lines into its totals.
  const since = own.history[0]?.at ?? 0;
  const missing = lines.filter((line) => line.at >= since && !entryOf(own, line.id));
  await saveRecord(context, actor, missing.sort((a, b) => a.at - b.at).reduce(withEntry, own));
}

export const GUEST_REQUESTS = {
  "replace-guest": defineRequest(
    // `rivals` are the actors whose records may name the guest.
    { name: Name, actor: ShortText, rivals: listSchema(ShortText, MAX_RIVALS) },
    async (context, { name, actor: uuid, rivals, sender }) => {
      requireGM(sender);
      requireGuestIdle(context, name);
      const actor = findActor(context, uuid);
      if (!actor) throw new Refusal("no-actor");
      const others = rivals.flatMap((each) => (each !== uuid && findActor(context, each)) || []);
      await moveHistory(context, name, actor, others);

      for (const tournament of allTournaments(context)) {
        const entrants = withActor(tournament.entrants, name, uuid);
        if (!entrants) continue;
        // The placings are written again, and so reach the actor.
        await saveTournament(context, { ...requireChangeable(context, tournament.id), entrants, placed: "" });
        await syncTournament(context, tournament.id);
      }
      for (const { card, match } of allCards(context)) {
        const seats = withActor(match.seats, name, uuid);
        // A player's own card would no longer be trusted, with an actor on it that they don't own.
        if (seats && match.settled && card.author?.isGM) await saveMatch(context, { ...match, seats });
      }
    },
  ),
};
