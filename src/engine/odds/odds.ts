import { rollWith } from "../dice/request.ts";
import { seededD10 } from "../dice/seeded.ts";
import { begin, type Position } from "../games.ts";
import { duelStart } from "../gateway/duel.ts";
import { MAX_ROUNDS } from "../gateway/ending.ts";
import { type FrogPosition, frogPool, frogStart, meditate } from "../gateway/spirit-frog.ts";
import { type Setup, type Terms, termsOf } from "../setup.ts";
import { simulateFrom } from "../simulate.ts";
import { duelSolver } from "./duel.ts";
import { addOutlook, addResult, emptyOutlook, type Outlook } from "./outlook.ts";
import { poolChances } from "./pool-chances.ts";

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
const SOLVERS_KEPT = 16;
const solvers = new Map<string, ReturnType<typeof duelSolver>>();

/** Each side's chances between built-in players, and the expected length. */
export function odds(setup: Setup): Odds {
  return oddsFrom(termsOf(setup), null);
}

export function isSolvable({ game, players }: Terms): boolean {
  return game !== "go" && players.length <= 2;
}

/** The odds from a position, or from the start. `rounds` counts those already played. */
export function oddsFrom(terms: Terms, position: Position | null, effort: Effort = THOROUGH): Odds {
  const sum = emptyOutlook(terms.players.length);
  const exact = isSolvable(terms);
  if (position?.result) addResult(sum, position.result, 1);
  else if (!exact) addOutlook(sum, estimate(terms, position, effort), 1);
  else for (const [start, chance] of startsOf(terms, position)) addOutlook(sum, solve(terms, start), chance);
  return { ...sum, rounds: Math.min(MAX_ROUNDS, sum.rounds + (position?.round ?? 0)), exact };
}

function startsOf(terms: Terms, position: Position | null): [Position, number][] {
  if (position) return [[position, 1]];
  if (terms.game === "spirit-frog") return [[frogStart(terms), 1]];
  const attackers = terms.firstAttacker === null ? [0, 1] : [terms.firstAttacker];
  return attackers.map((attacker) => [duelStart(terms, attacker), 1 / attackers.length]);
}

function solve(terms: Terms, position: Position): Outlook {
  if (position.kind === "frog") return solveFrog(terms, position);
  if (position.kind === "go") throw new RangeError("Go has no exact odds.");
  const key = JSON.stringify(terms);
  if (!solvers.has(key) && solvers.size >= SOLVERS_KEPT) solvers.clear();
  const solver = solvers.get(key) ?? duelSolver(terms);
  solvers.set(key, solver);
  return solver(position);
}

function solveFrog(terms: Terms, start: FrogPosition): Outlook {
  const rolls = poolChances(frogPool(terms));
  const sum = emptyOutlook(1);
  // The positions of one round differ only in what is banked.
  let open = new Map<number, [FrogPosition, number]>([[start.banked, [start, 1]]]);
  while (open.size > 0) {
    const next: typeof open = new Map();
    for (const [from, weight] of open.values()) {
      sum.rounds += weight;
      for (const [roll, chance] of rolls) {
        const { position } = meditate(terms, from, roll);
        if (position.result) addResult(sum, position.result, weight * chance);
        else next.set(position.banked, [position, (next.get(position.banked)?.[1] ?? 0) + weight * chance]);
      }
    }
    open = next;
  }
  return sum;
}

function estimate(terms: Terms, position: Position | null, effort: Effort): Outlook {
  const d10 = seededD10(SEED);
  const sum = emptyOutlook(terms.players.length);
  let games = 0;
  for (; games < effort.games && sum.rounds < effort.rounds; games++) {
    const start = position ?? rollWith(begin(terms), d10).position;
    const played = simulateFrom(terms, start, d10);
    addResult(sum, played, 1);
    sum.rounds += played.rounds - start.round;
  }
  return addOutlook(emptyOutlook(terms.players.length), sum, 1 / games);
}
