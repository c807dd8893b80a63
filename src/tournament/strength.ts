// How strong each entrant is, estimated from games between built-in players. It never uses the table's dice.

import type { Bonus } from "../core/bonus.ts";
import { at } from "../core/lists.ts";
import { seededD10, simulateFrom } from "../core/simulate.ts";
import type { Stats } from "../games/index.ts";
import { createConfig, type Setup } from "../games/setup.ts";

export interface Contestant {
  stats: Partial<Stats>;
  bonus: Bonus;
}

/** Long work, which yields wherever its caller may pause or drop it. */
export type Estimating<T> = Generator<void, T>;

const GAMES = { each: 250, min: 3000, max: 16_000 };
const GAMES_AT_ONCE = 4;
const FITTING_STEPS = 100;
const SEED = 466;

/** A strength for each contestant. One of strength a beats one of strength b with a chance of a / (a + b). */
export function* estimateStrengths(
  setup: Omit<Setup, "players">,
  field: readonly Contestant[],
): Estimating<number[]> {
  const keys = field.map((each) => JSON.stringify([each.stats, each.bonus]));
  // Sorted, so that the seeding doesn't change the estimate.
  const kinds = [...new Set(keys)].sort();
  const size = kinds.length;
  if (size < 2) return field.map(() => 1);
  const d10 = seededD10(SEED);
  const wins = Array<number>(size).fill(0);
  const games = kinds.map(() => Array<number>(size).fill(0));
  const turns = Math.min(GAMES.max, Math.max(GAMES.min, size * GAMES.each)) / GAMES_AT_ONCE;
  const gap = coprimeStride(size - 1);
  for (let turn = 0; turn < turns; turn++) {
    const a = turn % size;
    const b = (a + 1 + ((Math.floor(turn / size) * gap) % (size - 1))) % size;
    const pair = [a, b].map((kind) => at(field, keys.indexOf(at(kinds, kind))));
    const config = createConfig({
      ...setup,
      players: pair.map(({ stats }) => stats),
      standing: pair.map(({ bonus }) => bonus),
    });
    for (let game = 0; game < GAMES_AT_ONCE; game++) {
      const { winner } = simulateFrom(config, null, d10);
      const score = winner === null ? 0.5 : 1 - winner;
      wins[a] = at(wins, a) + score;
      wins[b] = at(wins, b) + 1 - score;
      at(games, a)[b] = at(games, b)[a] = at(at(games, a), b) + 1;
      yield;
    }
  }
  const strengths = yield* fitStrengths(wins, games);
  return keys.map((key) => at(strengths, kinds.indexOf(key)));
}

/** A step that visits every opponent in turn, and spreads the first few over the whole field. */
function coprimeStride(count: number): number {
  return [37, 41].find((prime) => count % prime !== 0) ?? 1;
}

/** The Bradley-Terry model, by Zermelo's iteration. One drawn game against strength 1 keeps each finite. */
function* fitStrengths(wins: number[], games: number[][]): Estimating<number[]> {
  const strengths = wins.map(() => 1);
  for (let step = 0; step < FITTING_STEPS; step++) {
    strengths.forEach((own, i) => {
      const weight = at(games, i).reduce(
        (sum, count, j) => sum + count / (own + at(strengths, j)),
        1 / (own + 1),
      );
      strengths[i] = (at(wins, i) + 0.5) / weight;
    });
    yield;
  }
  return strengths;
}
