import { at } from "../at.ts";
import { type Successes, thresholdOf } from "../dice/exalted.ts";
import type { GameEvent } from "../events.ts";
import { type Step, withItem } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { endRound, putOut } from "./ending.ts";
import { difficultyOf, type DuelPosition } from "./position.ts";
import { variantOf } from "./variants.ts";

type DuelStep = Step<DuelPosition>;

/** What the next roll does to the game. It needs no dice, so the exact odds walk the same rules. */
export function resolve(terms: Terms, position: DuelPosition, roll: Successes): DuelStep {
  if (position.next === "attack") return attack(terms, position, roll);
  if (position.next === "defence") return defence(terms, position, roll);
  return punish(terms, position, roll);
}

function attack(terms: Terms, position: DuelPosition, roll: Successes): DuelStep {
  const threshold = thresholdOf(roll, difficultyOf(terms, position));
  const next = roll.botch ? "punish-attacker" : "defence";
  return { position: { ...position, round: position.round + 1, threshold, next }, events: [] };
}

function defence(terms: Terms, position: DuelPosition, roll: Successes): DuelStep {
  if (roll.botch) return { position: { ...position, next: "punish-defender" }, events: [] };
  return afterDefence(terms, position, thresholdOf(roll, difficultyOf(terms, position)), []);
}

function afterDefence(
  terms: Terms,
  position: DuelPosition,
  threshold: number | null,
  events: GameEvent[],
): DuelStep {
  const { attackTrait, attackPasses } = variantOf(terms.game);
  const { attacker, defender } = position;
  let after = position;

  const tieScores = terms.rules.tiedDefence === "scores" && threshold === 0 && position.threshold !== null;
  if (threshold === null || tieScores) {
    events.push({ type: "point", seat: attacker, against: defender });
    after = { ...after, points: oneMore(after.points, attacker), against: oneMore(after.against, defender) };
  }

  const seizes =
    attackPasses === "seize" && threshold !== null && threshold >= at(terms.players, attacker)[attackTrait];
  if (seizes) events.push({ type: "seize", seat: defender, against: attacker });

  return endRound(terms, after, seizes || attackPasses === "always" ? defender : attacker, events);
}

function punish(terms: Terms, position: DuelPosition, roll: Successes): DuelStep {
  const { attacker, defender, next } = position;
  const [botcher, punisher] = next === "punish-attacker" ? [attacker, defender] : [defender, attacker];
  const events: GameEvent[] = [];
  let after = position;

  if (roll.successes >= 1) return endRound(terms, putOut(after, botcher, "punish", events), punisher, events);

  if (roll.botch) {
    events.push({ type: "embarrassment", seat: punisher, against: botcher });
    after = { ...after, embarrassments: oneMore(oneMore(after.embarrassments, botcher), punisher) };
    if (terms.rules.doubleBotch === "ends") {
      after = putOut(putOut(after, botcher, "embarrassment", events), punisher, "embarrassment", events);
      return endRound(terms, after, attacker, events);
    }
  }

  // The first botch stands as a failed roll.
  if (botcher === attacker) return { position: { ...after, next: "defence" }, events };
  return afterDefence(terms, after, null, events);
}

function oneMore(counts: number[], seat: number): number[] {
  return withItem(counts, seat, at(counts, seat) + 1);
}
