import { expect, test } from "./support/fixtures.ts";
import { openEdit, press } from "./support/tab.ts";

test("a window that grows keeps its main button on a screen of 1366 by 768", async ({ open }) => {
  const table = open();
  table.height = 768;
  const gm = await table.join("gm");
  await gm.api("openGateway");
  await press(gm.window, /^Hunting Cat/);
  for (const [seat, label] of ["Cathak Ilvane", "Sesus Orrin", "Ragara Pell"].entries()) {
    if (seat === 2) await press(gm.window, "Add a seat");
    await gm.window.locator("[data-field=who]").nth(seat).selectOption({ label });
    await openEdit(gm.window.locator(".gg-place").nth(seat));
    await expect(gm.window.getByRole("button", { name: "Begin" })).toBeInViewport({ ratio: 1 });
  }
});

test("on a small screen, what More unfolds is brought into sight", async ({ open }) => {
  const table = open();
  table.height = 600;
  const gm = await table.join("gm");
  await gm.select("Ilvane", "Maro");
  for (const [call, label] of [
    ["openGateway", "Round limit"],
    ["openTournament", "Round limit"],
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

test("dialogs open in the browser window that they were asked for in @v13 @main", async ({
  open,
  generation,
}) => {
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
