import { expect, test } from "vitest";
import { eventView } from "../../src/core/events.ts";
import { legalMoves, playerView, whyIllegal } from "../../src/core/play.ts";
import { woundLevel } from "../../src/games/go/endgame.ts";

import { builtInMove, ScriptedGame } from "../support/play.ts";

/** Every roll is 1k1, and doesn't explode. */
const SMALL = { awareness: 1, willpower: 1, intelligence: 1, void: 1, go: 0 };
const pick = (choice) => ({ type: "pick", choice });
const learn = (...facts) => ({ type: "learn", facts });
const PASS = { type: "pass" };

function middleGame(stats = {}, rules = {}) {
  const game = new ScriptedGame({ game: "go", players: [{ ...SMALL, ...stats }, SMALL], rules });
  return game.roll(0, "6").roll(1, "5").move(0, pick("void")).move(1, pick("void"));
}
const endgame = (rules) => middleGame({}, rules).move(0, PASS).move(1, PASS);

test("the worked example", () => {
  const x = { awareness: 3, willpower: 2, intelligence: 3, void: 2, go: 3, voidPoints: 1 };
  const y = { awareness: 2, willpower: 3, intelligence: 2, void: 2, go: 2 };
  const game = new ScriptedGame({ game: "go", players: [x, y] })
    .roll(0, "10 8 4 3 2 1 | 6")
    .roll(1, "7 5 2 1");
  expect(game.position.seats.map(({ opening, secret }) => [opening, secret.factsToBuy])).toEqual([
    [28, 4],
    [12, 1],
  ]);
  game.move(0, learn("willpower", "void", "awareness", "intelligence")).move(1, learn("willpower"));
  game.move(0, pick("void")).move(1, pick("willpower"));
  game.focus(0, "9 6 3 2 1").focus(1, "8 5 3 1").focus(0, "9 8 4 2 1").move(1, PASS);
  expect(game.position.tn).toBe(20);
  expect(game.focus(0, "8 6 3 2 1").position).toMatchObject({
    phase: "endgame",
    tn: 20,
    wallets: [{ left: { voidPoints: 0 } }, {}],
  });
  const { seats, result } = game.roll(0, "9 6 4 3 2 1").roll(1, "10 7 3 1 | 5").position;
  expect(seats.map(({ endgame: total, wounds }) => [total, wounds])).toEqual([
    [34, { taken: 7, level: 1 }],
    [27, { taken: 14, level: 3 }],
  ]);
  expect(result).toEqual({ ending: "win", winner: 0, how: "wounds", margin: "clear" });
});

test("with Intelligence 3, Wound Levels change where the rules say", () => {
  expect([0, 6, 7, 42, 43, 57, 58].map((wounds) => woundLevel(wounds, 3))).toEqual([0, 0, 1, 6, 7, 7, 8]);
});

test("equal openings are rolled off", () => {
  const game = new ScriptedGame({ game: "go", players: [SMALL, SMALL] })
    .roll(0, "6")
    .roll(1, "6")
    .move(0, pick("void"));
  expect(game.move(1, pick("void"), "2 9").position.option).toBe(1);
});

test("a player who passed may Focus later, and one with nothing left is forced to Pass", () => {
  const game = middleGame().move(0, PASS).focus(1, "9");
  expect(legalMoves(game.config, game.position, 0)).toEqual(["focus", "pass"]);
  expect(game.focus(0, "10").events.at(-1)).toMatchObject({ type: "pass", seat: 1, forced: true });
  expect(game.position).toMatchObject({ phase: "endgame", tn: 15 });
});

test("declining to spend a Void Point is an unforced Pass, and one Point can't pay twice", () => {
  const game = middleGame({ voidPoints: 1 }).focus(0, "9").move(1, PASS);
  expect(whyIllegal(game.config, game.position, 0, { type: "focus", void: true })).toBe("cannot-pay");
  expect(game.move(0, PASS).events[0].forced).toBe(false);
});

test("a Void Point and a technique's bonuses join any roll", () => {
  const game = new ScriptedGame({ game: "go", players: [{ ...SMALL, voidPoints: 1 }, SMALL] });
  game.roll(0, "9 8 7 1 1", { void: true, bonus: { dice: 3, kept: 1, flat: -2, raises: 1 } });
  expect([game.position.seats[0].opening, game.position.wallets[0].spent]).toEqual([27, { voidPoints: 1 }]);
});

test.each([
  ["draw", "5", "4", 0],
  ["draw", "4", "3", null],
  ["draw", "6", "7", null],
  ["higher-total", "4", "3", 0],
  ["higher-total", "6", "7", 1],
  ["higher-total", "6", "6", null],
])("with goTie %s, Endgames of %s and %s at TN 5 are won by %s", (goTie, a, b, winner) => {
  expect(endgame({ goTie }).roll(0, a).roll(1, b).position.result.winner).toBe(winner);
});

test("an opponent's view has totals, and no dice, fact or early pick", () => {
  const game = new ScriptedGame({ game: "go", players: [SMALL, SMALL] }).roll(0, "10");
  expect(eventView(game.events[0], [1])).toEqual({
    type: "opening",
    seat: 0,
    round: 0,
    tn: 5,
    total: 10,
    secret: null,
  });
  game.move(0, learn("willpower")).move(0, pick("awareness"));
  expect(JSON.stringify([playerView(game.config.game, game.position, [1]), game.events])).not.toMatch(
    /awareness|willpower/,
  );
});

test("the built-in player learns the three Choices first, and picks the lowest with an unknown as 2.5", () => {
  const picks = [2, 3].map((willpower) => {
    const game = new ScriptedGame({ game: "go", players: [SMALL, { ...SMALL, willpower }] }).roll(0, "10");
    expect(builtInMove(game.config, game.position, 0)).toEqual(learn("willpower"));
    return builtInMove(game.config, game.move(0, learn("willpower")).position, 0).choice;
  });
  expect(picks).toEqual(["willpower", "void"]);
});

test("the built-in player keeps its last Void Point for the Endgame, and buys Focuses with the rest", () => {
  const moves = [1, 2].map((voidPoints) => {
    const { config, position } = middleGame({ voidPoints }).focus(0, "9").move(1, PASS);
    return [position, { ...position, phase: "endgame" }].map((each) => builtInMove(config, each, 0));
  });
  const last = { type: "roll", void: true };
  expect(moves).toEqual([
    [PASS, last],
    [{ type: "focus" }, last],
  ]);
});

test("a player's view has their own Void Points, and not their opponent's", () => {
  const { config, position } = middleGame({ voidPoints: 1 });
  expect([0, 1].map((seat) => playerView(config.game, position, [seat]).wallets[0].left)).toEqual([
    { voidPoints: 1 },
    {},
  ]);
});
