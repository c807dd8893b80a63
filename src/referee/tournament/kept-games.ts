// A finished game goes from its card to the journal entry, and back onto a card if it is to be shown.

import type { GameEvent } from "../../core/events.ts";
import { lastRolls } from "../../core/play.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import type { Match } from "../../storage/match.ts";
import { packEvents, unpackEvents } from "../../storage/packed-log.ts";
import { finishedGamesAt, type KeptGame, type Tournament } from "../../storage/tournament.ts";
import type { RefereeContext } from "../context.ts";
import { activeEntries, findCard, findMatch, postMatch, readLog } from "../match/cards.ts";
import { ROLLS_SHOWN } from "../match/turn.ts";
import type { CheckedRequest } from "../requests.ts";
import type { Tabletop } from "../tabletop.ts";
import { hasKeptGame, readKeptGame } from "./store.ts";

/** If the card's log can't be read, its last rolls are all that is kept. */
export function gameToKeep(context: RefereeContext, match: Match): KeptGame {
  const card = findCard(context, match.id);
  const log = card ? orNull(() => readLog(card, match)) : context.lostCards.get(match.id)?.log;
  return packGame(match, log ? activeEntries(log).flatMap(({ events }) => events) : match.recent);
}

export function packGame(match: Match, events: GameEvent[]): KeptGame {
  return { match, events: packEvents(match.game, events) };
}

/** The game has reached its actors already, so its card is settled from the start, and can't be taken back. */
export async function postKeptGame(
  tabletop: Tabletop,
  tournament: Tournament,
  { game: id }: CheckedRequest<"post-game">,
): Promise<Tournament> {
  if (findMatch(tabletop, id)) return tournament;
  if (
    !tournament.rounds.flat().flatMap(finishedGamesAt).includes(id) ||
    !hasKeptGame(tabletop, tournament, id) ||
    tabletop.findMessage(id)
  )
    throw new Refusal("no-card");
  if (tournament.pending.some(({ game }) => game === id)) throw new Refusal("unsettled");
  const kept = readKeptGame(tabletop, tournament, id);
  const [{ match }, events] = [kept, unpackEvents(kept)];
  const recent = lastRolls(getGame(match.game), events, ROLLS_SHOWN);
  await postMatch(tabletop, {
    match: { ...match, recent, entries: 1, undoable: null, settled: true },
    added: [{ events, moments: [], before: null, undoes: null }],
  });
  return tournament;
}
