// Counts of games and Points.

import * as v from "valibot";
import type { GameDefinition } from "../core/game.ts";
import { fromKeys, keysOf } from "../core/lists.ts";
import { scoreOf } from "../core/play.ts";
import { type BasePosition, outcomeOf } from "../core/position.ts";
import { eachKey, Whole } from "../core/schemas.ts";

/** Games by how they ended, and their Points. */
const Counts = v.object({
  ...eachKey(["wins", "losses", "draws"], Whole),
  /** Games that ended in a double botch. */
  embarrassments: Whole,
  /** Every double botch, whether or not it ended the game. */
  doubleBotches: Whole,
  ...eachKey(["points", "against"], Whole),
});
export type Counts = v.InferOutput<typeof Counts>;

export const Tally = v.object({
  ...Counts.entries,
  /** The part that came from downtime. Null rather than left out, since Foundry merges a flag with what was there. */
  practice: v.nullish(Counts, null),
});
export type Tally = v.InferOutput<typeof Tally>;

const COLUMNS = keysOf(Counts.entries);

export const NO_GAMES: Tally = { ...fromKeys(COLUMNS, () => 0), practice: null };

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

function addCounts(a: Counts | null, b: Counts | null, sign = 1): Counts {
  return fromKeys(COLUMNS, (column) => (a?.[column] ?? 0) + sign * (b?.[column] ?? 0));
}

export function addTally(a: Tally, b: Tally, sign = 1): Tally {
  const practice = addCounts(a.practice, b.practice, sign);
  return { ...addCounts(a, b, sign), practice: gamesIn(practice) === 0 ? null : practice };
}

export function gamesIn({ wins, losses, draws, embarrassments }: Counts): number {
  return wins + losses + draws + embarrassments;
}

export function asPractice(tally: Tally): Tally {
  return addTally(NO_GAMES, { ...tally, practice: tally });
}

export function withoutPractice(tally: Tally): Counts {
  return addCounts(tally, tally.practice, -1);
}

/** The same games, as the opponent counts them. */
export function reversed(tally: Tally): Tally {
  return { ...tally, wins: tally.losses, losses: tally.wins, points: tally.against, against: tally.points };
}
