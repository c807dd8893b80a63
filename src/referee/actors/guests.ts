import { Refusal } from "../../core/refusal.ts";
import { guestId, isSamePerson } from "../../records/acquaintances.ts";
import type { Identity } from "../../storage/identity.ts";
import { unsettledCards } from "../store/cards.ts";
import type { Tabletop } from "../tabletop.ts";
import { asOpponent } from "./history-entry.ts";

export function isGuestNamed(who: Identity, name: string): boolean {
  return isSamePerson(guestId(name), asOpponent(who).id);
}

/** A game that is still going would record its result against the guest. */
export function requireGuestIdle(tabletop: Tabletop, name: string): void {
  if (unsettledCards(tabletop).some(({ match }) => match.seats.some((seat) => isGuestNamed(seat, name))))
    throw new Refusal("guest-playing", { name });
}
