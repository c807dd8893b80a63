import { describe, expect, test } from "vitest";
import { rollWith } from "../../src/core/dice/request.ts";
import { oddsFrom } from "../../src/core/odds/odds.ts";
import { legalMoves, playerView, whyIllegal } from "../../src/core/play.ts";
import { playToEnd, seededD10 } from "../../src/core/simulate.ts";
import { chanceToMake } from "../../src/games/exalted/spending.ts";
import { motesIn } from "../../src/games/exalted/stats.ts";
import { dueGatewayRoll } from "../../src/games/gateway/position.ts";
import { createConfig } from "../../src/games/setup.ts";
import { builtInMove, ScriptedGame } from "../support/play.ts";

const MORTAL = { intelligence: 3, wits: 3, dexterity: 3, war: 3, gateway: 1, lore: 3, doctrine: 1 };
const ALL = "first-second-third";
const SOLAR = {
  ...MORTAL,
  ...{ exalt: "solar", essence: 2, warExcellency: ALL, loreExcellency: ALL },
  ...{ personalMotes: 10, peripheralMotes: 20, willpowerPoints: 5, valor: 4, valorChannels: 1 },
};
const DRAGON = { ...SOLAR, exalt: "dragon-blooded" };
const THIRD = { rules: { exaltedEdition: "third" } };

const misses = (count) => "2 ".repeat(count);
const botch = (count) => `1 ${misses(count - 1)}`;
const duel = (player, setup) =>
  new ScriptedGame({ game: "gateway", players: [player, MORTAL], firstAttacker: 0, ...setup });
const spent = ({ position }, seat = 0) => position.wallets[seat].spent;
const refusal = ({ config, position }, move, seat = 0) =>
  whyIllegal(config, position, seat, { type: "roll", ...move });
const choices = ({ config, position }, seat = 0) => legalMoves(config, position, seat);

/** Seat 0 is to defend with 7 dice against a threshold of 2. */
function defending(player, setup) {
  return duel(player, { firstAttacker: 1, ...setup }).roll(1, `7 7 7 7 7 ${misses(2)}`);
}

describe("the example in the rules", () => {
  test.each([
    [{ dice: 4 }, 2],
    [{ dice: 3 }, 2],
    [{ dice: 2, successes: 1 }, 3],
    [{ successes: 2 }, 4],
  ])("a Dragon-Blood buys %j for %i motes", (excellency, motes) => {
    const game = duel(DRAGON).roll(0, misses(7 + (excellency.dice ?? 0)), { excellency });
    expect(spent(game)).toEqual({ personalMotes: motes });
    expect(game.events[0].successes).toBe(excellency.successes ?? 0);
  });

  test("three dice and a success is over her cap", () => {
    expect(refusal(duel(DRAGON), { excellency: { dice: 3, successes: 1 } })).toBe("bad-spending");
  });

  test("with four dice, a two-die stunt and Willpower she has 13 dice and a success", () => {
    const game = duel(DRAGON).roll(0, botch(13), { excellency: { dice: 4 }, stunt: 2, willpower: "success" });
    expect(game.events[0]).toMatchObject({ successes: 1, botch: false, added: { dice: 6, successes: 1 } });
    expect(spent(game)).toEqual({ personalMotes: 2, willpowerPoints: 1 });
  });

  test("a Solar with the same traits buys 6 dice for 6 motes", () => {
    expect(spent(duel(SOLAR).roll(0, misses(13), { excellency: { dice: 6 } }))).toEqual({ personalMotes: 6 });
  });
});

describe("caps and prices", () => {
  const TRAITS = { intelligence: 5, war: 2, gateway: 1, personalMotes: 20 };

  test.each([
    ["solar", 2, 7, 7],
    ["abyssal", 2, 7, 7],
    ["infernal", 2, 7, 7],
    ["dragon-blooded", 2, 3, 3],
    ["lunar", 2, 5, 5],
    ["sidereal", 2, 2, 3],
    ["sidereal", 4, 4, 4],
    ["sidereal", 7, 7, 5],
    ["alchemical", 2, 5, 7],
    ["alchemical", 7, 5, 10],
  ])("a %s of Essence %i buys %i dice, or %i in third edition", (exalt, essence, second, third) => {
    for (const [setup, cap] of [
      [{}, second],
      [THIRD, third],
    ]) {
      const game = duel({ ...SOLAR, ...TRAITS, exalt, essence }, setup);
      expect(refusal(game, { excellency: { dice: cap + 1 } })).toBe("bad-spending");
      const price = exalt === "dragon-blooded" && setup !== THIRD ? 2 : cap;
      expect(spent(game.roll(0, misses(8 + cap), { excellency: { dice: cap } }))).toEqual({
        personalMotes: price,
      });
    }
  });

  test.each([
    ["a mortal", { exalt: "mortal", excellencyCap: 5 }, { dice: 1 }],
    ["another being, without the GM's cap", { exalt: "other" }, { dice: 1 }],
    ["dice without the First", { warExcellency: "second-third" }, { dice: 1 }],
    ["successes without the Second", { warExcellency: "first-third" }, { successes: 1 }],
    ["another trait's Excellency", { warExcellency: "none", witsExcellency: ALL }, { dice: 1 }],
  ])("nothing is bought by %s", (_, changes, excellency) => {
    expect(refusal(duel({ ...SOLAR, ...changes }), { excellency })).toBe("bad-spending");
  });

  test("the GM's cap and prices replace the book's", () => {
    const player = {
      ...SOLAR,
      exalt: "other",
      excellencyCap: 9,
      dicePrice: 3,
      successPrice: 1,
      moteDiscount: 2,
    };
    const game = duel(player).roll(0, misses(12), { excellency: { dice: 5, successes: 2 } });
    expect(spent(game)).toEqual({ personalMotes: 8 + 2 - 2 });
  });

  test.each([
    ["gateway", "intelligence", "wits"],
    ["hunting-cat", "wits", "dexterity"],
    ["guardian-gate", "intelligence", "intelligence"],
  ])("in %s a Lunar attacks with %s's Excellency, and defends with %s's", (game, attack, defence) => {
    for (const trait of ["intelligence", "wits", "dexterity"]) {
      const lunar = { ...SOLAR, exalt: "lunar", warExcellency: "none", [`${trait}Excellency`]: "first" };
      const mayBuy = (played) => refusal(played, { excellency: { dice: 3 } }) === null;
      expect([duel(lunar, { game }), defending(lunar, { game })].map(mayBuy)).toEqual([
        trait === attack,
        trait === defence,
      ]);
    }
  });
});

describe("what else is added", () => {
  test.each([
    [1, {}, 1, 0],
    [2, {}, 2, 0],
    [3, {}, 3, 0],
    [1, THIRD, 2, 0],
    [2, THIRD, 2, 1],
    [3, THIRD, 2, 2],
  ])("a stunt of %i under %j is %i dice and %i successes", (stunt, setup, dice, successes) => {
    const game = duel(MORTAL, setup).roll(0, misses(7 + dice), { stunt, line: "A feint" });
    expect([game.events[0], spent(game)]).toEqual([
      expect.objectContaining({ successes, line: "A feint" }),
      {},
    ]);
  });

  test("a Virtue gives its rating in dice, for Willpower and a channel", () => {
    const game = duel(SOLAR).roll(0, misses(11), { willpower: "valor" }).roll(1, misses(7));
    expect(spent(game)).toEqual({ willpowerPoints: 1, valorChannels: 1 });
    expect(refusal(game, { willpower: "valor" })).toBe("cannot-pay");
  });

  test("third edition has no Virtues, bought successes or rerolls", () => {
    expect(refusal(duel(SOLAR, THIRD), { willpower: "valor" })).toBe("bad-spending");
    expect(refusal(duel(SOLAR, THIRD), { excellency: { successes: 1 } })).toBe("bad-spending");
    expect(choices(duel(SOLAR, THIRD).roll(0, botch(7)))).toEqual([]);
  });

  test("personal motes go first unless the player says otherwise, and peripheral ones are told of", () => {
    const buy = (personalMotes, extras) =>
      duel({ ...SOLAR, personalMotes }).roll(0, misses(11), { excellency: { dice: 4 }, ...extras });
    const games = [buy(4), buy(1), buy(4, { peripheralFirst: true })];
    expect(games.map((game) => [spent(game), game.events[0].spentPeripheral])).toEqual([
      [{ personalMotes: 4 }, undefined],
      [{ personalMotes: 1, peripheralMotes: 3 }, true],
      [{ peripheralMotes: 4 }, true],
    ]);
    expect(
      refusal(duel({ ...SOLAR, personalMotes: 1, peripheralMotes: 2 }), { excellency: { dice: 4 } }),
    ).toBe("cannot-pay");
  });

  test.each([
    [9, 6],
    [8, 7],
    [7, 8],
  ])("double %is make %i successes of 7 8 9 10", (doubles, successes) => {
    expect(duel(MORTAL).roll(0, `7 8 9 10 ${misses(3)}`, { doubles }).events[0].successes).toBe(successes);
  });

  test("the chance of making a roll is exact", () => {
    const { config, position } = duel({ ...SOLAR, intelligence: 1, war: 0, gateway: 0 });
    const chance = (move) => chanceToMake(dueGatewayRoll(config, position), { type: "roll", ...move });
    expect(chance({})).toBe(0);
    expect(chance({ willpower: "success" })).toBeCloseTo(0.1, 12);
    // Of two dice, a 10 and any success.
    expect(chance({ stunt: 1 })).toBeCloseTo(0.01 + 2 * 0.1 * 0.3, 12);
  });
});

describe("the Third Excellency", () => {
  test.each([
    [SOLAR, 4],
    [DRAGON, 3],
  ])("saves a failed defence, and its stunt and Willpower are paid for once", (player, personalMotes) => {
    const game = defending(player).roll(0, misses(9), { stunt: 2, willpower: "success" });
    expect([choices(game), game.position.against]).toEqual([
      ["reroll", "keep"],
      [0, 0],
    ]);
    game.move(0, { type: "reroll" }, `7 ${misses(8)}`);
    expect(game.events).toMatchObject([{ successes: 2, reroll: "stands" }]);
    expect([spent(game), game.position.against]).toEqual([{ personalMotes, willpowerPoints: 1 }, [0, 0]]);
  });

  test("the better roll stands, and there is no second reroll", () => {
    const game = defending(SOLAR).roll(0, misses(7)).move(0, { type: "reroll" }, botch(7));
    expect(game.events).toMatchObject([{ reroll: "worse" }, { type: "point" }]);
    expect(game.position.next).toBe("attack");
  });

  test("keeping the roll costs nothing", () => {
    const game = defending(SOLAR).roll(0, misses(7)).move(0, { type: "keep" });
    expect([game.eventTypes, spent(game)]).toEqual([["point"], {}]);
  });

  test("it undoes a botched attack, on the defender who was named", () => {
    const game = duel(SOLAR, { game: "hunting-cat", players: [SOLAR, MORTAL, { ...MORTAL, war: 1 }] });
    game.roll(0, botch(7), { target: 2 }).move(0, { type: "reroll" }, `7 7 7 ${misses(4)}`);
    expect(game.position).toMatchObject({ next: "defence", defender: 2, threshold: 2, round: 1 });
  });

  test("it is offered after a failed punishment", () => {
    const game = duel(SOLAR, { firstAttacker: 1 }).roll(1, botch(7)).roll(0, misses(7));
    expect(game.move(0, { type: "reroll" }, `7 ${misses(6)}`).position.result).toMatchObject({ winner: 0 });
  });

  test("it is offered after a failed roll of Spirit Frog", () => {
    const game = new ScriptedGame({ game: "spirit-frog", players: [SOLAR] }).roll(0, misses(7));
    game.move(0, { type: "reroll" }, `10 10 10 7 ${misses(3)}`);
    expect([game.position.round, game.position.banked, spent(game)]).toEqual([1, 2, { personalMotes: 4 }]);
  });

  test("it is offered after a tied defence only where that gives up the Point", () => {
    const tie = (tiedDefence) =>
      choices(defending(SOLAR, { rules: { tiedDefence } }).roll(0, `7 7 ${misses(5)}`));
    expect([tie("holds"), tie("scores")]).toEqual([[], ["reroll", "keep"]]);
  });

  test.each([
    ["after an attack that only missed", () => duel(SOLAR).roll(0, misses(7))],
    ["with the First", () => defending(SOLAR).roll(0, misses(8), { excellency: { dice: 1 } })],
    ["with the Second", () => defending(SOLAR).roll(0, misses(7), { excellency: { successes: 1 } })],
    [
      "to one who can't pay",
      () => defending({ ...SOLAR, personalMotes: 1, peripheralMotes: 2 }).roll(0, misses(7)),
    ],
    ["to one who doesn't know it", () => defending({ ...SOLAR, warExcellency: "first" }).roll(0, misses(7))],
    ["to one who turned it off", () => defending(SOLAR).roll(0, misses(7), { noReroll: true })],
  ])("it isn't offered %s", (_, play) => {
    expect(choices(play())).toEqual([]);
  });

  test("the others see neither the sources of a waiting roll nor a balance", () => {
    const { config, position } = defending(SOLAR).roll(0, misses(11), {
      willpower: "valor",
      plan: { moteLimit: 9 },
    });
    const seenBy = (seat) => JSON.stringify(playerView(config.game, position, [seat]));
    expect(seenBy(0)).toMatch(/valor.*moteLimit|moteLimit.*valor/);
    expect(seenBy(1)).not.toMatch(/valor|mote/i);
  });
});

describe("the built-in player", () => {
  const GAMES = ["gateway", "hunting-cat", "guardian-gate", "spirit-frog"];
  const setupOf = (game, player) => ({ game, players: game === "spirit-frog" ? [player] : [player, MORTAL] });
  const bills = (game, player) =>
    Array.from(
      { length: 30 },
      (_, seed) =>
        rollWith(playToEnd(createConfig(setupOf(game, player)), null), seededD10(seed)).wallets[0].spent,
    );

  test.each(GAMES)("spends nothing at %s without a budget, and with one spends up to it", (game) => {
    expect(bills(game, SOLAR)).toEqual(Array(30).fill({}));
    const all = bills(game, { ...SOLAR, moteBudget: 13, willpowerBudget: 2 });
    expect(Math.max(...all.map(motesIn))).toBe(13);
    expect(Math.max(...all.map(({ willpowerPoints = 0 }) => willpowerPoints))).toBe(2);
  });

  test("takes the dice that cost it nothing, without a budget", () => {
    const { config, position } = duel({ ...SOLAR, warExcellency: "first", moteDiscount: 3 });
    expect(builtInMove(config, position, 0).excellency).toEqual({ dice: 3, successes: 0 });
  });

  test.each(GAMES)("the odds at %s count what is free or budgeted, and nothing else", (game) => {
    const chance = (player) =>
      oddsFrom(createConfig(setupOf(game, player)), null, { games: 150, rounds: 3000 }).win[0];
    const plain = chance(MORTAL);
    expect(chance(SOLAR)).toBe(plain);
    expect(chance({ ...MORTAL, moteBudget: 20 })).toBe(plain);
    expect(chance({ ...SOLAR, moteBudget: 20 })).toBeGreaterThan(plain + 0.05);
    expect(chance({ ...SOLAR, moteDiscount: 3 })).toBeGreaterThan(plain + 0.05);
  });
});
