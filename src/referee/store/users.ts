// Who owns a seat or a document, and who may read a card.

import { orNull, Refusal } from "../../core/refusal.ts";
import { type Identity, shortName } from "../../storage/identity.ts";
import type { Seat } from "../../storage/match.ts";
import type { Doc, Tabletop, UserDoc } from "../tabletop.ts";
import { findActor } from "./actors.ts";
import { parseCard } from "./cards.ts";

export function requireGM(user: UserDoc): void {
  if (!user.isGM) throw new Refusal("gm-only");
}

export function gameMasters(tabletop: Tabletop): UserDoc[] {
  return tabletop.users().filter(({ isGM }) => isGM);
}

/** The players, not GMs, who own a document. */
export function ownersOf(tabletop: Tabletop, document: Doc): UserDoc[] {
  return tabletop.users().filter((user) => !user.isGM && document.testUserPermission(user, "OWNER"));
}

export function hasPlayerOwner(tabletop: Tabletop, document: Doc): boolean {
  return ownersOf(tabletop, document).length > 0;
}

export function idsOf(users: UserDoc[]): string[] {
  return [...new Set(users.map(({ id }) => id))];
}

export function ownsSeat(tabletop: Tabletop, user: UserDoc, seat: Seat): boolean {
  return (
    user.isGM ||
    seat.lentTo === user.id ||
    (findActor(tabletop, seat.actor)?.testUserPermission(user, "OWNER") ?? seat.user === user.id)
  );
}

/** The players, not GMs, who own a seat. None for an NPC. */
export function playersOf(tabletop: Tabletop, seat: Seat): UserDoc[] {
  return tabletop.users().filter((user) => !user.isGM && ownsSeat(tabletop, user, seat));
}

/** Who may read a private game: every GM, and the players of its seats. */
export function privateReaders(tabletop: Tabletop, seats: Seat[]): string[] {
  return idsOf([...gameMasters(tabletop), ...seats.flatMap((seat) => playersOf(tabletop, seat))]);
}

/** A card's own list of readers may be out of date, so it says only whether the card is private. */
export function mayReadCard(tabletop: Tabletop, id: string, user: UserDoc): boolean {
  const card = tabletop.findMessage(id);
  if (!card || card.whisper.length === 0 || user.isGM) return true;
  const seats = orNull(() => parseCard(card))?.seats;
  return card.whisper.includes(user.id) && (seats?.some((seat) => ownsSeat(tabletop, user, seat)) ?? true);
}

/** Whether the user at this tab can write a user's flags. */
export function mayChangeUser(tabletop: Tabletop, { id }: UserDoc): boolean {
  return tabletop.user().isGM || tabletop.user().id === id;
}

/** What a wager is signed with: the name of the user's character, or of one of these that they own, or else their own. */
export function signatureOf(tabletop: Tabletop, user: UserDoc, known: Identity[] = []): string {
  const own = user.isGM
    ? undefined
    : known.find(({ actor }) => findActor(tabletop, actor)?.testUserPermission(user, "OWNER"));
  return shortName(user.character?.name ?? own?.name ?? user.name);
}

/** Throws unless this is the id of a player, to whom a seat could be lent. */
export function requirePlayer(tabletop: Tabletop, id: string): void {
  if (!tabletop.users().some((user) => user.id === id && !user.isGM)) throw new Refusal("no-player");
}
