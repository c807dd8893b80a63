import { expect, test } from "./support/fixtures.ts";
import { openBonuses, openLog, press } from "./support/tab.ts";

const MISS = "2 2 2 2 2 2 2";

async function meditating(open) {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("spirit-frog", ["Orrin"]);
  await gm.dice(`${MISS} ${MISS} ${MISS} ${MISS}`);
  return { table, gm, id, two: await table.join("player2") };
}

test("a click between a card's redraw and the referee's answer isn't dropped", async ({ open }) => {
  const { table, two, id } = await meditating(open);
  table.world.dropsSignal = ({ kind }) => kind === "answer";
  await two.play(id, "Roll 7 dice once");
  await two.play(id, "Roll 7 dice once");
  expect(table.events(id)).toHaveLength(2);
});

test("a triple click makes one move, though the next move's button is drawn under it", async ({ open }) => {
  const { table, gm, id } = await meditating(open);
  const { mouse } = gm.page;
  for (const clickCount of [1, 2, 3]) {
    await gm.card(id).locator("[data-gg=roll]").hover();
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await expect(gm.card(id)).toContainText(/Round \d/);
  }
  // The referee takes a user's requests in order, so any further move would come before this one.
  await gm.start("spirit-frog", ["Ilvane"]);
  expect(table.events(id)).toHaveLength(1);
});

test("a bonus is used up by a roll that was saved, though the answer was an error", async ({ open }) => {
  const { table, two, id } = await meditating(open);
  table.world.update(table.uuid("Orrin"), { "flags.gateway-and-go.record.training.war.tutored": "many" });
  await openBonuses(two.card(id));
  await two.card(id).getByLabel("Dice", { exact: true }).fill("2");
  await two.play(id, "Roll 9 dice once");
  await two.warned(/is damaged/);
  await expect(two.card(id).locator("[data-gg=roll]")).toHaveAccessibleName("Roll 7 dice once");
  await expect(two.card(id).getByLabel("Dice", { exact: true })).toHaveValue("");
});

test("Play out, Decline and a finished game's Take back ask first, and Cancel tells of the clock", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"]);
  const refuse = async (tab, name, question) => {
    const { revision } = table.match(id);
    await press(tab.card(id), name);
    await expect(tab.page.locator(".dialog")).toContainText(question);
    await press(tab.page.locator(".dialog"), "No");
    await tab.api("getGame", id);
    expect(table.match(id).revision).toBe(revision);
  };
  await refuse(one, "Decline", "Call this challenge off?");
  await one.play(id, "Accept");
  await gm.more(id);
  await refuse(gm, "Play out", "Play the rest");
  await gm.play(id, "Play out");
  await press(gm.card(id), /^Clock \+/);
  await expect.poll(() => table.match(id).minutesAdvanced).toBeGreaterThan(0);
  await refuse(gm, "Take back", "Its result and hours");
  await gm.play(id, "Take back");
  await press(gm.card(id), "Cancel the game");
  await expect(gm.page.locator(".dialog")).toContainText("added to the world's clock stays");
  await gm.confirm();
  await expect(one.card(id)).toContainText("added to the world's clock stays");
});

test("an ordinary ending never offers to try again, however slow the records are", async ({ open }) => {
  const { table, gm, two, id } = await meditating(open);
  await two.page.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("renderChatMessageHTML", (_, element) => globalThis.drawn.push(element.textContent));
  });
  table.world.delay = (user) => (user === "gm" ? 100 : 0);
  await gm.play(id, "Play out");
  await expect(two.card(id).locator(".gg-ending-notes")).toContainText("hours of");
  const endings = (await two.page.evaluate(() => globalThis.drawn)).filter((text) =>
    text.includes("far bank"),
  );
  expect(endings.length).toBeGreaterThan(1);
  expect(endings.join()).not.toMatch(/Try again|not been saved/);
});

test("the tray calls for no move while nobody could referee it", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("spirit-frog", [{ name: "Orrin", standing: { dice: 1 } }]);
  const two = await table.join("player2");
  await expect(two.page.locator(".gg-call")).toHaveCount(1);
  await gm.page.close();
  await expect(two.page.locator(".gg-call")).toHaveCount(0);
  await press(two.card(id), "Roll 8 dice once");
  await two.warned(/Gamemaster posted this game's card and is offline/);
});

test("a card's chances leave room for a game that nobody wins, and a game never in doubt has no turning point", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const chances = gm.card(id).locator(".gg-win-chance");
  await expect(chances).toHaveCount(2);
  const shares = (await chances.allTextContents()).map((text) => Number(/\d+/.exec(text)));
  const { win } = table.match(id).chances;
  for (const seat of [0, 1]) expect(Math.abs(shares[seat] - 100 * win[seat])).toBeLessThan(1);
  expect(shares[0] + shares[1]).toBeLessThan(100);

  await gm.dice(`${"10 ".repeat(10)} | 1 2 2 | ${"10 ".repeat(10)}`);
  const rout = await gm.start("gateway", ["Maro", "Cadet"], { firstAttacker: 0 });
  const graph = (await openLog(gm.card(rout))).locator(".gg-swing");
  await expect(graph).toContainText(/The chance to win, move by move.*100%.*0%.*Start.*End/s);
  await expect(graph).not.toContainText("Turning point");
  await expect(gm.card(rout).locator(".gg-turn")).toHaveCount(0);
});
