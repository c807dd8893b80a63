import { expect, test } from "./support/fixtures.ts";
import { openSpending, press } from "./support/tab.ts";

const keysOf = (tab) => tab.page.evaluate(() => globalThis.sandbox.keys);

test("after a mouse click Space pauses the game, and arrows in a log stay there", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Kenta", "Haruna"]);
  await openSpending(gm.card(id));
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

test("a game is played by keyboard alone, and focus follows the card as it is redrawn", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("spirit-frog", ["Orrin"]);
  await gm.dice("2 ".repeat(28));
  await gm.card(id).locator("[data-gg=window]").focus();
  for (const key of ["Tab", "Tab", "Tab"]) await gm.page.keyboard.press(key);
  for (const [round, key] of ["Enter", "Space", "Enter", "Space"].entries()) {
    await expect(gm.card(id).locator("[data-gg=roll]")).toBeFocused();
    await gm.page.keyboard.press(key, { delay: 50 });
    await expect(gm.card(id)).toContainText(`Round ${round + 1}`);
  }
  await expect(gm.card(id)).toContainText("does not reach the far bank");
  await expect(gm.card(id).locator(".gg-card")).toBeFocused();

  // Enter is held down, and repeats once the next move's button has the focus.
  const held = await gm.start("spirit-frog", ["Orrin"]);
  const roll = gm.card(held).locator("[data-gg=roll]");
  await roll.focus();
  await gm.page.keyboard.down("Enter");
  await expect(gm.card(held)).toContainText("Round 1");
  await expect(gm.card(held).locator(".gg-card")).not.toHaveAttribute("aria-busy");
  await expect(roll).toBeFocused();
  await gm.page.keyboard.down("Enter");
  await gm.page.keyboard.up("Enter");
  // The referee takes a user's requests in order, so any further move would come before this one.
  await gm.start("spirit-frog", ["Ilvane"]);
  expect(table.match(held).position.round).toBe(1);
});
