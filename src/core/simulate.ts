// Playing a game to its end between built-in players.

import { type Rolling, rollWith } from "./dice/request.ts";
import type { GameConfig } from "./game.ts";
import { at } from "./lists.ts";
import { begin, play, seatsToMove } from "./play.ts";
import { type BasePosition, type Ending, MAX_ROUNDS, type Result } from "./position.ts";

export interface Simulated {
  ending: Ending;
  winner: number | null;
  rounds: number;
}

/** Far more than any game takes. A stored position may have been made up, and must not be played for ever. */
export const MAX_MOVES = 5 * MAX_ROUNDS;

/** Has built-in players finish a game from a position, or play it from the start. */
export function* playToEnd(
  config: GameConfig,
  start: BasePosition | null,
): Rolling<BasePosition & { result: Result }> {
  let position = start ?? (yield* begin(config)).position;
  for (let moves = 0; moves <= MAX_MOVES; moves++) {
    const { result } = position;
    if (result) return { ...position, result };
    const seat = at(seatsToMove(config, position), 0);
    ({ position } = yield* play(config, position, seat, config.game.builtInMove(config, position, seat)));
  }
  throw new RangeError(`The game did not end in ${MAX_MOVES} moves.`);
}

export function simulateFrom(config: GameConfig, start: BasePosition | null, d10: () => number): Simulated {
  const { result, round } = rollWith(playToEnd(config, start), d10);
  return { ending: result.ending, winner: result.winner, rounds: round };
}

/** Dice for estimates, which must never use the table's. The same seed gives the same faces. */
export function seededD10(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return () => {
    // Marsaglia's xorshift.
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return 1 + Math.floor(((state >>> 0) / 2 ** 32) * 10);
  };
}
