import { rollWith } from "../../src/core/dice/request.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { begin, legalMoves, play, seatsToMove, whyIllegal } from "../../src/core/play.ts";
import { allPurchases, priceOf, priceOfReroll } from "../../src/games/exalted/excellency.ts";
import { virtuesOf, willpowerModifier } from "../../src/games/exalted/spending.ts";
import { motesIn } from "../../src/games/exalted/stats.ts";
import { dueGatewayRoll, possibleDefenders } from "../../src/games/gateway/position.ts";
import { voidPointsLeft } from "../../src/games/go/position.ts";
import { focusesLeft } from "../../src/games/go/roll.ts";
import { CHOICES, FACTS } from "../../src/games/go/types.ts";
import { createConfig } from "../../src/games/setup.ts";
import { builtInMove } from "../support/play.ts";

// Ways to play, each a function of (config, position, seat, pick), where pick chooses at random.

export const builtIn = builtInMove;

export function random(config, position, seat, pick) {
  const type = pick(legalMoves(config, position, seat));
  if ("attacker" in position)
    return position.next === "attack" ? { type, target: pick(possibleDefenders(position)) } : { type };
  if (type === "learn")
    return { type, facts: [pick(FACTS.filter((fact) => !(fact in position.seats[seat].secret.known)))] };
  if (type === "pick") return { type, choice: pick(CHOICES) };
  const move = type === "pass" ? { type } : { type, void: pick([true, false]) };
  return whyIllegal(config, position, seat, move) ? { type } : move;
}

/** The built-in player at Go, but for its use of Void Points. `spends` is asked at each chance to spend one. */
export function withVoid(spends) {
  return (config, position, seat) => {
    const usual = builtInMove(config, position, seat);
    if (usual.type === "learn" || usual.type === "pick") return usual;
    const voidPoints = voidPointsLeft(position, seat);
    const wants = (use) => voidPoints > 0 && spends(use, voidPoints);
    if (position.phase !== "middle-game") return { type: "roll", void: wants(position.phase) };
    if (focusesLeft(config, position, seat) > 0) return { type: "focus", void: wants("focus") };
    return { type: wants("further-focus") ? "focus" : "pass" };
  };
}

/** For a duel from Exalted, as is the next. */
export function neverSpends(config, position) {
  return position.offer ? { type: "keep" } : { type: "roll", noReroll: true };
}

/** Buys the most that its budget allows on every roll, and takes every reroll that it can pay for. */
export function spendsAll(config, position) {
  const due = dueGatewayRoll(config, position);
  const { powers, wallet } = due;
  const motes = powers.moteBudget - motesIn(wallet.spent);
  if (position.offer) return { type: priceOfReroll(due) <= motes ? "reroll" : "keep" };
  const hasWillpower = (wallet.spent.willpowerPoints ?? 0) < powers.willpowerBudget;
  // A die is worth half a success.
  const sizeOf = ({ dice = 0, successes = 0 }) => dice + 2 * successes;
  const largest = (list, size) => list.reduce((best, each) => (size(each) > size(best) ? each : best));
  const uses = ["success", ...virtuesOf(due).filter((virtue) => wallet.left[`${virtue}Channels`])];
  const affordable = allPurchases(due).filter((each) => priceOf(due, each) <= motes);
  return {
    type: "roll",
    excellency: largest(affordable, (each) => sizeOf(each) - priceOf(due, each) / 100),
    willpower: hasWillpower ? largest(uses, (use) => sizeOf(willpowerModifier(due, use).bonus)) : undefined,
  };
}

/** A Solar or a Dragon-Blood, with a budget of 4 to 40 motes and up to 4 Willpower. */
function exalt(d10) {
  const rating = () => 2 + (d10() % 3);
  const valor = rating();
  return {
    ...{ intelligence: rating(), wits: rating(), war: rating(), gateway: d10() % 2 },
    exalt: d10() % 2 ? "solar" : "dragon-blooded",
    warExcellency: ["first", "first-second", "first-third", "first-second-third", "second"][d10() % 5],
    ...{ personalMotes: 12, peripheralMotes: 30, willpowerPoints: 6, valor, valorChannels: valor },
    moteBudget: 4 * d10(),
    willpowerBudget: d10() % 5,
  };
}

const PLAYERS = {
  gateway: exalt,

  go(d10) {
    const rating = () => 2 + (d10() % 3);
    const stats = {
      awareness: rating(),
      willpower: rating(),
      intelligence: rating(),
      void: rating(),
      go: 1 + (d10() % 6),
    };
    return { ...stats, voidPoints: stats.void };
  },
  "hunting-cat": (d10) => ({ wits: 2 + (d10() % 3), dexterity: 2 + (d10() % 3), war: 1 + (d10() % 4) }),
};

/** How often one way of playing wins among seats that play another, with random stats and from every seat. */
export function winRate(game, seats, policy, rival, games, rules) {
  const d10 = seededD10(1);
  const pick = (list) => list[(d10() * 100 + d10() * 10 + d10()) % list.length];
  let [wins, decided] = [0, 0];
  for (let played = 0; played < games; played++) {
    const own = played % seats;
    const config = createConfig({
      game,
      players: Array.from({ length: seats }, () => PLAYERS[game](d10)),
      rules,
    });
    let { position } = rollWith(begin(config), d10);
    while (!position.result) {
      const [seat] = seatsToMove(config, position);
      ({ position } = rollWith(
        play(config, position, seat, (seat === own ? policy : rival)(config, position, seat, pick)),
        d10,
      ));
    }
    decided += Number(position.result.winner !== null);
    wins += Number(position.result.winner === own);
  }
  const rate = wins / decided;
  return { rate, error: Math.sqrt((rate * (1 - rate)) / decided) };
}
