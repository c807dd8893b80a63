import { Refusal } from "../../core/refusal.ts";
import { isOpen, type Match, type Seat } from "../../storage/match.ts";
import { recordKeeperOf } from "../actors/characters.ts";
import { findActor } from "../store/actors.ts";
import { requireCard, requireMatch, unsettledCards } from "../store/cards.ts";
import { playersOf } from "../store/users.ts";
import type { Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { postChallenge } from "./challenge.ts";
import { requireAllowed } from "./permissions.ts";
import { newSeat } from "./seats.ts";

/** The token may have gone since, or been linked. */
function isSheetOfSeat(tabletop: Tabletop, { sheet, actor }: Seat): boolean {
  const copy = findActor(tabletop, sheet ?? null);
  return copy !== null && recordKeeperOf(tabletop, copy).uuid === actor;
}

/** The same game again, as a challenge like any other. Only a GM can give the standing bonuses again. */
export function postRematch(
  tabletop: WritableTabletop,
  id: string,
  of: string,
  sender: UserDoc,
): Promise<void> {
  const match = requireMatch(tabletop, of);
  requireAllowed(tabletop, "rematch", { match, sender });
  if (findOpenRematch(tabletop, of)) throw new Refusal("rematch-exists");
  const { game, title, stakes, roundLimit } = match;
  const seats = match.seats.map((seat) => ({
    who: seat.actor ?? { name: seat.name, stats: seat.stats },
    sheet: isSheetOfSeat(tabletop, seat) ? seat.sheet : undefined,
    bonus: sender.isGM ? seat.bonus : {},
    // A player who handed one game over still plays the next.
    builtIn: playersOf(tabletop, seat).length === 0 && seat.control === "built-in",
  }));
  const terms = {
    game,
    seats,
    title,
    stakes,
    roundLimit,
    firstAttacker: null,
    downtime: null,
    rematchOf: of,
  };
  const isPrivate = requireCard(tabletop, of).whisper.length > 0;
  // An opponent stays as the player knew them, which may have been by a token alone. A guest stays their player's.
  const known = match.seats.map((seat) =>
    seat.actor ? newSeat(seat) : { ...newSeat(seat, seat.stats), user: seat.user },
  );
  return postChallenge(tabletop, { id, sender, ...terms, private: isPrivate }, known);
}

export function findOpenRematch(tabletop: Tabletop, of: string): Match | null {
  return unsettledCards(tabletop).find(({ match }) => match.rematchOf === of && isOpen(match))?.match ?? null;
}
