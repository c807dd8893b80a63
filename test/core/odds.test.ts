import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSolvable, oddsFrom, QUICK, reliableOdds } from "../../src/core/odds/odds.ts";
import { rollKeepChance } from "../../src/core/odds/roll-keep-chance.ts";
import { swingOf } from "../../src/core/odds/swing.ts";
import { seededD10, simulateFrom } from "../../src/core/simulate.ts";
import { odds } from "../../src/engine.ts";
import { createConfig } from "../../src/games/setup.ts";
import { setups } from "../support/arbitraries.ts";
import { ScriptedGame } from "../support/play.ts";
import { samples } from "../support/samples.ts";

/** Plays so many games, or a quarter of them in the quick loop. */
const playMany = (games, play) => Array.from({ length: samples(Math.ceil(games / 4), games) }, play);
/** A quarter of the games stray twice as far from the true figure. */
const SPREAD = samples(2, 1);

const shareOf = (games, counts) => games.filter(counts).length / games.length;
const meanRounds = (games) => games.reduce((sum, { rounds }) => sum + rounds, 0) / games.length;

const OFFICER = { intelligence: 3, wits: 3, dexterity: 3, war: 3, gateway: 1 };

test("six dice win 13%, 42% and 77% of Spirit Frog games", () => {
  const players = [{ intelligence: 3, lore: 3 }];
  const chances = ["threshold", "threshold-plus-one", "all"].map((frogBanks) =>
    odds({ game: "spirit-frog", players, rules: { frogBanks } }),
  );
  expect(chances.map(({ win, exact }) => [Math.round(win[0] * 100), exact])).toEqual([
    [13, true],
    [42, true],
    [77, true],
  ]);
});

test("two masters average 80 rounds", () => {
  const master = { intelligence: 5, wits: 5, war: 5, gateway: 3 };
  expect(odds({ game: "gateway", players: [master, master] }).rounds).toBeCloseTo(80.41, 2);
});

test("exact chances add up to one, and swap with the seats", () => {
  const duels = setups.filter((setup) => setup.players.length === 2 && isSolvable(createConfig(setup)));
  const property = fc.property(duels, (setup) => {
    const [{ win, draw, embarrassment }, swapped] = [
      odds(setup),
      odds({ ...setup, players: setup.players.toReversed() }),
    ];
    expect(win[0] + win[1] + draw + embarrassment).toBeCloseTo(1, 8);
    expect(swapped.win[1]).toBeCloseTo(win[0], 8);
  });
  fc.assert(property, { numRuns: samples(5, 20) });
});

test.each(["gateway", "hunting-cat", "guardian-gate"])(
  "the odds from the middle of a round of %s are those of play",
  (game) => {
    const setup = {
      game,
      players: [OFFICER, { ...OFFICER, extra: true }],
      firstAttacker: 1,
      rules: { tiedDefence: "scores" },
    };
    const { config, position } = new ScriptedGame(setup)
      .at({ points: [1, 1], against: [1, 1] })
      .roll(1, "10 9 8 7 7 2");
    const d10 = seededD10(3);
    const games = playMany(6000, () => simulateFrom(config, position, d10));
    const exact = oddsFrom(config, position);
    expect(Math.abs(shareOf(games, ({ winner }) => winner === 0) - exact.win[0])).toBeLessThan(
      0.025 * SPREAD,
    );
    expect(Math.abs(meanRounds(games) / exact.rounds - 1)).toBeLessThan(0.05 * SPREAD);
  },
);

test("a game in which nobody can score is a draw at the adjournment", () => {
  const standing = Array(2).fill({ successes: 1, dice: -50 });
  const stuck = odds({
    game: "guardian-gate",
    players: Array(2).fill({ intelligence: 1, war: 20 }),
    standing,
  });
  expect(stuck).toMatchObject({ draw: expect.closeTo(1, 6), rounds: expect.closeTo(1000, 6) });
});

test("at rating 20, the exact odds count the games that are adjourned", () => {
  const setup = { game: "gateway", players: Array(2).fill({ intelligence: 20, wits: 20, war: 20 }) };
  const [config, d10] = [createConfig(setup), seededD10(20)];
  const games = playMany(150, () => simulateFrom(config, null, d10));
  const { draw, rounds, exact } = odds(setup);
  const draws = shareOf(games, ({ ending }) => ending === "draw");
  expect([exact, draws > 0.5]).toEqual([true, true]);
  expect(Math.abs(draws - draw)).toBeLessThan(0.08 * SPREAD);
  expect(Math.abs(meanRounds(games) / rounds - 1)).toBeLessThan(0.05 * SPREAD);
});

test.each([
  [997, ""],
  [997, "7 7 7 7 2"],
  [999, "7 7 7 7 2"],
])("after round %i and the attack %j, the exact odds of adjournment are those of play", (round, attack) => {
  const game = new ScriptedGame({ game: "gateway", players: [OFFICER, OFFICER], firstAttacker: 0 }).at({
    round,
    points: [4, 2],
    against: [2, 4],
  });
  const { config, position } = attack ? game.roll(0, attack) : game;
  const d10 = seededD10(round);
  const games = playMany(4000, () => simulateFrom(config, position, d10));
  const { draw, rounds } = oddsFrom(config, position);
  expect(Math.abs(shareOf(games, ({ ending }) => ending === "draw") - draw)).toBeLessThan(0.025 * SPREAD);
  expect(Math.abs(meanRounds(games) - rounds)).toBeLessThan(0.05 * SPREAD);
});

test("Go is a repeatable estimate, marked as one", () => {
  const setup = {
    game: "go",
    players: Array(2).fill({ awareness: 3, willpower: 3, intelligence: 3, void: 3, go: 3 }),
  };
  // With no effort given, it is as thorough as the API.
  const estimate = () =>
    oddsFrom(createConfig(setup), null, samples({ games: 500, rounds: 20_000 }, undefined));
  expect(estimate()).toEqual({ ...estimate(), exact: false, draw: expect.closeTo(0.22, 1) });
});

describe("odds for showing", () => {
  const cats = (seats, stats) => createConfig({ game: "hunting-cat", players: Array(seats).fill(stats) });

  test("are left out where the games are too long for the effort to reach 400 of them", () => {
    expect(reliableOdds(cats(4, { wits: 3, dexterity: 3, war: 3 }), null, QUICK)).toBeNull();
  });

  test("rest on 400 games, as do the odds that are asked for with too few rounds", () => {
    const config = cats(3, { wits: 5, dexterity: 1, war: 1 });
    const odds = reliableOdds(config, null, QUICK);
    expect(odds.win).toEqual(Array(3).fill(expect.toSatisfy((chance) => Math.abs(chance - 1 / 3) < 0.075)));
    expect(oddsFrom(config, null, { games: 5000, rounds: 1 })).toEqual(odds);
    expect(reliableOdds(config, null, { ...QUICK, games: 399 })).toBeNull();
  });

  test("need no effort where they are exact", () => {
    const config = cats(2, { wits: 3, dexterity: 3, war: 3 });
    expect(reliableOdds(config, null, { games: 1, rounds: 1 })).toEqual(oddsFrom(config, null));
  });
});

describe("rollKeepChance", () => {
  test("agrees with counting every throw of 3k2", () => {
    const totals = Array.from({ length: 1000 }, (_, n) =>
      [...String(n).padStart(3, "0")].map((digit) => Number(digit) + 1),
    ).map((faces) => faces[0] + faces[1] + faces[2] - Math.min(...faces));
    for (let tn = 0; tn <= 21; tn++)
      expect(rollKeepChance(3, 2, tn, { explode: false })).toBeCloseTo(
        totals.filter((total) => total >= tn).length / 1000,
        10,
      );
  });

  test("follows exploding tens and the ten-dice rule", () => {
    expect([10, 11, 12, 25].map((tn) => rollKeepChance(1, 1, tn))).toEqual(
      [0.1, 0.1, 0.09, 0.006].map((p) => expect.closeTo(p, 10)),
    );
    expect(rollKeepChance(14, 12, 72)).toBe(rollKeepChance(10, 10, 60));
    expect([rollKeepChance(0, 0, 1), rollKeepChance(5, 3, 1e9)]).toEqual([0, 0]);
    expect(() => rollKeepChance(-1, 1, 5)).toThrow(/rolled is -1/);
  });
});

test("a long game's swing is thinned, and keeps its ends and the winner's best move", () => {
  const moments = Array.from({ length: 500 }, (_, round) => (round < 333 ? 0.4 : 0.8)).map((p, round) => ({
    round,
    win: [1 - p, p],
  }));
  const swing = swingOf(moments, 1);
  expect(swing.moments.length).toBeLessThanOrEqual(42);
  expect(
    [0, swing.turningPoint - 1, swing.turningPoint, -1].map((index) => swing.moments.at(index).round),
  ).toEqual([0, 332, 333, 499]);
});
