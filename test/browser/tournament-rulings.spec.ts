import { begin, direct, director, idle, row, rule } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

test("nothing ends a live game or the event without asking, and a ruling is told to its players", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, ["Haruna", "Kenta"], { rounds: 3 });
  const one = await table.join("player1");
  const game = table.match().id;
  const dialog = gm.page.locator(".dialog");
  const tools = await direct(gm, "Haruna");
  await tools.getByLabel("The table's result").press("ArrowDown");
  for (const [button, question] of [
    ["Give this result", "still being played"],
    ["Play out", "finish this game"],
  ]) {
    await press(tools, button);
    await expect(dialog).toContainText(question);
    await press(dialog, "No");
  }
  expect(table.match(game).stage).toBe("playing");
  await press(tools, "Play out");
  await gm.confirm();
  await table.settled(game);
  await idle(gm);
  await rule(gm, tools, "draw");
  await expect(one.page.locator(".gg-ruling")).toContainText(
    "The GM has ruled: Doji Haruna and Mirumoto Kenta draw",
  );
  await one.reload();
  await expect(one.card(game).locator(".gg-unfold")).toContainText("The GM has ruled");

  await press(director(gm), "Entrants");
  await press(director(gm), "More");
  const rounds = director(gm).getByLabel("Rounds");
  await rounds.fill("");
  await rounds.press("Enter");
  await gm.warned(/Rounds must be a whole number from 1/);
  await rounds.fill("1");
  await rounds.press("Enter");
  await expect(dialog).toContainText("ends the tournament now");
  await press(dialog, "No");
  await expect(rounds).toHaveValue("3");
  await rounds.fill("1");
  await rounds.blur();
  await gm.confirm();
  await expect.poll(async () => (await gm.api("getTournament", id)).over).toBe(true);
});

test("a busy window doesn't drop a confirmed forfeit", async ({ open }) => {
  const { table, gm } = await begin(open, ["Haruna", "Kenta", "Asako", "Naran"]);
  await direct(gm, "Haruna");
  await direct(gm, "Kenta");
  table.world.delay = () => 2000;
  for (const name of ["Doji Haruna", "Mirumoto Kenta"]) {
    await press(row(gm, name), `${name} forfeits`);
    await gm.confirm();
    await expect(director(gm)).toHaveAttribute("aria-busy");
  }
  table.world.delay = () => 0;
  await expect.poll(() => table.tournament().rounds[0].map(({ result }) => result)).toEqual(["b", "b"]);
});

test("Void Points are said to be restored only when they were, after the end too", async ({ open }) => {
  const { table, gm } = await begin(open, ["Asako", "Sumire"]);
  const said = () =>
    gm.page.evaluate(
      () => globalThis.sandbox.notified.filter(({ text }) => text.startsWith("Everyone has")).length,
    );
  await expect(director(gm).locator(".gg-champion")).toBeVisible();
  expect(table.voidPoints("Asako")).toBeLessThan(2);
  table.world.onWrite = ({ uuid }) => (uuid?.startsWith("Actor") ? "fail" : undefined);
  await press(director(gm), "A night passes");
  await gm.confirm();
  await gm.warned(/Asako|Sumire/);
  await idle(gm);
  expect(await said()).toBe(0);
  table.world.onWrite = () => undefined;
  await press(director(gm), "A night passes");
  await gm.confirm();
  await expect.poll(said).toBe(1);
  expect(table.voidPoints("Asako")).toBe(4);
});
