import { userId } from "../sandbox/server/world.js";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const CHANNEL = `module.${ID}`;
const MARKUP = '<img src="missing.png" class="hostile" onerror="globalThis.ran = true">';

test("markup or a foreign key in a player-referee's refusal never runs or shows", async ({ open }) => {
  const table = open();
  table.world.update(table.uuid("Orrin"), { ownership: { [userId("player1")]: 3 } });
  const [one, two] = await table.joinAll("player1", "player2");
  const id = await two.start("spirit-frog", ["Orrin"]);
  // The module's own referee stays silent, so that the answers below are the only ones.
  table.world.dropsSignal = ({ kind, isMadeUp }) => kind === "answer" && !isMadeUp;
  table.world.onWrite = () => "fail";
  await two.page.evaluate((channel) => {
    game.socket.on(channel, ({ kind, id }) => {
      if (kind === "request")
        game.socket.emit(channel, { kind: "answer", id, refusal: globalThis.refusal, isMadeUp: true });
    });
  }, CHANNEL);
  for (const [refusal, shown] of [
    [{ code: MARKUP, data: {} }, "could not be read"],
    [{ code: "stale.length", data: {} }, "could not be read"],
    [{ code: "constructor", data: {} }, "could not be read"],
    [{ code: "not-owner", data: { name: MARKUP } }, `You don't own ${MARKUP}.`],
    [{ code: "write-cancelled", data: { what: "card.versus" } }, "did not save card.versus."],
  ]) {
    const before = (await one.warnings()).length;
    await two.page.evaluate((given) => (globalThis.refusal = given), refusal);
    await press(one.card(id), "Roll 7 dice once");
    await expect
      .poll(async () => (await one.warnings()).slice(before))
      .toEqual([expect.stringContaining(shown)]);
  }
  await expect(one.page.locator(".hostile")).toHaveCount(0);
  expect(await one.page.evaluate(() => globalThis.ran)).toBeUndefined();
});

test("of ten elections that a player calls in a second, one is held", async ({ open }) => {
  const table = open();
  const [first, second, one] = await table.joinAll("gm", "gm", "player1");
  for (const tab of [first, second]) await tab.pauseClock();
  let claims = 0;
  table.world.onWrite = ({ data }) => void (data.flags?.[ID]?.tab && claims++);
  const callElection = async () => {
    await one.page.evaluate(
      ([channel, user]) => game.socket.emit(channel, { kind: "elect", user }),
      [CHANNEL, userId("gm")],
    );
    for (const { page } of [one, first, second, first, second])
      await page.evaluate(() => globalThis.sandbox.catchUp());
  };
  for (let call = 0; call < 10; call++) await callElection();
  expect(claims).toBe(1);
  for (const { page } of [first, second]) await page.clock.runFor(5001);
  await callElection();
  expect(claims).toBe(2);
});

for (const [how, author, lose] of [
  ["is demoted", "gm2", (table) => table.world.update(`User.${userId("gm2")}`, { role: 1 })],
  ["is deleted", "gm2", (table) => table.world.delete(`User.${userId("gm2")}`)],
  [
    "loses the character",
    "player2",
    (table) => table.world.update(table.uuid("Orrin"), { ownership: { [userId("player2")]: 0 } }),
  ],
])
  test(`a card whose author ${how} is read-only and unverified, and calls no hook`, async ({ open }) => {
    const table = open();
    const poster = await table.join(author);
    await poster.dice("2 ".repeat(28));
    const id = await poster.start("spirit-frog", [
      { name: "Orrin", builtIn: true, ...(author === "gm2" && { standing: { successes: 1 } }) },
    ]);
    const match = await table.settled(id);
    await poster.page.close();
    const gm = await table.join("gm");
    await gm.page.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["gameStart", "gameEnd"])
        Hooks.on(`gateway-and-go.${hook}`, () => globalThis.heard.push(hook));
    });
    lose(table);
    await press(gm.card(id), /Unverified/);
    await press(gm.card(id), "Log");
    await expect(gm.card(id).locator(".gg-verdict")).toContainText("does not reach the far bank");
    await expect(gm.card(id).locator(".gg-log .gg-roll")).toHaveCount(4);
    await expect(gm.card(id).locator(".gg-main-buttons button, .gg-prompt, select")).toHaveText([
      "Adopt",
      "Adopt all",
    ]);

    // On a verified card, this would be an ending taken back and made again.
    const actor = JSON.stringify(table.actor("Orrin"));
    for (const settled of [false, true])
      table.world.update(`ChatMessage.${id}`, {
        [`flags.${ID}.match`]: JSON.stringify({ ...match, settled, revision: 7 + settled }),
      });
    await gm.sees(id);
    expect(await gm.page.evaluate(() => globalThis.heard)).toEqual([]);
    expect(JSON.stringify(table.actor("Orrin"))).toBe(actor);
  });

test("an actor with an embedded portrait simply plays, in a game and in a tournament", async ({ open }) => {
  const table = open();
  const img = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg"><desc>${"a".repeat(3000)}</desc></svg>`)}`;
  table.world.update(table.uuid("Orrin"), { img });
  const gm = await table.join("gm");
  await gm.api("startTournament", {
    game: "gateway",
    entrants: ["Orrin", "Ilvane"].map((name) => table.uuid(name)),
  });
  for (const id of [table.match().id, await gm.start("spirit-frog", ["Orrin"])]) {
    await expect(gm.card(id).locator(".gg-portrait[data-initial=S]")).toBeVisible();
    await press(gm.card(id), "More");
    await gm.play(id, "Play out");
    await table.settled(id);
  }
  expect([table.record("Orrin").placings.length, await gm.warnings()]).toEqual([1, []]);
});

test("hostile names stay text in cards, windows, notifications and journals", async ({ open }) => {
  const table = open();
  const names = [
    '<img src=x class="hostile"> {{a}} {name} $&',
    "[[1d10]] @UUID[Actor.a]{b} &R[c] http://a.b",
    `a.b.c ${"W".repeat(500)}`,
  ];
  const uuids = ["Maro", "Pell", "Abbess"].map((name) => table.uuid(name));
  uuids.forEach((uuid, index) =>
    table.world.update(uuid, { name: names[index], img: '" class="hostile" data-x="missing.png' }),
  );
  const gm = await table.join("gm");
  const id = await gm.api("startGame", { game: "hunting-cat", seats: uuids });
  await press(gm.card(id), "Log");
  await gm.api(
    "openTournament",
    await gm.api("startTournament", { name: names[0], game: "gateway", entrants: uuids }),
  );
  await gm.api("openRecord", uuids[2]);
  await press(gm.window, "History");
  await gm.api("openGateway");
  for (const seat of [1, 2])
    await gm.window.getByRole("combobox", { name: `Seat ${seat}` }).selectOption(uuids[0]);
  await press(gm.window, "Begin");
  await gm.warned(/^<img src=x class="hostile"> {{a}} {name} \$& is there twice/);

  for (const moduleActive of [true, false]) {
    table.world.options.moduleActive = moduleActive;
    if (!moduleActive) await gm.reload();
    await gm.sidebar("Journal");
    await gm.page.locator("#journal button").click();
    for (const place of [gm.card(id), gm.page.locator(".journal-entry")])
      for (const name of [names[0], names[1], "a.b.c WWW"]) await expect(place).toContainText(name);
    await expect(gm.page.locator(".hostile, .content-link")).toHaveCount(0);
  }
});

test("a private game is shown to its players and the GM alone", async ({ open }) => {
  const table = open();
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await one.target("Maro");
  await one.api("openGateway");
  await one.window.getByLabel("Private").check();
  await press(one.window, "Begin");
  await expect(one.card().getByRole("img", { name: "Private" })).toBeVisible();
  const { id } = table.match();
  await gm.play(id, "Accept");
  await two.reload();
  await two.api("openGame", id);
  await expect(two.window).toContainText("no longer in the chat log");
  await expect(two.page.locator(".chat-message, .gg-card, .gg-call")).toHaveText([
    /no longer in the chat log/,
  ]);
  expect(await two.api("getGame", id)).toBeNull();
});
