import { expect, test } from "vitest";
import { cardOf, controls, withGM } from "./support/scenes.ts";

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
  expect(await gm.request({ type: "rematch", of })).toBe("rematch-exists");
  await gm.ask({ type: "cancel", card: id });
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
  async function warIn() {
    const card = await gm.ask({ type: "rematch", of: id });
    await gm.playOut(card);
    return world.match(card).seats[0].stats.war;
  }
  expect(await warIn()).toBe(5);
  world.update(token.uuid, { actorLink: true });
  expect(await warIn()).toBe(3);
});
