// What the user at this screen may see and do.

import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { isVisibleHere } from "../../foundry/card-changes.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  awaitedSeats,
  type Doc,
  findActor,
  isSwitchedOn,
  ownsSeat,
  playersOf,
  readCard,
  refereeOf,
  requireCard,
  type StoredCard,
} from "../../referee/queries.ts";
import type { Match, Seat } from "../../storage/match.ts";

export function isMine(document: Doc): boolean {
  return document.testUserPermission(tabletop.user(), "OWNER");
}

export function mayObserve(document: Doc): boolean {
  return document.testUserPermission(tabletop.user(), "OBSERVER");
}

export function ownedSeats({ seats }: Match): number[] {
  return seats.flatMap((seat, index) => (ownsSeat(tabletop, tabletop.user(), seat) ? index : []));
}

export function observesSeat(seat: Seat): boolean {
  const actor = findActor(tabletop, seat.actor);
  return ownsSeat(tabletop, tabletop.user(), seat) || (actor !== null && mayObserve(actor));
}

/** The seats whose secrets are shown. Where the game is about finding stats out, only their owner sees them. */
export function seenSeats(match: Match): number[] {
  if (getGame(match.game).hidesStats) return ownedSeats(match);
  return match.seats.flatMap((seat, index) => (observesSeat(seat) ? index : []));
}

/** Odds give stats away, so players see them only by the GM's leave, and never while stats are being hidden. */
export function seesOdds(gameId: GameId, isFinished: boolean): boolean {
  return (
    game.user.isGM ||
    (isSwitchedOn(tabletop, "playersSeeOdds") && (isFinished || !getGame(gameId).hidesStats))
  );
}

/** A GM may act for anyone, but is only called on for seats that no player online will play. */
export function isMineToPlay(seat: Seat): boolean {
  const user = tabletop.user();
  return user.isGM ? !playersOf(tabletop, seat).some(({ active }) => active) : ownsSeat(tabletop, user, seat);
}
export function isMyMove(match: Match): boolean {
  const user = tabletop.user();
  const card = tabletop.findMessage(match.id);
  if (!card || !refereeOf(tabletop, card)) return false;
  if (match.stage === "challenge" && match.downtime?.approved === false && user.isGM) return true;

  return awaitedSeats(match).some((seat) => isMineToPlay(at(match.seats, seat)));
}

/** The card of a game that this user may see, verified or not. */
export function requireVisibleCard(id: string): StoredCard {
  if (!isVisibleHere(id)) throw new Refusal("no-card");
  return readCard(tabletop, requireCard(tabletop, id));
}
