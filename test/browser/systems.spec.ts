import { SYSTEMS } from "../sandbox/server/casts.js";
import { expect, test } from "./support/fixtures.ts";
import { openEdit, openSpending, press } from "./support/tab.ts";

const gamesOf = (record, game) =>
  ["wins", "losses", "draws", "embarrassments"].reduce(
    (sum, key) => sum + (record?.results[game][key] ?? 0),
    0,
  );

for (const system of SYSTEMS) {
  test(`${system}: Gateway from the hotbar and a Go round from the scene, with the sidebar collapsed${system === "l5r4" ? " @v13 @main" : ""}`, async ({
    open,
  }) => {
    const table = open({ system, expanded: false, isFirstVisit: true });
    table.height = 768;
    const isL5R = system.startsWith("l5r");
    const [own, other] = isL5R ? ["Haruna", "Asako"] : ["Ilvane", "Maro"];
    const gm = await table.join("gm");
    await gm.seed(4);
    await gm.takeMacros();

    await gm.select(own, other);
    await gm.macro("Gateway");
    if (isL5R || system === "dnd5e")
      for (const seat of await gm.window.locator(".gg-place").all()) {
        await press(seat, "Competent");
        await expect(seat).toContainText("Attack");
      }
    await press(gm.window, "Begin");
    const card = gm.page.locator(".gg-window .gg-card[data-stage]");
    await press(card, /^Roll \d/);
    await expect(card).not.toHaveAttribute("data-revision", "0");
    await expect(card).not.toHaveAttribute("aria-busy");
    const type = await card
      .locator(".gg-say")
      .first()
      .evaluate((line) => {
        const { fontFamily, fontSize, letterSpacing, transitionDuration } = getComputedStyle(line);
        return [fontFamily.split(",")[0], fontSize, letterSpacing, transitionDuration];
      });
    expect(type).toEqual(["Signika", "13px", "normal", "0s"]);
    await gm.page.screenshot({ path: test.info().outputPath("gateway.png") });
    if (table.match().stage === "playing") {
      await press(card, "More");
      await press(card, "Play out");
      await gm.confirm();
    }
    await expect(card.locator(".gg-verdict")).toBeVisible();
    await table.settled();
    expect(table.matches).toHaveLength(1);
    expect([own, other].map((name) => gamesOf(table.record(name), "gateway"))).toEqual([1, 1]);
    await press(gm.window, "Close window");

    await gm.select(own, other);
    await gm.macro("Tournament");
    if (!isL5R) {
      await gm.window.getByLabel("Game").selectOption("go");
      await gm.window.getByLabel("Entrants without stats").selectOption("competent");
    }
    if (system === "dnd5e") await press(gm.window, /^Add the \d other tokens on this scene/);
    await press(gm.window, "Start round 1");
    const director = gm.page.locator(".gg-tournament");
    await director.locator(".gg-round li").first().waitFor();
    await expect
      .poll(() =>
        table.tournament().rounds[0].every(({ b, game, result }) => !b || result || table.match(game)),
      )
      .toBe(true);
    await gm.page.screenshot({ path: test.info().outputPath("tournament.png") });
    for (const { id, tournament } of table.matches.filter(({ stage }) => stage === "playing")) {
      await press(director, `The GM's tools for table ${tournament.table + 1}`);
      await director.locator(`[data-gg=playOut][data-game="${id}"]`).click();
      await gm.confirm();
      await table.settled(id);
      await expect(director).not.toHaveAttribute("aria-busy");
    }
    await expect(director.getByRole("button", { name: "Start round 2" })).toBeInViewport();
    await expect.poll(() => [own, other].map((name) => gamesOf(table.record(name), "go"))).toEqual([1, 1]);
    expect(await gm.warnings()).toEqual([]);
  });
}

for (const [how, hook] of [
  ["cancelled", () => Hooks.on("preUpdateActor", () => false)],
  ["emptied", () => Hooks.on("preUpdateActor", (_, changes) => void delete changes.flags)],
]) {
  test(`l5r5e: a write that another module has ${how} is noticed, and can be tried again`, async ({
    open,
  }) => {
    const table = open({ system: "l5r5e" });
    const gm = await table.join("gm");
    const id = await gm.page.evaluate(hook);
    await expect(gm.start("go", ["Asako", "Tetsu"])).rejects.toThrow(/did not save/);
    expect(table.record("Asako")).toBeUndefined();
    await gm.page.evaluate((veto) => Hooks.off("preUpdateActor", veto), id);
    await press(gm.card(), "Try again");
    await table.settled();
    expect(gamesOf(table.record("Asako"), "go")).toBe(1);
  });
}

test("l5r5e: a spent Void Point shows, though more were stored than the Ring", async ({ open }) => {
  const table = open({ system: "l5r5e" });
  table.world.update(table.uuid("Kenta"), { "system.void_points.value": 3 });
  const gm = await table.join("gm");
  const shown = () => gm.page.evaluate(() => game.actors.getName("Mirumoto Kenta").system.void_points.value);
  expect(await shown()).toBe(2);
  const id = await gm.start("go", ["Kenta", "Haruna"]);
  await openSpending(gm.card(id));
  await gm.card(id).getByLabel("Spend a Void Point").first().check();
  await gm.play(id, "Roll 5k3");
  await expect.poll(shown).toBe(1);
  // A refund to a sheet that has been refilled meanwhile would be hidden above the Ring.
  table.world.update(table.uuid("Kenta"), { "system.void_points.value": 2 });
  await gm.api("cancelGame", id);
  await expect.poll(() => table.record("Kenta").playing).toEqual([]);
  expect(table.actor("Kenta").system.void_points.value).toBe(2);
});

test.describe("an Ex3 character whose unlinked token differs from the sidebar actor", () => {
  async function raised(open) {
    const table = open({ system: "exaltedthird" });
    const [token] = table.tokens("Ilvane");
    table.world.update(`${token.uuid}.Actor.${token.actorId}`, { "system.abilities.war.value": 5 });
    const [gm, one] = await table.joinAll("gm", "player1");
    return { table, gm, one };
  }

  test("the seat says so, plays with either, and records on the sidebar actor", async ({ open }) => {
    const { table, gm, one } = await raised(open);
    for (const [sheet, war] of [
      ["actor", 3],
      ["token", 5],
    ]) {
      await one.target("Maro");
      await one.api("openGateway");
      await expect(one.window).toContainText("War 5 instead of 3");
      await one.window.getByLabel("Play with").selectOption(sheet);
      await openEdit(one.window);
      await expect(one.window.locator("[data-stat=war]")).toHaveValue(String(war));
      await one.page.screenshot({ path: test.info().outputPath("seat.png") });
      await press(one.window, "Begin");
      await expect(one.window).toHaveCount(0);
      expect(table.match().seats[0]).toMatchObject({ actor: table.uuid("Ilvane"), stats: { war } });
      await one.target("Maro");
    }
    const { id } = table.match();
    await gm.play(id, "Accept");
    await expect.poll(() => table.record("Ilvane")?.playing).toMatchObject([{ id }]);
    expect(table.tokens("Ilvane")[0].delta.flags).toEqual({});
  });

  test("a challenged player chooses as they accept, and can't name another's sheet", async ({ open }) => {
    const { table, gm, one } = await raised(open);
    const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0 });
    expect(await one.request({ type: "accept", card: id, seat: 0, sheet: table.uuid("Maro") })).toBe(
      "malformed",
    );
    await press(one.card(id), "Accept");
    await one.window.getByLabel("Play with").selectOption("token");
    await press(one.window, "Sit down");
    await expect(one.card(id).getByRole("button", { name: "Roll 9 dice once" })).toBeVisible();
  });
});
