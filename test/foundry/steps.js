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
    for (const each of names) await Actor.implementation.create({ name: each, type });
    return names.map((each) => game.actors.getName(each).uuid);
  }, mark);
}

async function expectCardBack(page, id, card, revision) {
  await page.evaluate(
    (message) =>
      game.messages
        .get(message)
        .delete()
        .then(() => {}),
    id,
  );
  await expect
    .poll(() => page.evaluate((message) => game.messages.has(message), id), "the deleted card is back")
    .toBe(true);
  await expect(card).toHaveAttribute("data-revision", revision);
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
    await expect(seat.locator(".gg-portrait")).toHaveAttribute("data-initial", mark[0]);
    const edit = seat.locator('[data-gg="edit"]');
    if ((await edit.getAttribute("aria-expanded")) === "false") await edit.click();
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
    if (clicks === 1) await expectCardBack(page, id, card, revision);
    await press(card, clicks === 0 ? "roll" : "rollOn");
    await expect(card).not.toHaveAttribute("data-revision", revision);
  }
  const { stage, ending, rounds } = await api(page, "getGame", id);
  expect(stage, "the game's stage").toBe("finished");
  await recorded(page, actors, 1);
  return `${ending}, after ${rounds} rounds`;
}

/** On a scene of the run's own, which only this user views. Resolves to a note if the world has no scene. */
export async function seatRound(page, { mark, actors }) {
  // Foundry activates a world's first scene, which would show it to the players.
  if (!(await page.evaluate(() => Boolean(game.scenes.active && canvas.ready))))
    return "Skipped: it needs an active scene.";
  const sceneId = await page.evaluate(
    async ([name, uuids]) => {
      const tokens = uuids.map((uuid, index) => {
        const actor = foundry.utils.fromUuidSync(uuid);
        return { name: actor.name, actorId: actor.id, actorLink: true, x: 1200 + 100 * index, y: 900 };
      });
      const scene = await Scene.create({
        name,
        navigation: false,
        tokens,
        walls: [{ c: [0, 1100, 6000, 1100] }],
      });
      await scene.view();
      return scene.id;
    },
    [mark, actors],
  );
  const state = () =>
    page.evaluate((id) => {
      const { tokens, drawings } = game.scenes.get(id);
      return {
        places: tokens.contents.map(({ _source: { x, y } }) => [x, y]),
        labels: drawings.contents.map(({ text }) => text),
      };
    }, sceneId);
  const before = await state();
  const id = await api(page, "startTournament", {
    name: `${mark} scene`,
    entrants: actors,
    preset: "expert",
    start: false,
  });
  await api(page, "setOutTables", id);
  await api(page, "startRound", id);
  await expect.poll(async () => (await state()).labels.join(), "the marker").toContain(`${mark} A`);
  await expect
    .poll(async () => (await state()).places.every(([, y]) => y > 1100), "the tokens are beyond the wall")
    .toBe(true);
  await api(page, "clearTables", id);
  expect(await state(), "the scene after clearing the tables").toEqual(before);
  return undefined;
}

export async function playRound(page, { mark, actors }) {
  // A draft of its own, so that the GM's events and drafts aren't touched.
  const id = await api(page, "startTournament", {
    name: mark,
    entrants: actors,
    preset: "competent",
    start: false,
  });
  await api(page, "openTournament", id);
  const director = page.locator(".gg-tournament", { hasText: mark });
  for (const name of [`${mark} C`, `${mark} D`]) {
    await field(director, "who").selectOption("guest");
    await field(director, "newName").fill(name);
    await press(director, "add");
    await expect(director.locator(".gg-entrant").last()).toContainText(name);
  }
  await press(director, "start");

  const tables = director.locator(".gg-round > li .gg-pairing");
  await expect(tables).toHaveCount(2);
  // The next round is offered once every table has ended.
  await director.locator(".gg-preview-list").waitFor();
  await recorded(page, actors, 2);
  return (await tables.allTextContents()).join("\n");
}
