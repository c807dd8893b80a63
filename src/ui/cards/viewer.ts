import { movers } from "../../engine/games.ts";
import { actorAt } from "../../table/actors/players.ts";
import { owns, playersOf, termsOfMatch } from "../../table/match/match.ts";
import type { Match, Seat } from "../../table/schemas/match.ts";
import { setting } from "../../table/settings.ts";

// What the user at this screen may see and do.

export function ownedSeats({ seats }: Match): number[] {
  return seats.flatMap((seat, index) => (owns(game.user, seat) ? [index] : []));
}

export function observes(seat: Seat): boolean {
  return owns(game.user, seat) || (actorAt(seat.actor)?.testUserPermission(game.user, "OBSERVER") ?? false);
}

/** The seats whose secrets are shown. Go sells them, so there only a seat's owner sees them. */
export function seenSeats(match: Match): number[] {
  if (match.game === "go") return ownedSeats(match);
  return match.seats.flatMap((seat, index) => (observes(seat) ? [index] : []));
}

/** Odds give stats away, so players see them only by the GM's leave, and never during Go. */
export function seesOdds(played: Match["game"], isOver: boolean): boolean {
  return game.user.isGM || (setting("playersSeeOdds") && (played !== "go" || isOver));
}

/** The seats that a match is waiting for. */
export function awaitedSeats(match: Match): number[] {
  if (match.stage === "challenge")
    return match.seats.flatMap(({ accepted }, index) => (accepted ? [] : [index]));
  return match.stage === "playing" && match.position ? movers(termsOfMatch(match), match.position) : [];
}

/** A GM may act for anyone, but is only called on for seats that no player online will play. */
export function isMyMove(match: Match): boolean {
  if (match.stage === "challenge" && match.downtime?.approved === false && game.user.isGM) return true;
  return match.seats.some(
    (seat, index) =>
      awaitedSeats(match).includes(index) &&
      (game.user.isGM ? !playersOf(seat).some(({ active }) => active) : owns(game.user, seat)),
  );
}
