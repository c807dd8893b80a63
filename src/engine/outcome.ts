import { at } from "./at.ts";
import type { Position } from "./games.ts";
import { FROG } from "./gateway/spirit-frog.ts";
import { variantOf } from "./gateway/variants.ts";
import type { Ending, Progress } from "./machine.ts";
import type { Game } from "./stats.ts";

/** How a finished game ended for one seat. */
export function outcomeOf({ result, exits }: Progress, seat: number): Ending | null {
  if (!result) return null;
  if (result.winner === seat) return "win";
  if (exits[seat] === "embarrassment") return "embarrassment";
  return result.ending === "draw" && !exits[seat] ? "draw" : "loss";
}

export interface Score {
  points: number;
  against: number;
  embarrassments: number;
}

/** Only the duelling variants have Points. */
export function scoreOf(position: Position, seat: number): Score {
  if (position.kind !== "duel") return { points: 0, against: 0, embarrassments: 0 };
  const { points, against, embarrassments } = position;
  return { points: at(points, seat), against: at(against, seat), embarrassments: at(embarrassments, seat) };
}

/** Time in the story. The rules of Go give it none. */
export function minutesOf(game: Game, rounds: number): number {
  if (game === "go") return 0;
  return rounds * (game === "spirit-frog" ? FROG.minutes : variantOf(game).minutes);
}
