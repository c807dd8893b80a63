import { at } from "../at.ts";
import { type DuelPosition, nextPool, rollerOf } from "../gateway/position.ts";
import { duelStart } from "../gateway/duel.ts";
import { resolve } from "../gateway/round.ts";
import type { Terms } from "../setup.ts";
import { addOutlook, addResult, emptyOutlook, type Outlook } from "./outlook.ts";
import { poolChances, type RollChance } from "./pool-chances.ts";

/** Where the rest of a round leads: to the same Points with either attacker, or onward for good. */
interface RoundEnd {
  again: [number, number];
  onward: number;
  outlook: Outlook;
}

/** Stands in for adjournment, so that a game in which nobody can score still has a solution: a draw. */
const ADJOURNED = 1e-12;

/**
 * Solves a two-seat game from any position. Points never fall, so a round either moves on to a
 * higher score or repeats this one. Each score is then two linear equations, one for each attacker.
 */
export function duelSolver(terms: Terms): (position: DuelPosition) => Outlook {
  const scores = new Map<string, Outlook[]>();
  const pools = new Map<string, RollChance[]>();

  function rollsAt(position: DuelPosition): RollChance[] {
    const seat = rollerOf(position);
    const key = `${seat} ${position.next === "attack"} ${at(position.against, seat)}`;
    const rolls = pools.get(key) ?? poolChances(nextPool(terms, position));
    pools.set(key, rolls);
    return rolls;
  }

  function walk(from: DuelPosition, weight: number, end: RoundEnd): RoundEnd {
    if (from.next === "attack") end.outlook.rounds += weight;
    for (const [roll, chance] of rollsAt(from)) {
      const { position } = resolve(terms, from, roll);
      const share = weight * chance;
      if (!position.result && position.next !== "attack") walk(position, share, end);
      else if (!position.result && position.against === from.against)
        end.again[position.attacker ? 1 : 0] += share;
      else {
        end.onward += share;
        if (position.result) addResult(end.outlook, position.result, share);
        else addOutlook(end.outlook, at(solve(position), position.attacker), share);
      }
    }
    return end;
  }

  function restOfRound(from: DuelPosition): RoundEnd {
    return walk({ ...from, round: 0 }, 1, { again: [0, 0], onward: 0, outlook: emptyOutlook(2) });
  }

  /** The outlook at the start of a round with these Points, for each attacker. */
  function solve({ points, against }: DuelPosition): Outlook[] {
    const known = scores.get(against.join());
    if (known) return known;
    const [a, b] = [0, 1].map((attacker) => {
      const end = restOfRound({ ...duelStart(terms, attacker), points, against });
      end.outlook.draw += ADJOURNED;
      return { outlook: end.outlook, onward: end.onward + ADJOURNED, turns: at(end.again, 1 - attacker) };
    }) as [Equation, Equation];
    const divisor = a.turns * b.onward + a.onward * b.turns + a.onward * b.onward;
    const solved = [[a, b] as const, [b, a] as const].map(([own, other]) => {
      const sum = addOutlook(emptyOutlook(2), own.outlook, (other.turns + other.onward) / divisor);
      return addOutlook(sum, other.outlook, own.turns / divisor);
    });
    scores.set(against.join(), solved);
    return solved;
  }

  return (position) => {
    const starts = solve(position);
    if (position.next === "attack") return at(starts, position.attacker);
    const { again, outlook } = restOfRound(position);
    again.forEach((chance, attacker) => addOutlook(outlook, at(starts, attacker), chance));
    return outlook;
  };
}

interface Equation extends Omit<RoundEnd, "again"> {
  /** The chance that the round ends at the same Points with the other attacker. */
  turns: number;
}
