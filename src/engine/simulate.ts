import { rollWith } from "./dice/request.ts";
import { begin, builtInMove, options, play, type Position } from "./games.ts";
import type { Ending } from "./machine.ts";
import { type Setup, type Terms, termsOf } from "./setup.ts";

export interface Simulated {
  ending: Ending;
  winner: number | null;
  rounds: number;
}

/** Plays a whole game between built-in players. */
export function simulate(setup: Setup, d10: () => number): Simulated {
  const terms = termsOf(setup);
  return simulateFrom(terms, rollWith(begin(terms), d10).position, d10);
}

export function simulateFrom(terms: Terms, start: Position, d10: () => number): Simulated {
  let position = start;
  while (!position.result) {
    const seat = terms.players.findIndex((_, each) => options(terms, position, each).length > 0);
    position = rollWith(play(terms, position, seat, builtInMove(terms, position, seat)), d10).position;
  }
  return { ending: position.result.ending, winner: position.result.winner, rounds: position.round };
}
