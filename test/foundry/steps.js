import { expect as usual } from "@playwright/test";
import { ID } from "./join.js";

// Controls are found by their marks and not their words, so that a translated world can be tested.

const expect = usual.configure({ timeout: 30_000 });
const MOST_CLICKS = 200;

const press = (scope, action) => scope.locator(`[data-gg="${action}"]`).first().click();
const field = (scope, name) => scope.locator(`[data-field="${name}"]`);
const api = (page, name, ...args) =>
  page.evaluate(([id, method, given]) => game.modules.get(id).api[method](...given), [ID, name, args]);

function recorded(page, actors, games) {
  const counts = () =>
    Promise.all(actors.map(async (uuid) => (await api(page, "getRecord", uuid)).history.length));
  return expect.poll(counts, "the games on the actors' records").toEqual(actors.map(() => games));
}

export async function runSelfTest(page) {
  await page.evaluate(
    async (id) => void (await new (game.settings.menus.get(`${id}.selfTest`).type)().render(true)),
    ID,
  );
  const pane = page.locator(".gg-self-test");
  await press(pane, "run");
  const report = await pane.locator("textarea").inputValue({ timeout: 180_000 });
  if ((await pane.locator('[data-status="failed"]').count()) > 0) throw new Error(report);
  return report;
}

/** Two blank actors of the system's own, so that none of the GM's is touched. Resolves to their UUIDs. */
export function makeActors(page, mark) {
  return page.evaluate(async (name) => {
    const types = game.documentTypes.Actor.filter((each) => each !== "base" && !each.startsWith("_"));
    const type = ["character", "pc"].find((each) => types.includes(each)) ?? types[0];
    const names = [`${name} A`, `${name} B`];
    // Some systems' `create` resolves to nothing, so the actors are looked up.
    for (const each of names) await Actor.create({ name: each, type });
    return names.map((each) => game.actors.getName(each).uuid);
  }, mark);
}

/** The first seat is played by clicks on its card in the chat log, and the second plays itself. */
export async function playGame(page, { mark, actors, signal }) {
  await page.evaluate(() => void ui.sidebar.expand());
  await api(page, "openGateway");
  const setup = page.locator(".gg-setup");
  for (const [index, uuid] of actors.entries()) {
    const seat = setup.locator(".gg-place").nth(index);
    await field(seat, "who").selectOption(uuid);
    // Until the seat is drawn again, its buttons may be those of a selected token.
    await expect(seat.locator(".gg-name")).toContainText(mark);
    await seat.locator('[data-gg="preset"][data-value="expert"]').click();
    await expect(seat.locator('[data-stat="war"]')).toHaveValue("4");
    await field(seat, "builtIn").setChecked(index > 0);
  }
  await field(setup, "private").check();
  await press(setup, "start");
  await expect(setup).toHaveCount(0);

  const message = page.locator("#chat [data-message-id]", { hasText: mark }).last();
  const id = await message.getAttribute("data-message-id");
  const card = message.locator(".gg-card");
  const idle = message.locator('.gg-card[data-stage="finished"], .gg-card:not([aria-busy]):has(.gg-prompt)');
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    signal.throwIfAborted();
    await idle.waitFor();
    if ((await card.getAttribute("data-stage")) === "finished") break;
    const revision = await card.getAttribute("data-revision");
    await press(card, clicks === 0 ? "roll" : "rollOn");
    await expect(card).not.toHaveAttribute("data-revision", revision);
  }
  const { stage, ending, rounds } = await api(page, "getGame", id);
  expect(stage, "the game's stage").toBe("finished");
  await recorded(page, actors, 1);
  return `${ending}, after ${rounds} rounds`;
}

export async function playRound(page, { mark, actors }) {
  await api(page, "openTournament");
  const form = page.locator(".gg-new-tournament");
  const names = form.locator(".gg-entrants .gg-name");
  const entered = [];
  await field(form, "game").selectOption("go");
  await field(form, "who").selectOption(actors[0]);
  await press(form, "add");
  await expect(names.last()).toContainText(mark);
  // A level is asked for only if someone lacks stats, which depends on the system.
  if (await field(form, "preset").isVisible()) await field(form, "preset").selectOption("competent");
  // The window starts with the scene's tokens, and a level lets in more of them. All must go.
  await field(form, "who").selectOption("guest");
  await field(form, "guestName").waitFor();
  while ((await names.count()) > 0) {
    const count = await form.locator(".gg-heading").last().textContent();
    await press(form, "remove");
    await expect(form.locator(".gg-heading").last()).not.toHaveText(count);
  }
  for (const [index, who] of [...actors, "guest", "guest"].entries()) {
    entered.push(`${mark} ${"ABCD"[index]}`);
    await field(form, "who").selectOption(who);
    if (who === "guest") await field(form, "guestName").fill(entered.at(-1));
    await press(form, "add");
    await expect(names).toHaveText(entered);
  }
  await field(form, "name").fill(mark);
  await press(form, "start");

  const director = page.locator(".gg-tournament", { hasText: mark });
  const tables = director.locator(".gg-round > li .gg-pairing");
  await expect(tables).toHaveCount(2);
  // The next round is offered once every table has ended.
  await director.locator('.gg-next [data-gg="start"]').waitFor();
  await recorded(page, actors, 2);
  return (await tables.allTextContents()).join("\n");
}
