import { expect, test } from "vitest";
import { readNotice } from "../../src/referee/notices.ts";
import { allowWrites, failWrites } from "./support/faults.ts";
import { seated, withGM } from "./support/scenes.ts";
import { userId } from "./support/world.ts";

const POINT = "10 10 8 8 7 2 2 | 7 2 2 2 2 2 2 2 2 2";
const byHand = (...names) => names.map((name) => ({ name, builtIn: false }));
const controls = (world, id) => world.match(id).seats.map(({ control }) => control);
const cardOf = (world, id) => world.find(`ChatMessage.${id}`);
const endingLines = (world) => world.tabletop.messages().filter((each) => readNotice(each)?.kind === "ended");
const talk = (world) => world.create("ChatMessage", { author: userId("player2"), content: "Tea?" });
const step = (tab, card, until) =>
  tab.request({ type: "step", card, until, revision: tab.world.match(card).revision });

test("a title, stakes and a round limit are tidied and kept, and bad ones are refused by name", async () => {
  const { world, gm } = await withGM();
  const terms = { title: "  The salon\n game ", stakes: "A <horse>", roundLimit: 12 };
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], terms);
  expect(world.match(id)).toMatchObject({ ...terms, title: "The salon game" });
  for (const [options, code, what] of [
    [{ title: "x".repeat(81) }, "line-too-long", "title"],
    [{ stakes: "x".repeat(1e6) }, "line-too-long", "stakes"],
    ...[0, 1001, 2.5].map((roundLimit) => [{ roundLimit }, "bad-whole", "roundLimit"]),
  ])
    await expect(gm.start("gateway", ["Ilvane", "Orrin"], options)).rejects.toMatchObject({
      code,
      data: { what },
    });
  await expect(gm.start("spirit-frog", ["Orrin"], { roundLimit: 2 })).rejects.toMatchObject({
    code: "no-round-limit",
  });
});

test("the GM steps through NPCs' game by a move or a Point, and each step is one take-back", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Maro", "Pell"), { firstAttacker: 0 });
  const one = await world.join("player1");
  expect(await step(one, id, "move")).toBe("gm-only");
  world.dice("7 7 2 2 2 2 2 2 2 2");
  await step(gm, id, "move");
  expect(world.match(id).position).toMatchObject({ round: 1, next: "defence" });
  world.dice("7 2 2 2 2 2 | 10 10 10 10 2 2 2 2 2 2 | 7 2 2 2 2 2");
  await step(gm, id, "point");
  expect(world.match(id).position).toMatchObject({ round: 2, next: "attack", against: [0, 1] });
  expect(controls(world, id)).toEqual(["player", "player"]);
  expect(await gm.request({ type: "step", card: id, until: "move", revision: 1 })).toBe("stale");
  await gm.takeBack(id);
  expect(world.match(id).position).toMatchObject({ round: 1, next: "defence" });
  expect(await step(gm, await gm.start("gateway", ["Orrin", "Abbess"], { firstAttacker: 0 }), "move")).toBe(
    "not-npcs",
  );
});

test("an onlooker backs one player until the first Point, and a player or an outsider never does", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Ilvane", "Maro"), { firstAttacker: 0 });
  const secret = await gm.start("gateway", ["Ilvane", "Pell"], { firstAttacker: 0, private: true });
  const [one, two] = await world.joinAll("player1", "player2");
  const back = (tab, options) => tab.request({ type: "back", card: id, seat: 0, ...options });
  expect(await back(one)).toBe("not-onlooker");
  expect(await back(two, { card: secret })).toBe("no-card");
  expect(await back(two, { seat: 2 })).toBe("malformed");
  expect(await back(two, { wager: "x".repeat(121) })).toBe("line-too-long");
  await back(two, { seat: 1 });
  world.dice(POINT);
  await gm.move(id, 0);
  await back(two, { wager: " a jar of wine " });
  await gm.move(id, 1);
  expect(await back(two, { seat: 1 })).toBe("backing-closed");
  expect(world.match(id).backers).toMatchObject([
    { user: userId("player2"), seat: 0, wager: "a jar of wine" },
  ]);
});

test("in Go, backing closes at the first Focus", async () => {
  const { world, gm } = await withGM("l5r4");
  const id = await gm.start("go", byHand("Tetsu", "Jin"));
  const two = await world.join("player2");
  const back = () => two.request({ type: "back", card: id, seat: 0 });
  while (!world.match(id).recent.some(({ type }) => type === "focus")) {
    expect(await back()).toBeNull();
    expect(await step(gm, id, "move")).toBeNull();
  }
  expect(await back()).toBe("backing-closed");
});

test("a game that ends up the log gets one line, for its own readers, which a take-back removes", async () => {
  const { world, gm } = await withGM();
  await gm.playOut(await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 }));
  expect(endingLines(world)).toEqual([]);
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0, private: true });
  talk(world);
  await gm.playOut(id);
  await gm.ask({ type: "retry", card: id });
  expect(endingLines(world).map(({ whisper }) => whisper)).toEqual([cardOf(world, id).whisper]);
  await gm.takeBack(id);
  expect(endingLines(world)).toEqual([]);
});

test("a take-back leaves each seat with whoever plays it, and the built-in player waits for the GM", async () => {
  const { world, gm, one, id } = await seated();
  const control = (tab, seat, to) => tab.ask({ type: "control", card: id, seat, control: to });
  await gm.playOut(id);
  await gm.takeBack(id);
  expect(controls(world, id)).toEqual(["player", "player"]);

  await control(gm, 1, "built-in");
  world.dice("7 7 2 2 2 2 2 | 7 2 2 2");
  await one.move(id, 0);
  await control(gm, 1, "player");
  await gm.takeBack(id);
  expect(controls(world, id)).toEqual(["player", "player"]);
  expect(await step(gm, id, "player")).toBe("stale");

  world.dice("7 7 2 2 2 2 2");
  await control(one, 0, "built-in");
  await gm.takeBack(id);
  expect([controls(world, id), world.match(id).position.next]).toEqual([["built-in", "player"], "attack"]);
  world.dice("7 7 2 2 2 2 2");
  await step(gm, id, "player");
  expect(world.match(id).position.next).toBe("defence");
});

test("a game that the GM sets up for one player goes on without the GM, unless it has the GM's own terms", async () => {
  const { world, gm } = await withGM();
  const plain = await gm.start("spirit-frog", ["Orrin"]);
  const handicapped = await gm.start("spirit-frog", [{ name: "Orrin", bonus: { dice: -1 } }]);
  const shared = await gm.start("gateway", ["Orrin", "Ilvane"], { firstAttacker: 0 });
  const two = await world.join("player2");
  gm.close();
  const roll = (card) => two.request({ type: "move", card, seat: 0, revision: 0, move: { type: "roll" } });
  expect([await roll(plain), await roll(handicapped), await roll(shared)]).toEqual([
    null,
    "author-away",
    "no-gm",
  ]);
});

test("a card says that settling has failed only when it has", async () => {
  const { world, gm, id } = await seated();
  await gm.playOut(id);
  expect(world.match(id).settleFailed).toBeUndefined();
  await gm.takeBack(id);
  failWrites(world, world.uuid("Orrin"));
  expect(await gm.request({ type: "play-out", card: id })).toBe("write-failed");
  expect(world.match(id)).toMatchObject({ settled: false, settleFailed: true });
  allowWrites(world);
  await gm.takeBack(id);
  expect(world.match(id).settleFailed).toBeUndefined();
});

test("a card is posted with all that needs no actor, and changed only after the actors are", async () => {
  const { world, gm } = await withGM();
  const writesOf = async (started) => {
    world.network.writes.length = 0;
    await started();
    return world.network.writes.map(({ action, uuid }) => `${action} ${uuid.split(".")[0]}`);
  };
  const guest = { name: "A monk", stats: { intelligence: 3, lore: 3 } };
  expect(
    await writesOf(() => gm.ask({ type: "start", game: "spirit-frog", seats: [{ who: guest }] })),
  ).toEqual(["create ChatMessage"]);
  expect(await writesOf(() => gm.start("spirit-frog", ["Abbess"], { downtime: 3 }))).toEqual([
    "create ChatMessage",
    "update Actor",
    "update ChatMessage",
  ]);
});

test("a rematch is a new challenge on the same terms, which only a player or the GM can ask for", async () => {
  const { world, gm } = await withGM();
  const seats = ["Ilvane", { name: "Maro", bonus: { dice: -2 } }];
  const of = await gm.start("gateway", seats, { private: true, stakes: "A horse" });
  const [one, two] = await world.joinAll("player1", "player2");
  expect(await one.request({ type: "rematch", of })).toBe("stale");
  await gm.playOut(of);
  expect(await two.request({ type: "rematch", of })).toBe("no-seat");
  const id = await one.ask({ type: "rematch", of });
  expect(world.match(id)).toMatchObject({ stage: "challenge", stakes: "A horse" });
  expect([controls(world, id), cardOf(world, id).whisper]).toEqual([
    ["player", "built-in"],
    cardOf(world, of).whisper,
  ]);
  expect(world.match(id).seats[1].bonus).toEqual({});
  expect(world.match(await gm.ask({ type: "rematch", of })).seats[1].bonus).toEqual({ dice: -2 });
});

test.each(["online", "away"])(
  "in a GM's rematch, a guest stays with their player, who is %s",
  async (where) => {
    const { world, gm } = await withGM();
    const one = await world.join("player1");
    const guest = { name: "A monk", stats: { intelligence: 3, wits: 3, war: 2 } };
    const of = await one.ask({
      type: "start",
      game: "gateway",
      seats: [{ who: guest }, { who: world.uuid("Orrin") }],
      private: true,
    });
    await gm.ask({ type: "accept", card: of, seat: 1 });
    await gm.playOut(of);
    if (where === "away") one.close();
    const id = await gm.ask({ type: "rematch", of });
    expect(world.match(id).seats[0]).toMatchObject({
      user: one.user.id,
      accepted: where === "away",
      control: "player",
    });
    expect(cardOf(world, id).whisper).toContain(one.user.id);
  },
);

test("a rematch keeps the token's sheet that was chosen, while that token is there", async () => {
  const { world, gm } = await withGM("exalted2e");
  const [token] = world.tokens("Ilvane");
  world.update(token.uuid, { actorLink: false });
  world.update(token.actor.uuid, { "system.abilities.war.value": 5 });
  const id = await gm.start("gateway", [{ name: "Ilvane", sheet: token.actor.uuid }, "Maro"]);
  await gm.playOut(id);
  const warIn = async () => world.match(await gm.ask({ type: "rematch", of: id })).seats[0].stats.war;
  expect(await warIn()).toBe(5);
  world.update(token.uuid, { actorLink: true });
  expect(await warIn()).toBe(3);
});

test("a guest's stat that is out of range is refused by name", async () => {
  const { world, gm } = await withGM("exalted2e");
  const seats = [21, 2].map((war) => ({ who: { name: "Guest", stats: { intelligence: 2, wits: 2, war } } }));
  const sent = gm.send({ type: "start", game: "gateway", seats });
  await world.idle();
  expect(sent.refusal).toMatchObject({ code: "bad-stat", data: { stat: "war", value: "21" } });
});

test("a token's record takes nothing from its base actor's", async () => {
  const { world, gm } = await withGM("exalted2e");
  const [token] = world.tokens("Cadet");
  await gm.start("gateway", [token.uuid, "Maro"]);
  const own = world.record(token.actor.uuid);
  const tally = { ...own.others, wins: 3 };
  world.update(token.baseActor.uuid, {
    "flags.gateway-and-go.record": {
      training: { war: { filledAt: 4 } },
      foldedPrivate: { results: { gateway: tally }, hours: {}, opponents: [], others: tally },
    },
  });
  expect(world.record(token.actor.uuid)).toEqual(own);
});
