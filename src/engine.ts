// The package's main export: the rules, without Foundry.
export type { Bonus } from "./engine/bonus.ts";
export type { HouseRules } from "./engine/house-rules.ts";
export type { Ending } from "./engine/machine.ts";
export { type Odds, odds } from "./engine/odds/odds.ts";
export { rollKeepChance } from "./engine/odds/roll-keep-chance.ts";
export type { Setup } from "./engine/setup.ts";
export { simulate, type Simulated } from "./engine/simulate.ts";
export type { Game, Stats } from "./engine/stats.ts";
export { standings } from "./engine/tournament/standings.ts";
export { pairSwiss } from "./engine/tournament/swiss.ts";
export type { Entrant, Standing, Table } from "./engine/tournament/types.ts";
export { readStats, registerReader } from "./sheets/read.ts";
export type { ActorData, Note, Reader, Reading, Words } from "./sheets/types.ts";
