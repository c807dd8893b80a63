import { rollPool } from "../dice/exalted.ts";
import type { Rolling } from "../dice/request.ts";
import { rollOff } from "../dice/roll-off.ts";
import type { GameEvent } from "../events.ts";
import { noProgress, type RollMove, type Rules, type Step, withItem } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { chooseTarget } from "./built-in.ts";
import { endRound, putOut, withAttacker } from "./ending.ts";
import { difficultyOf, type DuelPosition, nextPool, remaining, rollerOf, targetsOf } from "./position.ts";
import { resolve } from "./round.ts";

type DuelStep = Step<DuelPosition>;

const ROLL_NAMES = {
  attack: "attack",
  defence: "defence",
  "punish-attacker": "punish",
  "punish-defender": "punish",
} as const;

/** Gateway, Hunting Cat and Guardian Gate. */
export const duel: Rules<DuelPosition> = {
  *begin(terms) {
    const position = duelStart(terms, terms.firstAttacker ?? 0);
    const start = { position, events: [] };
    return terms.firstAttacker === null ? yield* rollForAttack(start) : start;
  },

  options: (_, position, seat) => (seat === rollerOf(position) ? ["roll"] : []),

  objection(_, position, __, move) {
    if (move.type !== "roll") return null;
    if (move.void) return "no-void";
    if (position.next !== "attack") return null;
    const targets = targetsOf(position);
    const isNamed = move.target === undefined ? targets.length === 1 : targets.includes(move.target);
    return isNamed ? null : "bad-target";
  },

  *play(terms, position, seat, move) {
    const step =
      move.type === "roll" ? yield* roll(terms, position, seat, move) : resign(terms, position, seat);
    const { result, exits, attacker } = step.position;
    return !result && exits[attacker] ? yield* rollForAttack(step) : step;
  },

  builtIn: (terms, position) =>
    position.next === "attack" ? { type: "roll", target: chooseTarget(terms, position) } : { type: "roll" },
};

export function duelStart(terms: Terms, attacker: number): DuelPosition {
  const none = terms.players.map(() => 0);
  const counts = { points: none, against: none, embarrassments: none };
  const exchange = { next: "attack", attacker, defender: 0, threshold: null } as const;
  return withAttacker({ kind: "duel", ...noProgress(terms), ...exchange, ...counts }, attacker);
}

function* roll(terms: Terms, before: DuelPosition, seat: number, move: RollMove): Rolling<DuelStep> {
  const attacking = before.next === "attack";
  const defender = attacking ? (move.target ?? before.defender) : before.defender;
  const position = { ...before, defender, rolled: withItem(before.rolled, seat, true) };
  const pool = nextPool(terms, position, move.bonus);
  const { faces, successes, botch } = yield* rollPool(pool);
  const step = resolve(terms, position, { successes, botch });
  step.events.unshift({
    type: ROLL_NAMES[position.next],
    seat,
    against: seat === defender ? position.attacker : defender,
    round: step.position.round,
    difficulty: difficultyOf(terms, position),
    faces,
    successes,
    botch,
    secret: pool,
  });
  return step;
}

function resign(terms: Terms, before: DuelPosition, seat: number): DuelStep {
  const events: GameEvent[] = [];
  const position = putOut(before, seat, "resignation", events);
  // In Hunting Cat, an exchange between two others goes on.
  const isBystander = position.next !== "attack" && seat !== position.attacker && seat !== position.defender;
  return isBystander ? { position, events } : endRound(terms, position, position.attacker, events);
}

function* rollForAttack({ position, events }: DuelStep): Rolling<DuelStep> {
  const event = yield* rollOff(remaining(position));
  return { position: withAttacker(position, event.seat), events: [...events, event] };
}
