import * as v from "valibot";
import type { GameDefinition } from "../core/game.ts";
import { fromKeys, keysOf } from "../core/lists.ts";
import { scoreOf } from "../core/play.ts";
import { type BasePosition, outcomeOf } from "../core/position.ts";
import { eachKey, Whole } from "../core/schemas.ts";

/** Games by how they ended, and their Points. */
export const Tally = v.object({
  ...eachKey(["wins", "losses", "draws"], Whole),
  /** Games that ended in a double botch. */
  embarrassments: Whole,
  /** Every double botch, whether or not it ended the game. */
  doubleBotches: Whole,
  ...eachKey(["points", "against"], Whole),
});
export type Tally = v.InferOutput<typeof Tally>;

export const NO_GAMES: Tally = fromKeys(keysOf(Tally.entries), () => 0);

export const COLUMN_OF = {
  win: "wins",
  loss: "losses",
  draw: "draws",
  embarrassment: "embarrassments",
} as const;

export function tallyOf(game: GameDefinition, position: BasePosition, seat: number): Tally {
  const { points, against, embarrassments } = scoreOf(game, position, seat);
  const outcome = outcomeOf(position, seat);
  return {
    ...NO_GAMES,
    points,
    against,
    doubleBotches: embarrassments,
    ...(outcome && { [COLUMN_OF[outcome]]: 1 }),
  };
}

export function addTally(a: Tally, b: Tally, sign = 1): Tally {
  return fromKeys(keysOf(NO_GAMES), (column) => a[column] + sign * b[column]);
}

export function gamesIn({ wins, losses, draws, embarrassments }: Tally): number {
  return wins + losses + draws + embarrassments;
}
