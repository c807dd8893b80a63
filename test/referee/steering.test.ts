// How a GM steers a tournament, and what players who aren't at a table can do.

import { expect, test } from "vitest";
import * as queries from "../../src/referee/queries.ts";
import { isOver, placingsOf } from "../../src/tournament/schedule.ts";
import { byHand, controls, seated, underWay, withGM } from "./support/scenes.ts";
import { userId, World } from "./support/world.ts";

const guest = (name, preset, others) => ({ who: { name, stats: {} }, preset, ...others });

test.each([1, 2, 3, 4, 5])("a favoured novice wins a knockout of masters (seed %d)", async (seed) => {
  const world = new World({ seed });
  const [gm, one] = await world.joinAll("gm", "player1");
  const entrants = [..."ABC"].map((name) => guest(name, "master"));
  entrants.push(guest("Rival", "novice", { favoured: true }));
  const id = await gm.startTournament("go", [], { entrants, format: "knockout" });
  while (!isOver(world.tournament(id))) await gm.startRound(id);
  const stored = world.tournament(id);
  expect(placingsOf(stored)[0].id).toBe(stored.entrants[3].id);
  const seen = queries.requireTournament(one.tabletop, id);
  expect(JSON.stringify(seen)).not.toMatch(/"(favoured|ruled|isQuiet)":true/);
  for (const { game } of seen.rounds.flat())
    expect(() => queries.readArchivedGame(one.tabletop, seen, game)).toThrow("no-card");
});

test("against a player's character, the dice decide", async () => {
  const { world, gm } = await withGM("l5r4");
  const entrants = [{ who: world.uuid("Haruna") }, guest("Rival", "novice", { favoured: true })];
  const id = await gm.startTournament("go", [], { entrants, format: "knockout" });
  const { game, a } = world.tournament(id).rounds[0][0];
  const rival = a === world.tournament(id).entrants[1].id ? 0 : 1;
  await gm.move(game, rival, { type: "resign" });
  expect(world.tournament(id).rounds[0][0]).toMatchObject({ result: "ba"[rival], ruled: false });
});

test("a table that was ruled on unseen can't be shown, even after a correction that players are told of", async () => {
  const { world, gm } = await withGM();
  const id = await gm.startTournament("gateway", ["Ilvane", "Maro", "Abbess", "Pell"], {
    format: "knockout",
  });
  const { game, result } = world.tournament(id).rounds[0][1];
  const rule = (given) => gm.ask({ type: "rule", tournament: id, round: 0, table: 1, game, result: given });
  const show = () => gm.request({ type: "post-game", tournament: id, game });
  await rule(result === "a" ? "b" : "a");
  expect([world.tournament(id).rounds[0][1].isQuiet, await show()]).toEqual([true, "quiet-table"]);
  await gm.ask({ type: "reveal", tournament: id, round: 0 });
  await rule(result);
  expect([world.tournament(id).rounds[0][1].isQuiet, await show()]).toEqual([false, "quiet-table"]);
});

test("the successes of a hidden bonus are named to their seat's player alone", async () => {
  const { world, gm, one, two, id } = await seated();
  const act = { type: "bonus", seat: 0, bonus: { dice: 1, successes: 2 } };
  await gm.ask({ type: "intervene", card: id, act, reason: "A stone", isReasonSecret: true });
  world.dice("7 2 2 2 2 2 2 2");
  await one.move(id, 0);
  const [own, other] = [one, two].map(({ tabletop }) => queries.requireMatch(tabletop, id).recent.at(-1));
  expect([own.successes, own.secret.modifiers[0].bonus]).toMatchObject([3, act.bonus]);
  expect([other.successes, other.added, other.secret]).toEqual([3, undefined, null]);
});

test("holding back takes dice, is the owner's alone to choose, and can be dropped", async () => {
  const { world, one, two, id } = await seated();
  const holdBack = (tab, dice) => tab.request({ type: "holdBack", card: id, seat: 0, dice });
  expect([await holdBack(two, 3), await holdBack(one, 3)]).toEqual(["not-owner", null]);
  world.dice("7 7 7 7");
  await one.move(id, 0);
  expect(world.events(id)[0].faces).toHaveLength(4);
  await holdBack(one, 0);
  expect(world.match(id).seats[0].handicap).toBeUndefined();
});

test("only who holds back may let a botch pass, and the others see a punishment that failed", async () => {
  const { world, one, two, id } = await seated();
  world.dice("1 2 2 2 2 2 2");
  await one.move(id, 0);
  const spare = () =>
    two.request({
      type: "move",
      card: id,
      seat: 1,
      revision: world.match(id).revision,
      move: { type: "spare" },
    });
  expect(await spare()).not.toBeNull();
  await two.ask({ type: "holdBack", card: id, seat: 1, dice: 1 });
  expect(await spare()).toBeNull();
  expect(world.match(id).position.points).toEqual([0, 0]);
  expect(JSON.stringify(queries.readLog(one.tabletop, world.match(id)))).not.toMatch(/spare|handicap/);
});

test("a lent seat is played by its player, who gets no rights over the actor, until it is taken back", async () => {
  const { world, gm } = await withGM();
  const two = await world.join("player2");
  const id = await gm.start("gateway", byHand("Maro", "Ilvane"), { firstAttacker: 0 });
  const lend = (tab, seat, user) => tab.request({ type: "lend", card: id, seat, user });
  const player = userId("player2");
  expect([await lend(two, 0, player), await lend(gm, 1, player)]).toEqual(["gm-only", "players-seat"]);
  expect(await lend(gm, 0, player)).toBeNull();
  await two.move(id, 0);
  expect(world.actor("Maro").testUserPermission(two.user, "LIMITED")).toBe(false);
  await lend(gm, 0, undefined);
  expect(controls(world, id)[0]).toBe("built-in");
  expect(await two.request({ type: "holdBack", card: id, seat: 0, dice: 1 })).toBe("not-owner");
});

test("a seat that is lent from the pairings puts its table on a card, for that round alone", async () => {
  const { world, gm } = await withGM("l5r4");
  const one = await world.join("player1");
  const entrants = [guest("A", "novice"), guest("B", "novice")];
  const tournament = await gm.startTournament("go", [], { entrants, start: false, rounds: 2 });
  const entrant = world.tournament(tournament).entrants[0].id;
  await gm.ask({ type: "lend-seat", tournament, round: 0, user: userId("player1"), entrant });
  await gm.startRound(tournament);
  const { game } = world.table(tournament);
  const seat = world.match(game).seats.findIndex(({ lentTo }) => lentTo);
  await one.move(game, seat, { type: "resign" });
  await gm.startRound(tournament);
  expect(world.tournament(tournament).rounds[1][0].getsCard).toBe(false);
});

test("a wager on the champion is signed by the character, can be changed, and closes with the last round", async () => {
  const { world, gm, tournament, id } = await underWay();
  const one = await world.join("player1");
  const [first, second] = world.tournament(tournament).entrants.map((each) => each.id);
  const back = (entrant, wager) => one.request({ type: "back-champion", tournament, entrant, wager });
  expect([await back(first, "A fan"), await back(second, "A horse")]).toEqual([null, null]);
  expect(world.tournament(tournament).backers).toMatchObject([
    { name: "Doji Haruna", entrant: second, wager: "A horse" },
  ]);
  await gm.playOut(id);
  await gm.startRound(tournament);
  expect(await back(first, "A fan")).toBe("champion-closed");
});

test("a night refills Void Points to the Void Ring, past what each entered with", async () => {
  const { world, gm, tournament, id } = await underWay();
  await gm.playOut(id);
  world.setVoidPoints("Haruna", 0);
  await gm.ask({ type: "night", tournament });
  const { value, rank } = world.actor("Haruna").system.rings.void;
  expect([value, rank > 1]).toEqual([rank, true]);
});
