import { expect, test } from "./support/fixtures.ts";
import { makeHarunaStudent } from "./support/student.ts";
import { openLog, press } from "./support/tab.ts";

const SECRETS = /School of Go|Luck|of study|Reroll|[Rr]oll again|\b(9k2|10k[34])\b|Haruna is watching/;

async function openWithStudent(open) {
  const table = open({ system: "l5r4" });
  makeHarunaStudent(table);
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await gm.seed(1);
  return { table, gm, one, two };
}

test("a student watches a table of NPCs, uses her study, Luck and Void in the next round, and has a new day", async ({
  open,
}) => {
  test.slow();
  const { table, gm, one, two } = await openWithStudent(open);
  const entrants = ["Sumire", "Asako", "Haruna"].map((name) => table.uuid(name));
  const tournament = await gm.api("startTournament", { entrants, rounds: 2, start: false });
  await gm.api("openTournament", tournament);
  await press(gm.window, "Announce");
  await press(gm.window, "Pairings");
  await expect(one.card()).toContainText("2 rounds");
  for (const tab of [one, two]) await tab.api("openTournament", tournament);
  await one.window.getByLabel("Doji Haruna watches").selectOption({ index: 1 });
  await expect(gm.window.getByLabel("Doji Haruna watches")).not.toHaveValue("null");
  await expect(two.window.getByLabel("watches")).toHaveCount(0);
  await press(gm.window, "Start round 1");
  await press(gm.window, "Start round 2");
  await expect.poll(() => table.match()?.stage).toBe("playing");
  await press(one.window, "Close window");

  const { id, seats } = table.match();
  await gm.dice("1 ".repeat(10));
  await one.play(id, /^Roll 10k3/);
  await one.play(id, "Void");
  await gm.dice("1 ".repeat(18));
  await one.play(id, /^Focus 9k2/);
  await one.play(id, /^Use Luck/);
  await gm.dice(`${"1 ".repeat(10)} | ${"9 ".repeat(10)}`);
  await one.play(id, /^Roll 10k4/);
  await expect(one.card(id).locator(".gg-primary")).toContainText("Keep this roll");
  await one.play(id, /^Reroll dice under 7/);
  const { position } = await table.settled(id);
  expect(position.seats[seats.findIndex(({ name }) => name === "Doji Haruna")].endgame).toBe(36 + 5);
  await expect
    .poll(() => [table.voidPoints("Haruna"), table.record("Haruna").placings.length])
    .toEqual([1, 1]);
  // One round of study is from the game that she watched, and one from her Focus.
  await expect(await openLog(one.card(id))).toContainText("Taking the Measure +2k0");
  await two.card(id).locator(".gg-unfold").click();
  await expect(await openLog(two.card(id))).toContainText("41 against TN");
  expect((await two.page.content()).match(SECRETS)?.[0]).toBeUndefined();
  await expect(two.page.locator(".gg-die")).toHaveCount(0);

  await gm.api("openRecord", table.uuid("Haruna"));
  await press(gm.window, "Study and Luck");
  const { name } = seats.find((seat) => seat.name !== "Doji Haruna");
  await expect(gm.window).toContainText(/Left today: 0 /);
  await expect(gm.window.getByLabel(`Rounds of study of ${name}`)).toHaveValue("2");
  await expect(gm.window.getByLabel(`Has played ${name}`)).toBeChecked();
  await gm.window.getByLabel("Has also played").selectOption({ label: "Hida Goro" });
  await press(gm.window, "Add");
  await expect(gm.window.getByLabel("Has played Hida Goro")).toBeChecked();
  await gm.window.getByLabel("Other Clans played").fill("Mantis");
  await gm.page.keyboard.press("Tab");
  await expect(gm.window).toContainText(/Clans played: .*Mantis/);
  await press(gm.window, "Begin a new day");
  await gm.confirm();
  await expect(gm.window).toContainText(/Left today: 1 /);
  await expect(gm.window.getByLabel(`Rounds of study of ${name}`)).toHaveValue("0");
});

test("only a student can Watch a card, and her opponent sees no roll that waits for a reroll", async ({
  open,
}) => {
  test.slow();
  const { table, gm, one, two } = await openWithStudent(open);
  const watched = await gm.start("go", ["Kenta", "Goro"]);
  await press(one.card(watched), "Watch as Doji Haruna");
  await expect(one.card(watched)).toContainText("Doji Haruna is watching.");
  await expect(two.card(watched).locator(".gg-watching")).toHaveCount(0);
  await press(one.card(watched), "Stop watching");
  await expect.poll(() => table.record("Haruna").watched).toEqual([]);

  const id = await gm.start("go", ["Haruna", "Kenta"]);
  for (const tab of [one, two]) await tab.play(id, "Accept");
  await gm.dice(`2 ${"1 ".repeat(9)} | 1 1 1 1 | ${"1 ".repeat(9)}`);
  await one.play(id, /^Roll 10k3/);
  await one.play(id, "Void");
  await two.play(id, /^Roll 4k2/);
  await two.play(id, "Void");
  await press(two.card(id), "Log");
  await press(two.card(id), "Stage");
  await expect(two.page.locator(".gg-stage")).toContainText("Doji Haruna");
  const seen = async () => {
    await two.sees(id);
    return Promise.all([two.card(id), two.page.locator(".gg-stage")].map((each) => each.textContent()));
  };
  const before = await seen();
  await one.play(id, /^Focus 9k2/);
  await expect(one.card(id)).toContainText("Roll again?");
  expect(await seen()).toEqual(before);
  expect((await two.page.content()).match(SECRETS)?.[0]).toBeUndefined();
  await expect(two.page.locator(".gg-seat-0 .gg-die")).toHaveCount(0);
});

test("rolling only dropped dice again isn't the main button", async ({ open }) => {
  const { gm, one, two } = await openWithStudent(open);
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  for (const tab of [one, two]) await tab.play(id, "Accept");
  await gm.dice(`2 ${"1 ".repeat(9)} | 1 1 1 1 | 10 10 10 ${"1 ".repeat(7)} | 9 9 9`);
  await one.play(id, /^Roll 10k3/);
  await one.play(id, "Void");
  await two.play(id, /^Roll 4k2/);
  await two.play(id, "Void");
  for (const tab of [one, two]) await tab.play(id, /^Pass/);
  await one.play(id, /^Roll 10k3/);
  await expect(one.card(id).getByRole("button", { name: /^Reroll dice under 7/ })).toBeEnabled();
  await expect(one.card(id).locator(".gg-primary")).toContainText("Keep this roll");
});
