import { seededD10 } from "../dice/seeded.ts";
import type { GameConfig } from "../game.ts";
import type { BasePosition } from "../position.ts";
import { simulateFrom } from "../simulate.ts";
import { addOutlook, addResult, emptyOutlook, type Outlook } from "./outlook.ts";

export interface Odds extends Outlook {
  exact: boolean;
}

/** An estimate plays until it has this many games or rounds, whichever comes first. */
export interface Effort {
  games: number;
  rounds: number;
}

const THOROUGH: Effort = { games: 5000, rounds: 200_000 };
/** Short enough to run between two frames or so. */
export const QUICK: Effort = { games: 400, rounds: 5000 };
const SEED = 466;

export function isSolvable(config: GameConfig): boolean {
  return config.game.exactOdds?.isSolvable(config) ?? false;
}

/** The odds between built-in players, from a position or from the start. `rounds` counts those already played. */
export function oddsFrom(config: GameConfig, position: BasePosition | null, effort: Effort = THOROUGH): Odds {
  const solver = isSolvable(config) ? config.game.exactOdds : null;
  const sum = emptyOutlook(config.players.length);
  if (position?.result) addResult(sum, position.result, 1);
  else addOutlook(sum, solver ? solver.solve(config, position) : estimate(config, position, effort), 1);
  return { ...sum, rounds: sum.rounds + (position?.round ?? 0), exact: solver !== null };
}

function estimate(config: GameConfig, position: BasePosition | null, effort: Effort): Outlook {
  const d10 = seededD10(SEED);
  const sum = emptyOutlook(config.players.length);
  let games = 0;
  for (; games < effort.games && sum.rounds < effort.rounds; games++) {
    const simulated = simulateFrom(config, position, d10);
    addResult(sum, simulated, 1);
    sum.rounds += simulated.rounds - (position?.round ?? 0);
  }
  return addOutlook(emptyOutlook(config.players.length), sum, 1 / games);
}
