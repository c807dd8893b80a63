import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const tray = (tab) => tab.page.locator(".gg-tray");
const reminders = (tab) => tab.page.locator(".gg-call");

test("with the sidebar collapsed, a game's window opens for its players, and its ending reaches the tray", async ({
  open,
}) => {
  const table = open({ expanded: false });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");

  await one.target("Orrin");
  await one.api("openGateway");
  await press(one.window, "Begin");
  await expect(one.window).toContainText("Waiting for Sesus Orrin");
  const { id } = table.match();
  expect(table.world.writes.filter(({ uuid }) => uuid === `ChatMessage.${id}`)).toEqual([]);
  await gm.dice("8 3");
  await press(two.page.locator("#chat-notifications"), "Accept");
  await expect(two.window).toContainText("Waiting for Cathak Ilvane");
  await expect(one.page.locator("#chat-notifications li.chat-message")).toHaveCount(0);

  await press(one.window, "Close window");
  await press(two.window, "More");
  await press(two.window, "Resign");
  await two.confirm();
  await expect(tray(one)).toContainText("Cathak Ilvane wins by resignation");
  await table.settled(id);
  await press(two.window, "Close window");
  await press(tray(one), /Game over: Gateway/);
  await expect(one.window.locator(".gg-verdict")).toBeVisible();
  await press(one.window, "Close window");
  for (const tab of [gm, one, two]) await expect(tab.page.locator(".gg-call")).toHaveCount(0);
});

test("with the log in sight, no window opens by itself", async ({ open }) => {
  const gm = await open().join("gm");
  await gm.start("spirit-frog", ["Orrin"]);
  await expect(tray(gm)).toContainText("Your move");
  await expect(gm.window).toHaveCount(0);
  await gm.sidebar("Actors");
  await gm.start("spirit-frog", ["Ilvane"]);
  await expect(gm.window).toContainText("Cathak Ilvane");
});

test("a card works in the log, a popout and a notification together", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await press(gm.page, "Pop out");
  await gm.sidebar("Actors");
  await gm.pauseClock();
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  await gm.dice("7 7 2 2 2 2 2 | 7 2 2 2");
  const copies = gm.page.locator(`[data-message-id="${id}"]`);
  await gm.page.locator("#chat-notifications [data-gg=roll]").dispatchEvent("click");
  await expect(copies.locator(".gg-question")).toHaveText(Array(3).fill(/Orrin defends/));
  await gm.page.locator("#chat-popout [data-gg=roll]").dispatchEvent("click");
  await expect(copies.locator(".gg-question")).toHaveText(Array(3).fill(/Ilvane attacks/));
  expect(table.events(id)).toHaveLength(2);
});

test("a card and its reminder follow its own actors, and the reminder outlasts the card's place in the log", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Orrin", "Maro"], { firstAttacker: 0 });
  const one = await table.join("player1");
  const roll = one.card(id).locator("[data-gg=roll]");
  await one.sees(id);
  await expect(roll).toHaveCount(0);
  await expect(reminders(one)).toHaveCount(0);
  table.world.update(table.uuid("Orrin"), { ownership: table.actor("Ilvane").ownership });
  await expect(roll).toBeVisible();
  await expect(reminders(one)).toHaveCount(1);

  for (let message = 0; message < 100; message++) table.world.create("ChatMessage", { content: "Later." });
  await one.reload();
  await expect(reminders(one)).toHaveCount(1);
  await expect(one.card(id)).toHaveCount(0);
  await gm.api("cancelGame", id);
  await expect(reminders(one)).toHaveCount(0);
});

test("nothing moves for those who ask for reduced motion", async ({ open }) => {
  const gm = await open().join("gm");
  await gm.start("spirit-frog", ["Orrin"]);
  const animation = () =>
    gm.page.locator(".gg-call").evaluate((call) => getComputedStyle(call).animationName);
  expect(await animation()).toBe("gg-rise");
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
});
