// The package's main export: the rules, without Foundry.
export type { Bonus } from "./engine/bonus.ts";
export type { HouseRules } from "./engine/house-rules.ts";
export type { Ending } from "./engine/machine.ts";
export type { Setup } from "./engine/setup.ts";
export { simulate, type Simulated } from "./engine/simulate.ts";
export type { Game, Stats } from "./engine/stats.ts";
