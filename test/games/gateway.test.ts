import { describe, expect, test } from "vitest";
import { whyIllegal } from "../../src/core/play.ts";
import { outcomeOf } from "../../src/core/position.ts";
import { isGamePoint } from "../../src/games/gateway/ending.ts";
import { builtInMove, ScriptedGame } from "../support/play.ts";

/** Two dice each way, against difficulty 1. A threshold of 1 seizes. */
const SMALL = { intelligence: 1, wits: 1, dexterity: 1, war: 1 };
const sit = (game, rules, seats = 2) =>
  new ScriptedGame({ game, rules, players: Array(seats).fill(SMALL), firstAttacker: 0 });
const SURE = { bonus: { successes: 5 } };

describe("Gateway", () => {
  test("the attacker's next Point is a game point only if it makes five and a lead of two", () => {
    const scores = ["3-0", "4-0", "4-3", "4-4", "5-4", "4-5", "0-4"];
    const gamePoints = (attacker) =>
      scores.filter((score) => isGamePoint({ attacker, points: score.split("-").map(Number) }));
    expect([gamePoints(0), gamePoints(1)]).toEqual([
      ["4-0", "4-3", "5-4"],
      ["4-5", "0-4"],
    ]);
  });

  test("the worked example", () => {
    const players = [
      { intelligence: 3, wits: 3, war: 3, gateway: 1 },
      { intelligence: 4, wits: 2, war: 2 },
    ];
    const game = new ScriptedGame({ game: "gateway", players }, "8 3");
    expect(game.roll(0, "10 9 7 7 4 2 1").position.threshold).toBe(3);
    expect(game.roll(1, "8 7 3 1").position.against).toEqual([0, 1]);
    expect(game.roll(0, "8 6 5 5 3 2 1").roll(1, "10 7 2").eventTypes).toEqual(["defence", "seize"]);
    game.roll(1, "6 5 3 1 1").roll(0, "7 6 4 4 3 2 1");
    expect(game.position.result).toEqual({ ending: "win", winner: 0, how: "punish" });
    expect(game.config.game.minutesPerRound * game.position.round).toBe(45);
  });

  test.each([
    [[4, 3], "win"],
    [[4, 4], undefined],
    [[5, 4], "win"],
    [[4, 5], "draw"],
  ])("a Point from %j ends as %s", (points, ending) => {
    const game = sit("gateway").at({ points, against: points.toReversed() });
    expect(game.roll(0, "2", SURE).roll(1, "2").position.result?.ending).toBe(ending);
  });

  test.each([
    ["holds", "7 7", "7 2", 0],
    ["scores", "7 7", "7 2", 1],
    ["scores", "7 2", "2 2", 1],
    ["scores", "2 2", "2 2", 0],
  ])("with tiedDefence %s, %s met by %s scores %i", (tiedDefence, attack, defence, points) => {
    expect(sit("gateway", { tiedDefence }).roll(0, attack).roll(1, defence).position.points[0]).toBe(points);
  });

  test("a double botch ends the game or plays on, and both keep it either way", () => {
    const [ends, playsOn] = ["ends", "plays-on"].map(
      (doubleBotch) => sit("gateway", { doubleBotch }).roll(0, "1 2").roll(1, "1 2").position,
    );
    expect(ends).toMatchObject({ result: { ending: "embarrassment", winner: null }, embarrassments: [1, 1] });
    expect(playsOn).toMatchObject({ result: null, next: "defence", embarrassments: [1, 1] });
  });

  test("an unpunished botch stands as a failed roll", () => {
    expect(sit("gateway").roll(0, "1 2").roll(1, "2 2").roll(1, "7 2").eventTypes).toContain("seize");
    expect(sit("gateway").roll(0, "2 2").roll(1, "1 2").roll(0, "2 2").position.points).toEqual([1, 0]);
  });

  test("the thousandth round adjourns the game as a draw", () => {
    const { result } = sit("gateway").at({ round: 999 }).roll(0, "2 2").roll(1, "2 2").position;
    expect(result).toMatchObject({ ending: "draw", how: "adjournment" });
  });
});

test("in Guardian Gate the attack always passes, and nobody seizes", () => {
  const game = sit("guardian-gate").roll(0, "2 2").roll(1, "10 10");
  expect([game.eventTypes, game.position.attacker]).toEqual([["defence"], 1]);
  expect(game.roll(1, "10 10").roll(0, "2 2").position).toMatchObject({ attacker: 0, points: [0, 1] });
});

describe("Hunting Cat", () => {
  const cat = (seats) => sit("hunting-cat", {}, seats);

  test("the attacker must name a defender who is still in", () => {
    const { config, position } = cat(4).at({ exits: [null, null, "points", null] });
    const reasons = [undefined, 0, 2, 3].map((target) =>
      whyIllegal(config, position, 0, { type: "roll", target }),
    );
    expect(reasons).toEqual(["bad-target", "bad-target", "bad-target", null]);
  });

  test("five Points from anyone put a player out, and the last one in wins without a lead", () => {
    const game = cat(3).at({ against: [4, 4, 4] });
    expect(game.roll(0, "2", { ...SURE, target: 2 }).roll(2, "2").position.exits).toEqual([
      null,
      null,
      "points",
    ]);
    expect(game.roll(0, "2", SURE).roll(1, "2").position.result).toMatchObject({ winner: 0 });
  });

  test("a punished botcher is out, and the punisher attacks", () => {
    expect(cat(3).roll(0, "1 2", { target: 2 }).roll(2, "7 2").position).toMatchObject({
      exits: ["punish", null, null],
      attacker: 2,
    });
  });

  test("a double botch puts both out: one left wins, and several roll off", () => {
    const three = cat(3).roll(0, "1 2", { target: 1 }).roll(1, "1 2").position;
    expect([0, 1, 2].map((seat) => outcomeOf(three, seat))).toEqual([
      "embarrassment",
      "embarrassment",
      "win",
    ]);
    expect(cat(4).roll(0, "1 2", { target: 1 }).roll(1, "1 2 | 3 9").position).toMatchObject({
      attacker: 3,
      result: null,
    });
  });

  test("a bystander who resigns leaves the exchange as it is", () => {
    const { position } = cat(3).roll(0, "7 7", { target: 1 }).move(2, { type: "resign" });
    expect(position).toMatchObject({ next: "defence", threshold: 1, result: null });
  });

  test("the built-in player breaks ties round the table from its own seat", () => {
    const targets = [0, 1, 2].map((attacker) => {
      const { config, position } = cat(3).at({ attacker });
      return builtInMove(config, position, attacker).target;
    });
    expect(targets).toEqual([1, 2, 0]);
  });
});

test("the built-in hunter names whoever has most War left after their Points against", () => {
  const players = [1, 2, 4, 3].map((war) => ({ ...SMALL, war }));
  const { config, position } = new ScriptedGame({ game: "hunting-cat", players, firstAttacker: 0 }).at({
    against: [0, 0, 2, 0],
  });
  expect(builtInMove(config, position, 0).target).toBe(3);
});
