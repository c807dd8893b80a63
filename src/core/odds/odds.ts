// Each side's chances: solved where a game allows, and otherwise estimated by playing it.

import type { GameConfig } from "../game.ts";
import type { BasePosition } from "../position.ts";
import { seededD10, simulateFrom } from "../simulate.ts";
import { addOutlook, addResult, emptyOutlook, type Outlook } from "./outlook.ts";

export interface Odds extends Outlook {
  exact: boolean;
}

/** An estimate plays until it has this many games or rounds, whichever comes first. */
export interface Effort {
  games: number;
  rounds: number;
}

/** With this many games, no chance has a standard error of over 2.5 points. */
const ENOUGH_GAMES = 400;
/** An estimate gives up once it is this many games behind the pace that would reach enough of them. */
const GAMES_BEHIND = 20;

/** About a second's work in the slowest games, those with budgets. */
const THOROUGH: Effort = { games: 5000, rounds: 20_000 };
/** Short enough not to hold up a move. */
export const QUICK: Effort = { games: ENOUGH_GAMES, rounds: 16_000 };
const SEED = 466;

export function isSolvable(config: GameConfig): boolean {
  return config.game.exactOdds?.isSolvable(config) ?? false;
}

/**
 * The odds between built-in players, from a position or from the start. `rounds` counts those already played.
 * An estimate takes more rounds than the effort allows if it needs them to reach enough games.
 */
export function oddsFrom(config: GameConfig, position: BasePosition | null, effort: Effort = THOROUGH): Odds {
  const goesOn = (games: number, rounds: number): boolean =>
    games < effort.games && (rounds < effort.rounds || games < ENOUGH_GAMES);
  return solve(config, position) ?? estimate(config, position, goesOn).odds;
}

/** The same for showing to people. Null where the effort isn't enough for a figure that can be trusted. */
export function reliableOdds(config: GameConfig, position: BasePosition | null, effort: Effort): Odds | null {
  const solved = solve(config, position);
  if (solved || effort.games < ENOUGH_GAMES) return solved;
  const allowance = (games: number): number =>
    effort.rounds * Math.min(1, (games + GAMES_BEHIND) / ENOUGH_GAMES);
  const { odds, games } = estimate(
    config,
    position,
    (played, rounds) => played < effort.games && rounds < allowance(played),
  );
  return games < ENOUGH_GAMES ? null : odds;
}

/** The odds of a game that has ended or can be solved, and otherwise null. */
function solve(config: GameConfig, position: BasePosition | null): Odds | null {
  const solver = isSolvable(config) ? config.game.exactOdds : null;
  const sum = emptyOutlook(config.players.length);
  if (position?.result) addResult(sum, position.result, 1);
  else if (solver) addOutlook(sum, solver.solve(config, position), 1);
  else return null;
  return { ...sum, rounds: sum.rounds + (position?.round ?? 0), exact: solver !== null };
}

function estimate(
  config: GameConfig,
  position: BasePosition | null,
  goesOn: (games: number, rounds: number) => boolean,
): { odds: Odds; games: number } {
  const d10 = seededD10(SEED);
  const roundsPlayed = position?.round ?? 0;
  const sum = emptyOutlook(config.players.length);
  let games = 0;
  for (; goesOn(games, sum.rounds); games++) {
    const simulated = simulateFrom(config, position, d10);
    addResult(sum, simulated, 1);
    sum.rounds += simulated.rounds - roundsPlayed;
  }
  const mean = addOutlook(emptyOutlook(config.players.length), sum, 1 / games);
  return { odds: { ...mean, rounds: mean.rounds + roundsPlayed, exact: false }, games };
}
