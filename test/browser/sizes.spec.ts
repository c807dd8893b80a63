// Whole games at 1366×768, with the card measured at every prompt, for its player and for the GM.

import { expect, test } from "./support/fixtures.ts";
import { checkCardSize, measureDialog } from "./support/sizes.ts";
import { makeHarunaStudent } from "./support/student.ts";
import { openSpending, press } from "./support/tab.ts";
import { act } from "./support/tours/steps.ts";

const TERMS = { title: "The salon game", stakes: "Command of the Fourth Legion" };

/** With GG_PICTURES set to a folder, each prompt is saved there, to be looked over. */
async function keepPicture(name, locator) {
  if (process.env.GG_PICTURES) await locator.screenshot({ path: `${process.env.GG_PICTURES}/${name}.png` });
}

async function join(open, options) {
  const table = open({ powers: true, ...options });
  table.height = 768;
  const [gm, player] = await table.joinAll("gm", options.player);
  await gm.seed(options.seed);
  return { table, gm, player };
}

/** Clicks the main button until the game ends. `before` may make the move itself, and then says so. */
async function playMeasured({ table, gm, player }, id, before = () => {}) {
  const largest = { height: 0, words: 0 };
  for (let click = 0; ; click++) {
    const isOver = table.match(id).stage === "finished" && (await table.settled(id));
    for (const tab of [player, gm]) {
      await tab.sees(id);
      if (isOver) await tab.card(id).locator("[data-gg=rematch]").waitFor();
      const size = await checkCardSize(`${tab.user}, click ${click}`, tab.card(id));
      for (const key of ["height", "words"]) largest[key] = Math.max(largest[key], size[key]);
      await keepPicture(`${table.match(id).game}-${tab.user}-${click}`, tab.card(id));
    }
    if (isOver)
      return test.info().annotations.push({ type: "largest", description: JSON.stringify(largest) });
    if (await before(player.card(id), click)) continue;
    const { revision } = table.match(id);
    await player.card(id).locator(".gg-primary").click();
    await expect.poll(() => table.match(id).revision, { intervals: [10] }).toBeGreaterThan(revision);
  }
}

test("a Solar's game of Gateway fits, with the score and Roll in view while spending @main", async ({
  open,
}) => {
  const sitting = await join(open, { system: "exalted2e", player: "player2", seed: 2 });
  const id = await sitting.gm.start("gateway", ["Ember", "Maro"], TERMS);
  await playMeasured(sitting, id, async (card, click) => {
    if (click % 2 === 0 || (await card.locator("[data-gg=spending]").count()) === 0) return;
    await openSpending(card);
    await press(card, /Stunt 2/);
    await card.getByLabel("Your words").fill("I offer him my cavalry.");
    const dice = card.getByRole("button", { name: /\+4 dice/ });
    if (await dice.isEnabled()) await dice.click();
    await checkCardSize(`spending, click ${click}`, card);
    for (const part of [".gg-points", "[data-gg=roll]"])
      await expect(card.locator(part).first()).toBeInViewport({ ratio: 1 });
    const { revision } = sitting.table.match(id);
    await keepPicture(`spending-${click}`, card);
    await act(card, "rollOn");
    await expect.poll(() => sitting.table.match(id).revision).toBeGreaterThan(revision);
    await sitting.player.sees(id);

    if (await card.locator("[data-gg=spending]").count()) await act(card, "spending");
    return true;
  });
});

test("a student's game of Go fits @main", async ({ open }) => {
  const sitting = await join(open, { system: "l5r4", player: "player1", seed: 5 });
  makeHarunaStudent(sitting.table);
  await playMeasured(sitting, await sitting.gm.start("go", ["Haruna", "Sumire"], TERMS));
});

test("Spirit Frog and Hunting Cat for six fit @main", async ({ open }) => {
  const sitting = await join(open, { system: "exalted2e", player: "player1", seed: 3 });
  await playMeasured(sitting, await sitting.gm.start("spirit-frog", ["Verath"], TERMS));
  const seats = ["Verath", { name: "Orrin", builtIn: true }, "Maro", "Abbess", "Pell", "Cadet"];
  await playMeasured(sitting, await sitting.gm.start("hunting-cat", seats, TERMS));
});

test("the set-up dialog with two readable sheets has at most 14 controls and 80 words @main", async ({
  open,
}) => {
  const { gm } = await join(open, { system: "exalted2e", player: "player1", seed: 1 });
  await gm.select("Verath", "Maro");
  await gm.api("openGateway");
  await gm.window.locator(".gg-shares").waitFor();
  const { controls, words } = await measureDialog(gm.window);
  await keepPicture("setup", gm.window);
  test.info().annotations.push({ type: "size", description: JSON.stringify({ controls, words }) });
  expect(controls).toBeLessThanOrEqual(14);
  expect(words).toBeLessThanOrEqual(80);
});
