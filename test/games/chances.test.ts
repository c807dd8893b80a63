// The chances that a prompt shows.

import { expect, test } from "vitest";
import { poolSize } from "../../src/core/dice/exalted.ts";
import { rollWith } from "../../src/core/dice/request.ts";
import { keptTotal, rollAndKeep } from "../../src/core/dice/roll-keep.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { sum } from "../../src/core/lists.ts";
import { begin, play } from "../../src/core/play.ts";
import { chanceToScore, knownDefence } from "../../src/games/gateway/chances.ts";
import { gatewayPool } from "../../src/games/gateway/position.ts";
import { likelyWounds } from "../../src/games/go/endgame.ts";
import { createConfig } from "../../src/games/setup.ts";

const percent = (chance) => Math.round(chance * 1000) / 10;

/** Seven dice attack War 4, which defends with ten. */
function attackOnGeneral() {
  const players = [
    { intelligence: 3, wits: 2, war: 3, gateway: 1 },
    { intelligence: 4, wits: 4, war: 4, gateway: 2 },
  ];
  const config = createConfig({ game: "gateway", players, firstAttacker: 0 });
  const { position } = rollWith(begin(config), () => 2);
  const poolWith = (dice) => ({
    ...gatewayPool(config, 0, true, 0),
    modifiers: [{ source: "typed", bonus: { dice } }],
  });
  return { config, position, poolWith };
}

test("an attack's chance to score is that of beating the defence, as games on seeded dice do", () => {
  const { config, position, poolWith } = attackOnGeneral();
  const { pool } = knownDefence(config, position, [0, 1]);
  const chance = chanceToScore(config, position, poolWith(6), pool);
  const d10 = seededD10(1);
  const scored = Array.from({ length: 4000 }, () => {
    const attack = rollWith(play(config, position, 0, { type: "roll", bonus: { dice: 6 } }), d10).position;
    const defence =
      attack.next === "defence" && rollWith(play(config, attack, 1, { type: "roll" }), d10).position;
    return Number(defence && defence.points[0] > 0);
  });
  expect(Math.abs(sum(scored) / 4000 - chance)).toBeLessThan(0.02);
  expect([percent(chanceToScore(config, position, poolWith(0), pool)), Math.round(100 * chance)]).toEqual([
    1.2, 17,
  ]);
});

test("a defence that hasn't been rolled is guessed from War and the attacker's own trait", () => {
  const { config, position } = attackOnGeneral();
  const sizeAt = (each) => [
    poolSize(knownDefence(config, each, [0]).pool),
    knownDefence(config, each, [0]).isGuess,
  ];
  expect(sizeAt(position)).toEqual([6, true]);
  const attacked = rollWith(play(config, position, 0, { type: "roll" }), () => 2).position;
  expect(sizeAt(rollWith(play(config, attacked, 1, { type: "roll" }), () => 2).position)).toEqual([
    10,
    false,
  ]);
});

test("an Endgame's likely Wounds are the median of what it deals", () => {
  const player = { awareness: 3, willpower: 2, intelligence: 3, void: 2, go: 3 };
  const config = createConfig({ game: "go", players: [player, player] });
  const d10 = seededD10(1);
  const totals = Array.from({ length: 2001 }, () =>
    keptTotal(rollWith(rollAndKeep({ rolled: 6, kept: 3, flat: 10 }, true), d10)),
  );
  const wounds = likelyWounds(config, { tn: 20 }, 0, [{ source: "focuses", bonus: { raises: 2 } }]);
  const shareDealing = (least) => totals.filter((total) => total - 20 >= least).length / totals.length;
  expect(shareDealing(wounds)).toBeGreaterThan(0.48);
  expect(shareDealing(wounds + 1)).toBeLessThan(0.52);
  expect(likelyWounds(config, { tn: 60 }, 0, [])).toBe(0);
});
