import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

async function run(gm) {
  await press(gm.window, "Run the checks");
  await press(gm.window, "Copy the report");
  return gm.page.evaluate(() => globalThis.sandbox.copied);
}

async function openSelfTest(gm) {
  await gm.sidebar("Settings");
  await press(gm.page, "Configure settings");
  await press(gm.page, "Test this world");
  await gm.window.waitFor();
}

for (const system of ["exalted2e", "l5r4", "l5r5e", "custom-system-builder"]) {
  const tag = system === "exalted2e" ? " @v13 @main" : "";
  test(`the self-test passes in ${system}, and leaves the world as it was${tag}`, async ({ open }) => {
    const table = open({ system });
    const [gm] = await table.joinAll("gm", "player1");
    await openSelfTest(gm);
    const world = () =>
      JSON.stringify(Object.values(table.world.database.documents).map((each) => [...each.values()]));
    const before = world();
    await gm.window.getByLabel("Also show").selectOption({ index: 1 });
    const report = await run(gm);
    await expect(gm.window.locator(".gg-findings b")).toHaveText(Array(22).fill("Passed"));
    expect(report).toMatch(/^(gateway|go): \w+ \d \(sheet\)/m);
    expect(report).toMatch(/takenIds .* is refused[^]*heartbeat pingInterval \d+, pingTimeout \d+/);
    expect(world()).toBe(before);
  });
}

test("the self-test reports a Foundry that behaves otherwise", async ({ open }) => {
  const gm = await open().join("gm");
  await openSelfTest(gm);
  await gm.dice("3 ".repeat(500));
  expect(await run(gm)).toContain("failed dice faces of 500 dice: [3], expected [1,2,3,4,5,6,7,8,9,10]");
});

test("a self-test that was interrupted is cleaned up by the next", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const counts = () =>
    ["Actor", "ChatMessage", "JournalEntry", "Scene"].map((type) => table.world.database.all(type).length);
  const before = counts();
  await openSelfTest(gm);
  await gm.page.evaluate(() => {
    for (const { prototype } of [Actor, ChatMessage, JournalEntry, Scene])
      prototype.delete = () => new Promise(() => {});
  });
  await press(gm.window, "Run the checks");
  await expect(gm.window.locator(".gg-findings b")).toHaveCount(15, { timeout: 20_000 });
  await expect
    .poll(() => table.matches.map(({ stage }) => stage))
    .toEqual(["finished", "finished", "playing"]);
  await gm.reload();
  await openSelfTest(gm);
  await run(gm);
  expect(counts()).toEqual(before);
});
