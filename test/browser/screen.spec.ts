import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const tray = (tab) => tab.page.locator(".gg-tray");
const keysOf = (tab) => tab.page.evaluate(() => globalThis.sandbox.keys);

test("with the sidebar collapsed, a game's window opens for its players, and its ending reaches the tray", async ({
  open,
}) => {
  const table = open({ expanded: false });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await expect(gm.window).toContainText("Two board games");
  await expect(one.window).toHaveCount(0);

  await one.target("Orrin");
  await one.api("openGateway");
  await press(one.window, "Begin");
  await expect(one.window).toContainText("Waiting for Sesus Orrin");
  const { id } = table.match();
  expect(table.world.writes.filter(({ uuid }) => uuid === `ChatMessage.${id}`)).toEqual([]);
  await gm.dice("8 3");
  await press(two.page.locator("#chat-notifications"), "Accept");
  await expect(two.window).toContainText("Waiting for Cathak Ilvane");
  await expect(one.page.locator("#chat-notifications li.chat-message")).toHaveCount(0);

  await press(one.window, "Close window");
  await press(two.window, "More");
  await press(two.window, "Resign");
  await two.confirm();
  await expect(tray(one)).toContainText("Cathak Ilvane wins by resignation");
  await table.settled(id);
  await press(two.window, "Close window");
  await press(tray(one), /Game over: Gateway/);
  await expect(one.window.locator(".gg-verdict")).toBeVisible();
  await press(one.window, "Close window");
  for (const tab of [gm, one, two]) await expect(tab.page.locator(".gg-call")).toHaveCount(0);
});

test("with the log in sight, no window opens by itself", async ({ open }) => {
  const gm = await open().join("gm");
  await gm.start("spirit-frog", ["Orrin"]);
  await expect(tray(gm)).toContainText("Your move");
  await expect(gm.window).toHaveCount(0);
  await gm.sidebar("Actors");
  await gm.start("spirit-frog", ["Ilvane"]);
  await expect(gm.window).toContainText("Cathak Ilvane");
});

test("after a mouse click Space pauses the game, and arrows in a log stay there", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Kenta", "Haruna"]);
  const spend = gm.card(id).getByLabel("Spend a Void Point").first();
  await gm.card(id).getByText("Spend a Void Point").first().click();
  await gm.page.keyboard.press("Space");
  await expect(spend).toBeChecked();
  expect((await keysOf(gm)).paused).toBe(true);

  await gm.play(id, /^Roll \d/);
  const { revision } = table.match(id);
  await gm.page.keyboard.press("Space");
  await gm.page.keyboard.press("ArrowDown");
  expect(await keysOf(gm)).toEqual({ paused: false, pans: 1 });

  await press(gm.card(id), "Log");
  await gm.card(id).locator(".gg-log").click();
  await gm.page.keyboard.press("ArrowDown");
  await gm.page.keyboard.press("Space");
  expect(await keysOf(gm)).toEqual({ paused: true, pans: 1 });
  expect(table.match(id).revision).toBe(revision);
});

test("a GM with no scene starts a tournament, from the welcome or the hotbar", async ({ open }) => {
  const table = open({ system: "l5r4", scene: false, expanded: false });
  const gm = await table.join("gm");
  await press(gm.window, "Put the macros on my hotbar");
  await press(gm.window, "Start a tournament");
  await expect(gm.window).toContainText("2 entrants");
  await press(gm.window, "Close window");
  await press(gm.window, "Close window");
  await gm.macro("Tournament");
  await gm.window.getByLabel("Add").selectOption({ label: "Akodo Tetsu" });
  await press(gm.window, "Add to the list");
  await press(gm.window, "Start round 1");
  await expect(gm.page.locator(".gg-tournament .gg-round > li")).toHaveCount(2);
});

test("a window that grows keeps its main button on a screen of 1366 by 768", async ({ open }) => {
  const table = open();
  table.height = 768;
  const gm = await table.join("gm");
  await gm.api("openGateway");
  await press(gm.window, /^Hunting Cat/);
  for (const [seat, label] of ["Cathak Ilvane", "Sesus Orrin", "Ragara Pell"].entries()) {
    if (seat === 2) await press(gm.window, "Add a seat");
    await gm.window.locator("[data-field=who]").nth(seat).selectOption({ label });
    await expect(gm.window.locator(".gg-editor")).toHaveCount(seat + 1);
    await expect(gm.window.getByRole("button", { name: "Begin" })).toBeInViewport({ ratio: 1 });
  }
});

test("dialogs open in the browser window that they were asked for in @v13", async ({ open, generation }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"]);
  await gm.api("openGame", id);
  const detach = (card) => void foundry.applications.instances.get(`gg-game-${card}`).detachWindow();
  // v13 has the one window.
  const [host] =
    generation < 14
      ? [gm.page]
      : await Promise.all([gm.page.waitForEvent("popup"), gm.page.evaluate(detach, id)]);
  const game = host.locator(".gg-window").first();
  await press(game, "Cathak Ilvane");
  await press(host.locator(".gg-window:has(.gg-record)"), "Close window");
  await press(game, "More");
  await press(game, "Cancel the game");
  await press(host.locator(".dialog"), "Yes");
  await expect(game).toContainText("It counts for nothing");
  await gm.api("openRules");
  await expect(gm.page.locator(".gg-rules")).toBeVisible();
});

test("only those who can drag an actor are told to", async ({ open }) => {
  const [gm, one] = await open().joinAll("gm", "player1");
  for (const tab of [gm, one]) await tab.api("openGateway");
  await expect(gm.window).toContainText("drop an actor here");
  await expect(one.window).toContainText("target a token");
  await expect(one.window).not.toContainText(/drop|drag/i);
});

test("on a small screen, what More unfolds is brought into sight", async ({ open }) => {
  const table = open();
  table.height = 600;
  const gm = await table.join("gm");
  await gm.select("Ilvane", "Maro");
  for (const [call, label] of [
    ["openGateway", "Round limit"],
    ["openTournament", "Prizes"],
  ]) {
    await gm.api(call);
    await press(gm.window, "More");
    const isOnTop = (field) => {
      const { x, y, width, height } = field.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === field;
    };
    await expect.poll(() => gm.window.getByLabel(label).evaluate(isOnTop)).toBe(true);
    await press(gm.window, "Close window");
  }
});
