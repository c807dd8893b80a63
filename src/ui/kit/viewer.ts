// What the user at this screen may see and do.

import { at } from "../../core/lists.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import * as queries from "../../referee/queries.ts";
import { awaitedSeats, type Doc, ownsSeat, playersOf, refereeOf } from "../../referee/queries.ts";
import type { Match, Seat } from "../../storage/match.ts";

export function isMine(document: Doc): boolean {
  return document.testUserPermission(tabletop.user(), "OWNER");
}

export function mayObserve(document: Doc): boolean {
  return document.testUserPermission(tabletop.user(), "OBSERVER");
}

export const ownedSeats = queries.ownedSeats.bind(null, tabletop);
export const observesSeat = queries.observesSeat.bind(null, tabletop);
export const seesOdds = queries.seesOdds.bind(null, tabletop);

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
