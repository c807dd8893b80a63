import { expect, test } from "../browser/support/fixtures.ts";
import { median, ratio, report, stall, traceTasks } from "./measure.ts";

test("writes", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const writesOf = async (job) => {
    table.world.writes.length = 0;
    await job();
    await gm.page.waitForTimeout(300);
    return table.world.writes;
  };
  await gm.dice("7 7 7 7 2 2 2 | 2 2 2 2");
  const isToUser = ({ uuid }) => uuid?.startsWith("User");
  for (const [what, button, limit] of [
    ["a move", /^Roll 7/, 1],
    ["a move that changes two actors' Points", /^Roll 4/, 3],
  ]) {
    const writes = await writesOf(() => gm.play(id, button));
    report(`writes to cards and actors for ${what}`, writes.filter((each) => !isToUser(each)).length, limit);
    report("and to users, for the backup and the write lock", writes.filter(isToUser).length, 3);
  }

  const playOut = () => writesOf(() => gm.start("gateway", ["Maro", "Pell"], { firstAttacker: 0 }));
  await gm.dice("1 ".repeat(10) + "7 ".repeat(6));
  const short = (await playOut()).length;
  await stall(gm);
  const long = await playOut();
  ratio(
    `writes for a played-out game of ${table.match().position.round} rounds against 1`,
    [long.length, short],
    1,
    "writes",
  );
  report("messages for a played-out game", long.filter(({ action }) => action === "create").length, 1);
});

test("another's message", async ({ open }) => {
  const gm = await open().join("gm");
  const touches = await gm.page.evaluate(() => {
    let count = 0;
    const counted = (target) => new Proxy(target, { get: (...args) => (count++, Reflect.get(...args)) });
    Hooks.callAll("renderChatMessageHTML", counted({ flags: {} }), counted(document.createElement("li")), {});
    return count;
  });
  report("properties read of a message that isn't ours", touches, 1);
});

test("round 500", async ({ open }) => {
  test.setTimeout(0);
  const table = open();
  const gm = await table.join("gm");
  await stall(gm);
  table.world.update(table.uuid("Orrin"), { ownership: table.actor("Ilvane").ownership });
  const play = (tab, id, moves) =>
    tab.page.evaluate(
      async ([card, count]) => {
        const times = [];
        const find = (selector) => document.querySelector(`#chat [data-message-id="${card}"] ${selector}`);
        for (let move = 0; move < count; move++) {
          const [{ revision }, start] = [find(".gg-card").dataset, performance.now()];
          const drawn = new Promise((resolve) => {
            const observer = new MutationObserver(
              () => find(".gg-card").dataset.revision !== revision && resolve(observer.disconnect()),
            );
            observer.observe(document.querySelector("#chat"), { childList: true, subtree: true });
          });
          find("[data-gg=roll]").click();
          await drawn;
          times.push(find(".gg-card").offsetHeight && performance.now() - start);
          await new Promise((resolve) => setTimeout(resolve, 25));
        }
        return times;
      },
      [id, moves],
    );
  const start = () => gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const [warmUp, id] = [await start(), await start()];
  const one = await table.join("player1");
  await play(one, warmUp, 100);
  const window = async () => [
    median(await play(one, id, 12)),
    median(table.world.writes.slice(-12).map(({ bytes }) => bytes)),
  ];
  await play(one, id, 4);
  const early = await window();
  await play(one, id, 978);
  const late = await window();
  expect(table.match(id).position.round).toBe(503);
  ratio("click to redrawn card, round 500 against 5", [late[0], early[0]], 2, "ms");
  ratio("bytes sent, round 500 against 5", [late[1], early[1]], 2, "bytes");
});

test("odds on a card", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0 });
  const one = await table.join("player1");
  const times = [[], []];
  for (let turn = 0; turn < 30; turn++) {
    table.set("playersSeeOdds", turn % 2 === 0);
    await expect(one.card(id).locator(".gg-win-chance")).toHaveCount(turn % 2 ? 0 : 2);
    const time = await one.page.evaluate(async (card) => {
      const start = performance.now();
      for (let draw = 0; draw < 40; draw++) await globalThis.sandbox.chatLog.update(game.messages.get(card));
      return (performance.now() - start) / 40;
    }, id);
    times[turn % 2].push(time);
  }
  ratio("drawing a live card with exact odds, against without", times.map(median), 1.2, "ms");
});

test("a round of NPCs", async ({ open, browser }) => {
  test.setTimeout(0);
  const runs = { 120: [], 12: [] };
  const rounds = 7;
  const tasks = [];
  for (const size of [12, 120, 12, 120, 12, 120]) {
    const table = open({ system: "l5r4" });
    const { system, items } = table.actor("Sumire");
    const entrants = Array.from(
      { length: size },
      (_, index) =>
        `Actor.${table.world.create("Actor", { name: `NPC ${index}`, type: "npc", system, items })._id}`,
    );
    const gm = await table.join("gm");
    await gm.api("openTournament", await gm.api("startTournament", { entrants, rounds, start: false }));

    await gm.window.locator("[data-gg=start]").waitFor();
    const stopTracing = await traceTasks(browser, gm);
    // From the click to the next round's pairings, which takes in playing, recording and pairing.
    for (let round = 1; round < rounds; round++) {
      const time = await gm.page.evaluate(async (next) => {
        const start = performance.now();
        document.querySelector(".gg-tournament [data-gg=start]").click();
        while (
          !document
            .querySelector(".gg-tournament:not([aria-busy]) .gg-next")
            ?.textContent.includes(`round ${next}`)
        )
          await new Promise((resolve) => setTimeout(resolve, 5));
        return performance.now() - start;
      }, round + 1);
      runs[size].push(time);
    }
    await gm.page.waitForTimeout(200);
    tasks.push(await stopTracing());
    await gm.page.close();
  }
  ratio("a round of 120 NPCs, against one of 12", [median(runs[120]), median(runs[12])], 12, "ms");
  report("longest main-thread task, in ms of CPU", Math.max(...tasks), 200);
});

test("a log of finished cards", async ({ open }) => {
  const [cards, plain] = [open(), open()];
  const gm = await cards.join("gm");
  for (let game = 0; game < 100; game++)
    await gm.start(
      game % 2 ? "gateway" : "guardian-gate",
      [
        ["Maro", "Abbess"],
        ["Pell", "Cadet"],
      ][game % 2],
    );
  for (const { _id, flags } of cards.messages)
    if (!flags["gateway-and-go"].match) cards.world.delete(`ChatMessage.${_id}`);
  await gm.reload();
  for (let message = 0; message < 100; message++)
    plain.world.create("ChatMessage", { content: "<p>The gate opens, and the envoy steps through.</p>" });
  const other = await plain.join("player1");
  const draw = (tab) =>
    tab.page.evaluate(async () => {
      // Fresh documents, so that nothing parsed on an earlier turn is used again.
      for (const { id, _source } of game.messages.contents) game.messages.set(id, new ChatMessage(_source));
      const start = performance.now();
      await globalThis.sandbox.chatLog.fill();
      return performance.now() - start;
    });
  const times = [[], []];
  for (let turn = 0; turn < 22; turn++) times[turn % 2].push(await draw(turn % 2 ? other : gm));
  await expect(gm.page.locator(".gg-verdict")).toHaveCount(100);
  ratio("drawing 100 finished cards, against 100 plain messages", times.map(median), 5, "ms");
});
