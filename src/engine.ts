// The package's main export: the rules, without Foundry.

import { type Odds, oddsFrom } from "./core/odds/odds.ts";
import { type Simulated, simulateFrom } from "./core/simulate.ts";
import type { GameId } from "./games/index.ts";
import { createConfig, type Setup } from "./games/setup.ts";
import { type ListedEntrant, parseEntrantList } from "./tournament/entrant-list.ts";
import { loneNumberIn } from "./tournament/list-details.ts";

export type { Bonus } from "./core/bonus.ts";
export { rollKeepChance } from "./core/odds/roll-keep-chance.ts";
export type { Ending } from "./core/position.ts";
export type { GameId as Game, HouseRules, Stats } from "./games/index.ts";
export { readStats, registerReader } from "./sheets/read.ts";
export type { ActorData, Note, Reader, Reading, Words } from "./sheets/types.ts";
export { standings } from "./tournament/standings.ts";
export { pairSwiss } from "./tournament/swiss.ts";
export type { Pairing as Table, ScoredEntrant as Entrant, Standing } from "./tournament/types.ts";
export type { ListedEntrant, Odds, Setup, Simulated };

/** Plays a whole game between built-in players. */
export function simulate(setup: Setup, d10: () => number): Simulated {
  return simulateFrom(createConfig(setup), null, d10);
}

/** Each side's chances between built-in players, and the expected length. */
export function odds(setup: Setup): Odds {
  return oddsFrom(createConfig(setup), null);
}

/** The entrants in a pasted list, and the numbers of its unclear lines, from 1. */
export function readEntrants(
  text: string,
  { game }: { game: GameId },
): { entrants: ListedEntrant[]; unclear: number[] } {
  const lines = parseEntrantList(text, { loneNumber: loneNumberIn(game) });
  return {
    entrants: lines.flatMap(({ entrant }) => entrant ?? []),
    unclear: lines.flatMap(({ number, problem }) => (problem ? number : [])),
  };
}

// Our types are inferred through Valibot's, which name these two. A program that loads neither the DOM's
// types nor Node's would not compile without them, and in any other they merge with the real ones.
/* eslint-disable @typescript-eslint/no-empty-object-type */
declare global {
  interface Blob {}
  interface File {}
}
