// A campaign of 2,000 games, 30 tournaments and 300 actors, against one a tenth the size. Playing it would take
// an hour, so one game and one tournament are played, and copied under other ids.

import { awaitedSeats } from "../../src/referee/match/match.ts";
import { expect, test } from "../browser/support/fixtures.ts";
import { ID } from "../browser/support/table.ts";
import { cpuClock, median, medianCosts, ratio, report } from "./measure.ts";

const GONE = "deletedUser00000";

test.beforeEach(() => test.setTimeout(0));

/** Both Exalts roll on, and are asked again whenever a Point is scored. */
async function playRollingOn(table, gm) {
  const id = await gm.start("gateway", ["Verath", "Ember"]);
  const asker = await table.join("gm2");
  for (let match = table.match(id); match.stage === "playing"; match = table.match(id)) {
    const seat = awaitedSeats(match)[0];
    const move = { type: match.position.offer ? "keep" : "roll" };
    expect(
      await asker.request({ type: "move", card: id, seat, revision: match.revision, move, rollOn: true }),
    ).toBeNull();
  }
  await asker.page.close();
  return { ...table.world.database.find("ChatMessage", id) };
}

function copyOf(document, replacements) {
  return JSON.parse(replacements.reduce((text, pair) => text.replaceAll(...pair), JSON.stringify(document)));
}

const numbered = (prefix, number) => prefix + String(number).padStart(16 - prefix.length, "0");

async function campaign(open, share) {
  const table = open({ powers: true });
  const { world } = table;
  const guard = { ...table.actor("Maro"), _id: undefined };
  const entrants = Array.from(
    { length: 16 },
    (_, index) => `Actor.${world.create("Actor", { ...guard, name: `Courtier ${index}` })._id}`,
  );
  const gm = await table.join("gm");
  await gm.seed(1);
  const card = await playRollingOn(table, gm);
  const id = await gm.api("startTournament", { game: "gateway", entrants });
  for (let round = 1; round < 4; round++) await gm.api("startRound", id);
  await gm.page.close();

  const ids = [id];
  const entry = world.database.find("JournalEntry", id);
  while (ids.length < 30 * share)
    ids.push(world.create("JournalEntry", copyOf(entry, [[id, numbered("event", ids.length)]]))._id);
  table.set("tournaments", ids.join(" "));
  const veteran = { ...table.actor("Courtier"), _id: undefined };
  while (world.database.all("Actor").length < 300 * share) world.create("Actor", veteran);
  // The first visit finishes what the copies call for, such as their notices.
  const first = await table.join("gm");
  await untilIdle(table, first);
  await first.page.close();
  // The cards come last, so that the log draws the same 100 messages in a world of any size.
  for (let copy = 1; copy < 2000 * share; copy++)
    world.create("ChatMessage", copyOf(card, [[card._id, numbered("card", copy)]]));
  const tab = await table.join("gm");
  await untilIdle(table, tab);
  return { table, tab, entrants, id };
}

/** Waits until the referee has done all that it was doing, and the page has drawn it. */
async function untilIdle(table, { page }) {
  const { flags } = table.world.database.all("User")[0];
  for (let writes = -1; writes !== table.world.writes.length || JSON.stringify(flags).includes("writing-");) {
    writes = table.world.writes.length;
    await page.evaluate(() =>
      globalThis.sandbox.catchUp().then(() => new Promise((done) => setTimeout(done, 200))),
    );
  }
}

/** The ms that a login spends in the module's code, and in whatever that calls. */
async function timeLogin({ table, tab }) {
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  await tab.reload();
  await untilIdle(table, tab);
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  const ours = new Set();
  for (const { id, callFrame, children = [] } of nodes)
    if (ours.has(id) || callFrame.url.includes(`/modules/${ID}/`))
      for (const each of [id, ...children]) ours.add(each);
  await session.detach();
  // Counting samples leaves out the time for which other programs had the processor.
  return (samples.filter((id) => ours.has(id)).length * median(timeDeltas)) / 1000;
}

test("a finished card", async ({ open }) => {
  const table = open({ powers: true });
  const gm = await table.join("gm");
  const sizes = [];
  for (let seed = 1; seed <= 5; seed++) {
    await gm.seed(seed);
    sizes.push(Buffer.byteLength(JSON.stringify(await playRollingOn(table, gm))) / 1000);
  }
  report("kB in a finished card, of two Exalts who roll on", median(sizes), 8, sizes.join(", "));
  const { id, revision } = table.match();
  expect(await (await table.join("gm2")).request({ type: "takeBack", card: id, revision })).toBeNull();
});

test("three years of play", async ({ open }) => {
  const worlds = [await campaign(open, 1), await campaign(open, 0.1)];
  const logins = [[], []];
  for (let turn = 0; turn < 14; turn++) logins[turn % 2].push(await timeLogin(worlds[turn % 2]));
  ratio(
    "the module's share of the GM's login, against a world a tenth the size",
    logins.map(median),
    2,
    "ms",
  );

  let count = 0;
  const jobs = {
    creating: ({ tab, entrants }) => tab.api("startTournament", { game: "gateway", entrants, start: false }),
    renaming: ({ table, id }) =>
      table.world.update(`JournalEntry.${id}`, { name: `Winter Court ${count++}` }),
  };
  for (const [what, act] of Object.entries(jobs)) {
    const cases = [];
    for (const world of worlds) {
      const job = async () => {
        await act(world);
        await untilIdle(world.table, world.tab);
      };
      cases.push({ meters: [await cpuClock(world.tab, "ScriptDuration")], job });
    }
    ratio(`${what} a tournament, likewise`, await medianCosts(cases, 15), 1.5, "ms of script");
  }
});

test("clearing Unverified cards", async ({ open }) => {
  const costs = [];
  for (const count of [2450, 245]) {
    const table = open();
    const first = await table.join("gm");
    const card = table.world.database.find("ChatMessage", await first.start("gateway", ["Maro", "Pell"]));
    await first.page.close();
    for (let copy = 0; copy < count; copy++)
      table.world.create("ChatMessage", {
        ...copyOf(card, [[card._id, numbered("card", copy)]]),
        author: GONE,
      });
    const gm = await table.join("gm");
    await untilIdle(table, gm);
    const clock = await cpuClock(gm, "ScriptDuration");
    const before = await clock();
    for (const { _id } of table.messages) table.world.delete(`ChatMessage.${_id}`);
    await untilIdle(table, gm);
    expect(table.messages).toEqual([]);
    costs.push(((await clock()) - before) / count);
  }
  ratio("clearing 2,450 Unverified cards against 245, for each card", costs, 1.5, "ms of script");
});
