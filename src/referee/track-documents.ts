import { orNull } from "../core/refusal.ts";
import { findActor } from "./actors/characters.ts";
import { allSpendPaths } from "./actors/ledger.ts";
import type { RefereeContext } from "./context.ts";
import { allCards } from "./match/cards.ts";
import { allTournaments, requireJournal } from "./tournament/store.ts";

/** Has the guard against late writes note all that an earlier referee may still be writing to. */
export function trackDocuments(context: RefereeContext): void {
  const { lateWrites } = context;
  const [cards, tournaments] = [allCards(context), allTournaments(context)];
  for (const { card } of cards) lateWrites.track(card, ["content"]);
  for (const journal of tournaments.map(({ id }) => requireJournal(context, id))) {
    lateWrites.track(journal);
    context.knownJournals.add(journal);
  }
  const players = [
    ...cards.flatMap(({ match }) => match.seats),
    ...tournaments.flatMap(({ entrants }) => entrants),
  ];
  for (const uuid of new Set(players.map(({ actor }) => actor))) {
    const actor = findActor(context, uuid);
    if (actor) lateWrites.track(actor, orNull(() => allSpendPaths(context, actor)) ?? []);
  }
}
