// What every game does on the scene: floating words, sounds, the token's button and the stage's backdrop.

import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const POINT = "10 10 10 10 2 2 2 | 2 2 2 2 2";
const floated = (tab) => tab.page.evaluate(() => globalThis.sandbox.floated.map(({ x, text }) => [x, text]));
const heard = (tab) =>
  tab.page.evaluate(() =>
    globalThis.sandbox.played.map(({ src, channel }) => `${channel} ${src.split("/").at(-1)}`),
  );
/** A browser allows sounds only after a click. */
const clickBoard = (tab) => tab.page.locator("#board p").click();

test("a Point and a win float over the token, and are heard, only for those who see the game and the token @v13 @main", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", { name: "Pell", builtIn: false }], {
    firstAttacker: 0,
    private: true,
  });
  const [one, two] = await table.joinAll("player1", "player2");
  for (const tab of [one, two]) await clickBoard(tab);
  const [ilvane, pell] = ["Ilvane", "Pell"].map((name) => table.tokens(name)[0]);
  await gm.dice(POINT);
  await one.play(id, "Roll 7 dice once");
  await gm.play(id, /^Roll \d/);
  await expect.poll(() => floated(one)).toEqual([[ilvane.x + 50, "Point!"]]);
  expect(new Set(await heard(one))).toEqual(new Set(["interface dice.wav", "interface notify.wav"]));

  table.world.update(pell.uuid, { hidden: true });
  await one.more(id);
  await press(one.card(id), "Resign");
  await one.confirm();
  await expect.poll(async () => (await floated(gm)).at(-1)).toEqual([pell.x + 50, "Wins!"]);
  await one.sees(id);
  expect([(await floated(one)).length, await floated(two), await heard(two)]).toEqual([1, [], []]);
});

test("a burst of games makes one sound, a champion has a horn, and a player can turn sounds off", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await two.page.evaluate(() => game.settings.set("gateway-and-go", "sounds", false));
  for (const tab of [one, two]) await clickBoard(tab);
  await one.pauseClock();
  for (let count = 0; count < 3; count++) await gm.start("go", ["Asako", "Sumire"]);
  await gm.api("startTournament", { entrants: ["Tetsu", "Naran"].map((name) => table.uuid(name)) });
  await expect.poll(() => heard(one)).toEqual(["interface dice.wav", "interface epic-start-horn.ogg"]);
  await expect(two.card()).toContainText("Results");
  expect([await heard(two), await heard(gm)]).toEqual([[], []]);
});

test("with Dice So Nice, words float once the dice have landed, and the dice make no second sound", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Haruna", "Asako"]);
  while (
    !(await gm
      .card(id)
      .getByRole("button", { name: /^Focus/ })
      .count())
  ) {
    await gm.sees(id);
    await gm.play(
      id,
      await gm
        .card(id)
        .locator(".gg-primary")
        .evaluate((button) => button.firstChild.data),
    );
  }
  await gm.page.evaluate(() => {
    const landed = new Promise((resolve) => (globalThis.land = resolve));
    game.dice3d = { showForRoll: () => landed };
    globalThis.sandbox.floated.length = globalThis.sandbox.played.length = 0;
  });
  await gm.pauseClock();
  await press(gm.card(id), /^Focus/);
  await expect(gm.card(id)).toContainText("The dice are rolling");
  expect(await floated(gm)).toEqual([]);
  await gm.page.evaluate(() => globalThis.land());
  await expect.poll(() => floated(gm)).toContainEqual([table.tokens("Haruna")[0].x + 50, "Focus"]);
  expect(await heard(gm)).not.toContain("interface dice.wav");
});

test("a token's HUD starts a game that it has the stats for, and then opens it @v13 @main", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const one = await table.join("player1");
  await one.select("Haruna");
  await press(one.page.locator("#token-hud"), "Play Gateway or Go");
  await expect(one.window.locator(".gg-setup.gg-go option:checked").first()).toHaveText("Doji Haruna");
  await press(one.window, "Close window");
  await (await table.join("gm")).start("go", ["Haruna", "Asako"]);
  await expect(one.card()).toContainText("challenged");
  await press(one.page.locator("#token-hud"), "Play Gateway or Go");
  await expect(one.window).toContainText("Doji Haruna is challenged");
});

test("the GM's picture takes the place of the stage's scenery, unless it fails to load", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.api("showGame", await gm.start("gateway", ["Ilvane", "Orrin"]));
  const scenery = gm.window.locator(".gg-surroundings");
  await expect(scenery).toBeVisible();
  table.set("backdrop", "portraits/3.svg");
  await expect(scenery).toBeHidden();
  await expect(gm.window.locator(".gg-backdrop img")).toBeVisible();
  table.set("backdrop", "missing.png");
  await expect(scenery).toBeVisible();
});
