import { userId } from "../sandbox/server/world.js";
import { expect, test } from "./support/fixtures.ts";

/** Stands in for Dice So Nice. `held` dice roll until `land` is called. */
function animate(tab, manner) {
  return tab.page.evaluate((how) => {
    globalThis.shown = [];
    game.dice3d = {
      showForRoll(roll, user, synchronize, users, blind, messageId, speaker) {
        // As its "hide NPC rolls" does: only a speaker's actor that no player owns is an NPC.
        const actor = speaker && game.actors.get(speaker.actor);
        const isOwner = (each) => !each.isGM && actor.testUserPermission(each, "OWNER");
        if (how === "hides NPCs" && actor && !game.users.find(isOwner)) return Promise.resolve(false);
        globalThis.shown.push([
          roll.dice[0].results.map(({ result }) => result).join(" "),
          user.id,
          synchronize,
        ]);
        if (how === "throws") throw new Error("No WebGL");
        return how === "held"
          ? new Promise((resolve) => (globalThis.land = resolve))
          : Promise.resolve(how !== "disabled");
      },
    };
  }, manner);
}

const shown = (tab) => tab.page.evaluate(() => globalThis.shown);
const click = (tab, id) => tab.card(id).locator("[data-gg=roll]").first().click();

test("dice show once, in the roller's colours and before their result, and a hung animation holds nothing up", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const [one, two] = await table.joinAll("player1", "player2");
  await Promise.all([animate(gm, "throws"), animate(one, "held"), animate(two, "disabled")]);
  await gm.dice("7 7 2 2 2 2 2 | 7 2 2 2");
  await click(one, id);
  await expect(one.card(id)).toContainText("The dice are rolling");
  await expect(one.card(id).locator(".gg-die")).toHaveCount(0);
  await one.page.evaluate(() => globalThis.land(true));
  await expect(one.card(id).locator(".gg-die")).toHaveCount(7);

  await click(two, id);
  await expect(gm.card(id)).toContainText("Ilvane attacks");
  await expect(one.card(id).getByRole("button", { name: "Roll 7 dice once" })).toBeVisible();
  const throws = [
    ["7 7 2 2 2 2 2", userId("player1"), false],
    ["7 2 2 2", userId("player2"), false],
  ];
  expect([await shown(one), await shown(two)]).toEqual([throws, throws]);

  await table.settled(await gm.start("gateway", ["Maro", "Pell"]));
  await table.settled(await gm.start("gateway", ["Maro", "Pell"], { downtime: 5 }));
  expect(await shown(two)).toHaveLength(3);
});

for (const actorLink of [true, false]) {
  test(`"hide NPC rolls" hides the dice of an NPC's ${actorLink ? "linked" : "unlinked"} token, and not the player's`, async ({
    open,
  }) => {
    const table = open();
    const [{ uuid }] = table.tokens("Maro");
    table.world.update(uuid, { actorLink });
    const gm = await table.join("gm");
    const id = await gm.api("startGame", {
      game: "gateway",
      seats: [table.uuid("Ilvane"), uuid],
      firstAttacker: 0,
    });
    const one = await table.join("player1");
    await Promise.all([animate(gm, "quick"), animate(one, "hides NPCs")]);
    await gm.dice("2 ".repeat(40));
    await click(one, id);
    const rollers = async (tab) => (await shown(tab)).map(([, user]) => user);
    await expect.poll(() => rollers(gm)).toContain(userId("gm"));
    await one.sees(id);
    expect(await rollers(one)).toEqual([userId("player1")]);
  });
}

test("Go dice show to their owner and the GM alone", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  const [one, two] = await table.joinAll("player1", "player2");
  for (const tab of [gm, one, two]) await animate(tab, "quick");
  await click(one, id);
  for (const tab of [gm, one, two]) await expect(tab.card(id)).toContainText("against TN 5");
  expect((await Promise.all([gm, one, two].map(shown))).map(({ length }) => length)).toEqual([1, 1, 0]);
});
