// Two worlds that differ only in a secret look the same to a player, through every query that ui/ and the API have.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { orRefusal, Refusal } from "../../src/core/refusal.ts";
import * as queries from "../../src/referee/queries.ts";
import { samples } from "../support/samples.ts";
import { failWrites } from "./support/faults.ts";
import { byHand, cardOf, withGM } from "./support/scenes.ts";
import { userId, World } from "./support/world.ts";

/** All that a user can be shown. Ids and times are random, so each is replaced by the order in which it first appears. */
function seenBy({ tabletop, world }) {
  const read = (query) => {
    const value = orRefusal(query);
    return value instanceof Refusal ? [] : [value];
  };
  const games = world.all("ChatMessage").flatMap(({ id }) =>
    read(() => {
      const match = queries.requireMatch(tabletop, id);
      return {
        summary: queries.summarizeGame(tabletop, match),
        shown: [match.recent, match.chances, match.swing, match.watchers],
        position: queries.visiblePosition(tabletop, match),
        // An entry without events draws nothing.
        log: queries
          .readLog(tabletop, match)
          .filter(({ events, undoes }) => events.length > 0 || undoes !== null),
        rivalry: queries.findRivalry(tabletop, match),
      };
    }),
  );
  const tournaments = queries.allTournaments(tabletop).map((tournament) => ({
    summary: queries.summarizeTournament(tabletop, tournament),
    logs: tournament.rounds
      .flat()
      .map(({ game }) => read(() => queries.readArchivedGame(tabletop, tournament, game).events)),
  }));
  const records = world.all("Actor").flatMap((actor) => read(() => queries.summarizeRecord(tabletop, actor)));
  const order = new Map();
  const rename = (id) => (order.has(id) || order.set(id, order.size), `#${order.get(id)}`);
  const text = JSON.stringify({ games, tournaments, records }, (key, value) => (key === "at" ? 0 : value));
  return JSON.parse(text.replace(/(?<=[".])[A-Za-z0-9]{16}(?="[^:])/g, rename));
}

const observe = (world, ...names) =>
  names.forEach((name) => world.update(world.uuid(name), { "ownership.default": 2 }));
const resign = (gm, id, seat) => gm.move(id, seat, { type: "resign" });

/** Each plays out a story in which the secret is one thing or another. The dice are the same until they are the secret. */
const SECRETS = {
  async "the results of a round's tables without a card"(world, gm, secret) {
    observe(world, "Maro", "Pell");
    const id = await gm.startTournament("gateway", ["Ilvane", "Maro", "Abbess", "Pell"], {
      start: false,
      roundLimit: 1,
    });
    world.dice(
      secret
        ? "9 1 | 10 10 10 10 10 10 10 10 10 10 | 2 2 2 2 2 2"
        : "1 9 | 10 10 10 10 | 2 2 2 2 2 2 2 2 2 2",
    );
    world.dice("9 1");
    await gm.startRound(id);
    return world.tournament(id).rounds[0].map(({ result }) => result);
  },
  async "who is behind a mask"(world, gm, secret) {
    const [maro, pell] = ["Maro", "Pell"].map((name) => world.tokens(name)[0]);
    world.update(pell.baseActor.uuid, { system: maro.baseActor.system });
    const play = (token) => gm.start("gateway", byHand("Ilvane", token.uuid), { firstAttacker: 0 });
    await resign(gm, await play(maro), 1);
    const masked = secret ? maro : pell;
    world.update(masked.uuid, { name: "Masked Stranger" });
    await resign(gm, await play(masked), 0);
    await play(masked);
    return masked.name + masked.uuid;
  },
  async "a private game"(world, gm, secret) {
    observe(world, "Maro");
    if (secret) await gm.start("gateway", ["Orrin", "Maro"], { private: true }).then((id) => gm.playOut(id));
    world.clearLog();
    return secret;
  },
  async "the GM's hidden reason"(world, gm, secret) {
    const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
    const act = { type: "point", against: 0, change: 1 };
    await gm.ask({
      type: "intervene",
      card: id,
      act,
      reason: secret ? "A bribe" : "",
      isReasonSecret: secret,
    });
    return world.events(id);
  },
  async "an opponent's dice in Go"(world, gm, secret) {
    const stats = { awareness: 2, willpower: secret ? 2 : 4, intelligence: 2, void: 2, go: 1 };
    const seats = [
      { who: { name: "A", stats }, builtIn: false },
      { who: { name: "B", stats }, builtIn: false },
    ];
    const id = await gm.ask({ type: "start", game: "go", seats });
    world.dice(secret ? "9 1 1" : "5 5 2");
    await gm.move(id, 0);
    return world.events(id);
  },
  async "an opponent's Endgame"(world, gm, secret) {
    const stats = { awareness: 2, willpower: 2, intelligence: 2, void: 2, go: 1 };
    const seats = ["A", "B"].map((name) => ({ who: { name, stats }, builtIn: false }));
    const id = await gm.ask({ type: "start", game: "go", seats });
    world.dice("1 ".repeat(6));
    for (const move of [{ type: "roll" }, { type: "pick", choice: "void" }])
      for (const seat of [0, 1]) await gm.move(id, seat, move);
    while (world.match(id).position.phase !== "endgame")
      await gm.move(id, world.match(id).position.option, { type: "pass" });
    world.dice(secret ? "9 9 9" : "2 2 2");
    await gm.move(id, 0);
    return world.match(id).position.seats[0].endgame;
  },
  async "a quiet hand"(world, gm, secret) {
    const id = await gm.start("gateway", byHand("Orrin", "Maro"), { firstAttacker: 0 });
    const act = { type: "bonus", seat: 0, bonus: { dice: 2 } };
    if (secret) await gm.ask({ type: "intervene", card: id, act, reason: "A stone", isReasonSecret: true });
    return world.match(id).seats[0].quietBonus;
  },
  async "holding back"(world, gm, secret) {
    const id = await gm.start("gateway", byHand("Orrin", "Maro"), { firstAttacker: 0 });
    if (secret) await gm.ask({ type: "holdBack", card: id, seat: 0, dice: 3 });
    return world.match(id).seats[0].handicap;
  },
  async "whether the dice or a favour decided a table of NPCs"(world, gm, secret) {
    observe(world, "Maro", "Pell");
    const entrants = ["Maro", "Pell"].map((name, index) => ({
      who: world.uuid(name),
      favoured: secret && !index,
    }));
    const id = await gm.startTournament("gateway", [], {
      entrants,
      start: false,
      format: "knockout",
      roundLimit: 1,
    });
    // Whoever attacks first scores or doesn't, so that the dice give the game to Maro only in the honest world.
    world.dice(
      secret ? `1 9 | ${"10 ".repeat(3)} ${"2 ".repeat(20)}` : `9 1 | ${"10 ".repeat(3)} ${"2 ".repeat(20)}`,
    );
    await gm.startRound(id);
    return world.tournament(id).rounds[0][0].ruled;
  },
  async "a draft"(world, gm, secret) {
    return secret && gm.startTournament("gateway", ["Ilvane", "Maro"], { start: false });
  },
};

describe.each(Object.entries(SECRETS))("%s", (_, play) => {
  test("makes no difference to what a player is shown", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const [stored, views] = [[], []];
        for (const secret of [true, false]) {
          const world = new World({ seed });
          stored.push(await play(world, await world.join("gm"), secret));
          views.push(seenBy(await world.join("player1")));
        }
        expect(stored[0]).not.toEqual(stored[1]);
        expect(views[0]).toEqual(views[1]);
      }),
      { numRuns: samples(2, 20) },
    ));
});

test("a failed save tells a player nothing of an NPC, and tells the GM", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Ilvane", "Maro"));
  failWrites(world, world.uuid("Maro"));
  const one = await world.join("player1");
  await expect(one.move(id, 0, { type: "resign" })).rejects.toMatchObject({ code: "npc-failed", data: {} });
  expect(world.reported).toMatchObject([{ code: "write-failed" }]);
});

test("an open private game follows who is a GM", async () => {
  const { world, gm } = await withGM();
  world.setRole("gm2", false);
  const second = await world.join("gm2");
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { private: true });
  const readers = async () => (await world.idle(), cardOf(world, id).whisper.toSorted());
  expect(queries.findMatch(second.tabletop, id)).toBeNull();
  world.setRole("gm2", true);
  expect(await readers()).toEqual(["gm", "gm2", "player1"].map(userId));
  world.setRole("gm", false);
  expect(await readers()).toEqual(["gm2", "player1"].map(userId));
  expect([cardOf(world, id).author, orRefusal(() => queries.readCard(gm.tabletop, id)).code]).toEqual([
    second.user,
    "no-card",
  ]);
});
