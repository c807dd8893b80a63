import { Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../storage/match.ts";
import type { Doc, Tabletop, UserDoc } from "../tabletop.ts";
import { findActor } from "./actors.ts";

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
    user.isGM || (findActor(tabletop, seat.actor)?.testUserPermission(user, "OWNER") ?? seat.user === user.id)
  );
}

/** The players, not GMs, who own a seat. None for an NPC. */
export function playersOf(tabletop: Tabletop, seat: Seat): UserDoc[] {
  return tabletop.users().filter((user) => !user.isGM && ownsSeat(tabletop, user, seat));
}

/** Whether the user at this tab can write a user's flags. */
export function mayChangeUser(tabletop: Tabletop, { id }: UserDoc): boolean {
  return tabletop.user().isGM || tabletop.user().id === id;
}
