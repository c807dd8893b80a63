// The steps of docs/first-evening.md. Controls are found by the labels that the page gives, so a renamed one fails here.

import { expect } from "../browser/support/fixtures.ts";
import { director, idle, startRound } from "../browser/support/director.ts";
import { openSpending, press } from "../browser/support/tab.ts";

export async function firstEvening(table, stop) {
  const [gm, one] = await table.joinAll("gm", "player1");
  await gm.takeMacros();
  await press(one.window, "Close window");
  await salonGame(gm, one, stop);
  await tournament(gm, one, stop);
}

async function salonGame(gm, one, stop) {
  const { table } = gm;
  await gm.seed(4);
  await gm.select("Verath", "Maro");
  await gm.macro("Gateway");
  await gm.window.getByLabel("Stakes").fill("Command of the Fourth Legion");
  await press(gm.window, /^More/);
  await gm.window.getByLabel("Title").fill("The salon game");
  await gm.window.getByLabel("Round limit").fill("12");
  await gm.window.getByLabel("Round limit").blur();
  await gm.window.getByText("At most 12 rounds").waitFor();
  await gm.window.locator(".gg-shares").waitFor();
  await stop("evening-setup", gm.window);
  await press(gm.window, "Begin");
  await expect.poll(() => table.match()?.stage).toBe("challenge");

  const { id } = table.match();
  const card = one.card(id);
  await gm.dice("8 3 | 10 10 9 8 8 7 7 7 5 4 3 2 2 | 9 8 7 6 5 4 3 3 2 1");
  await one.play(id, "Accept");
  await openSpending(card);
  await press(card, /Stunt 2/);
  await card.getByLabel("Your words").fill("I offer him my cavalry.");
  await press(card, /\+4 dice for 2 motes/);
  await card.getByRole("button", { name: "Roll 13 dice" }).waitFor();
  await stop("evening-spending", card);
  await one.play(id, "Roll on");
  await press(card, /^Spend/);
  await stop("evening-point", card);

  await gm.sees(id);
  await press(gm.card(id), "More");
  await press(gm.card(id), "Show to players");
  await one.page.locator(".gg-stage").waitFor();

  for (const { page } of [gm, one]) await press(page.locator("#gg-stage"), "Close window");
  await rollToTheEnd(one, id);
  await card.locator(".gg-ending-notes").first().waitFor();
  await expect(card).toContainText("General Tepet Maro wins by punishing a botch");
  await stop("evening-result", card);
}

async function tournament(gm, one, stop) {
  await gm.macro("Tournament");
  const form = gm.window;
  await form.getByLabel("Name", { exact: true }).fill("The Calibration Cup");
  await form.locator("[data-field=format]").selectOption({ label: "Knockout" });
  await form.getByLabel("Or paste a list").fill("Peleps Danai, competent\nLedaal Sorin, novice");
  await press(form, "Add these 2");
  await press(form, "More");
  await form.getByLabel("Round limit").fill("12");
  await form.getByLabel("Prize for place 1").fill("A jade Gateway set");
  await form.getByLabel("Prize for place 1").blur();
  await expect(form).toContainText("Gateway 1, Dragon-Blooded, War: First and Second");
  await stop("evening-entrants", form);
  await press(form, "Start the Semi-final");
  await press(director(gm), "Tables");
  await director(gm).locator(".gg-round > li").first().waitFor();
  await idle(gm);
  await stop("evening-tables", gm.window);

  await playTheRound(one);
  await startRound(gm, 2, "Final");
  await playTheRound(one);
  await director(gm).locator(".gg-champion").waitFor();
  await stop("evening-champion", gm.page.locator("#gg-stage"));
  await press(gm.page.locator("#gg-stage"), "Close window");
  await press(director(gm), "Bracket");
  await stop("evening-bracket", gm.window);
}

/** A drawn game is replayed on a new card. */
async function playTheRound(tab) {
  const { table } = tab;
  const isOver = () =>
    table
      .tournament()
      .rounds.at(-1)
      .every(({ result }) => result);
  while (!isOver()) {
    await rollToTheEnd(tab, table.match().id);
    await expect.poll(() => isOver() || table.match().stage === "playing").toBe(true);
  }
}

async function rollToTheEnd(tab, id) {
  while (tab.table.match(id).stage === "playing") await tab.play(id, "Roll on");
  await tab.table.settled(id);
}
