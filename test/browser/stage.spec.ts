import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const stageOf = (tab) => tab.page.locator(".gg-stage[data-revision]");
const byHand = (...names) => names.map((name) => ({ name, builtIn: false }));
const POINT = "10 10 8 8 7 2 2 | 7 2 2 2 2 2 2 2 2 2";

async function show(gm, id) {
  await gm.more(id);
  await press(gm.card(id), "Show to players");
  await stageOf(gm).waitFor();
}

test("a staged game is played by its player, backed by an onlooker, and played again @v13 @main", async ({
  open,
}) => {
  const table = open();
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await gm.dice("9 1");
  const seats = [table.uuid("Ilvane"), table.tokens("Maro")[0].uuid].map((who) => ({ who }));
  const id = "stagedGame000000";
  await one.request(
    { type: "start", game: "gateway", seats, title: "The <i>salon</i> game", stakes: "A horse" },
    id,
  );
  await gm.play(id, "Accept");

  await show(gm, id);
  await expect(stageOf(two).locator(".gg-head")).toContainText(/The <i>salon<\/i> game.*At stake: A horse/s);

  await expect(stageOf(two).locator(".gg-prompt")).toHaveCount(0);
  await expect(stageOf(one).getByRole("button", { name: "Wager" })).toHaveCount(0);

  await press(stageOf(two), "Wager");
  await stageOf(two).getByLabel("Your wager").fill("<b>my fan</b>");
  await press(stageOf(two), "Back Cathak Ilvane");
  await press(stageOf(one), "1 backer");
  await expect(stageOf(one)).toContainText("Sesus Orrin backs Cathak Ilvane: <b>my fan</b>");
  await gm.dice(POINT);
  await press(stageOf(one), "Roll 7 dice once");
  await expect(stageOf(two).locator(".gg-points")).toHaveText(["1", "0"]);
  await expect(stageOf(two).locator(".gg-taken")).toHaveCount(1);
  await expect(stageOf(two).locator(".gg-pool")).toHaveCount(0);
  await expect(stageOf(two).getByRole("button", { name: /^Back / })).toHaveCount(0);

  await two.page.evaluate(() => ChatMessage.create({ content: "Bravo!" }).then(() => {}));
  await gm.dice("10 10 8 8 7 2 2 | 1 2 2 2 2 2 2 2 2");
  await press(stageOf(one), "Roll 7 dice once");
  await expect(stageOf(one)).toContainText("may punish");
  await gm.dice("7 2 2 2 2 2 2");
  await press(stageOf(one), "Roll 7 dice once");
  await expect(stageOf(two)).toContainText(/salon.*A horse.*Ilvane wins/s);
  expect((await stageOf(two).textContent()).match(/Ilvane wins/g)).toHaveLength(1);
  await expect(stageOf(two).locator(".gg-backers")).toHaveText(/Right Sesus Orrin backed Cathak Ilvane/);
  await press(two.window, "Close window");
  await expect(stageOf(two)).toHaveCount(0);
  await press(two.card(), /Ilvane wins by punishing a botch.*A horse/);
  await expect(two.window.locator(".gg-ending")).toContainText("Ilvane wins");
  await expect(two.window.getByRole("button", { name: "Rematch" })).toHaveCount(0);

  await press(stageOf(one), "Rematch");
  for (const tab of [one, gm]) await expect(stageOf(tab)).toHaveAttribute("data-stage", "challenge");
  expect(table.matches).toMatchObject([
    { id },
    { game: "gateway", stakes: "A horse", backers: [], seats: [{ accepted: true }, { accepted: false }] },
  ]);
});

test("only a GM's signal opens the stage, never for an outsider, and Go's secrets stay off it", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  table.height = 768;
  const gm = await table.join("gm");
  const secret = await gm.start("go", byHand("Haruna", "Jin"), { private: true });
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  const [one, two] = await table.joinAll("player1", "player2");
  await one.page.evaluate((card) => game.socket.emit("module.gateway-and-go", { kind: "show", card }), id);
  await show(gm, secret);
  await expect(stageOf(one)).toContainText("Private");
  await expect(one.page.locator(".gg-call")).toHaveText([/Kenta/]);
  const layers = await one.page.locator(".gg-call").evaluate((call) => {
    const { x, y, width, height } = call.getBoundingClientRect();
    const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
    return stack.filter((each) => each.matches(".gg-call, .gg-stage")).map((each) => each === call);
  });
  expect(layers, "the other game's reminder lies over the stage").toEqual([true, false]);
  expect((await one.page.locator(".gg-call").boundingBox()).x, "at the stage's side").toBeLessThan(30);
  await one.play(secret, /^Roll \d/);
  await two.api("getGame", id);
  await expect(two.page.locator(".gg-window")).toHaveCount(0);

  await show(gm, id);
  await expect(stageOf(one)).toContainText("Kenta");
  await press(stageOf(one), /^Roll \d/);
  await expect(stageOf(two).locator(".gg-outcome")).toContainText("against TN");
  await expect(stageOf(one).locator(".gg-die").first()).toBeVisible();
  await expect(stageOf(two).locator(".gg-die, .gg-pool, .gg-win-chance")).toHaveCount(0);
  await expect(stageOf(two).locator(".gg-seats .gg-seat-0")).not.toContainText("Void");
});

test("the GM steps through NPCs' game with one main button, and a lost piece moves unless motion is reduced", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await show(gm, await gm.start("gateway", byHand("Maro", "Pell"), { firstAttacker: 0 }));
  const stage = stageOf(gm);
  await expect(stage.locator(".gg-primary")).toHaveText(["Next Point"]);
  await stage.evaluate((element) => {
    globalThis.moved = 0;
    element.addEventListener(
      "transitionrun",
      ({ target }) => (globalThis.moved += target.matches(".gg-taken")),
    );
  });
  const moved = () => gm.page.evaluate(() => globalThis.moved);
  await gm.page.emulateMedia({ reducedMotion: "reduce" });
  await gm.dice("10 10 10 10 2 2 2 2 2 2 | 7 2 2 2 2 2 | 10 10 10 10 2 2 2 2 2 2 | 7 2 2 2 2");
  await press(stage, "Next Point");
  await expect(stage.locator(".gg-taken")).toHaveCount(1);
  await press(stage, "Next move");
  await expect(stage).toContainText("Pell defends");
  expect(await moved()).toBe(0);
  await gm.page.emulateMedia({ reducedMotion: "no-preference" });
  await press(stage, "Next move");
  await expect.poll(moved).toBeGreaterThan(0);
});
