import type { Seat } from "../../storage/match.ts";
import { findActor, recordKeeperOf } from "../actors/characters.ts";
import type { CheckedRequest } from "../requests.ts";
import type { Tabletop } from "../tabletop.ts";
import { requireCard, requireMatch } from "./cards.ts";
import { postChallenge } from "./challenge.ts";
import { requireAllowed } from "./permissions.ts";
import { newSeat, playersOf } from "./seats.ts";

/** The token may have gone since, or been linked. */
function isSheetOfSeat(tabletop: Tabletop, { sheet, actor }: Seat): boolean {
  const copy = findActor(tabletop, sheet ?? null);
  return copy !== null && recordKeeperOf(tabletop, copy).uuid === actor;
}

/** The same game again, as a challenge like any other. Only a GM can give the standing bonuses again. */
export function postRematch(
  tabletop: Tabletop,
  { id, of, sender }: CheckedRequest<"rematch">,
): Promise<void> {
  const match = requireMatch(tabletop, of);
  requireAllowed(tabletop, "rematch", { match, sender });
  const { game, title, stakes, roundLimit } = match;
  const seats = match.seats.map((seat) => ({
    who: seat.actor ?? { name: seat.name, stats: seat.stats },
    sheet: isSheetOfSeat(tabletop, seat) ? seat.sheet : undefined,
    bonus: sender.isGM ? seat.bonus : {},
    // A player who handed one game over still plays the next.
    builtIn: playersOf(tabletop, seat).length === 0 && seat.control === "built-in",
  }));
  const terms = { game, seats, title, stakes, roundLimit, firstAttacker: null, downtime: null };
  const isPrivate = requireCard(tabletop, of).whisper.length > 0;
  // An opponent stays as the player knew them, which may have been by a token alone. A guest stays their player's.
  const known = match.seats.map((seat) =>
    seat.actor ? newSeat(seat) : { ...newSeat(seat, seat.stats), user: seat.user },
  );
  return postChallenge(tabletop, { type: "start", id, sender, ...terms, private: isPrivate }, known);
}
