import { presetStats } from "../../src/games/catalogue.ts";
import { expect, test } from "../browser/support/fixtures.ts";
import { ID } from "../browser/support/table.ts";
import { cpuClock, median, ratio, report } from "./measure.ts";

const kBOf = (data) => Buffer.byteLength(JSON.stringify(data)) / 1000;

test.beforeEach(() => test.setTimeout(0));

/** A tournament of NPCs at Gateway that has yet to start, and its GM. */
async function enterNPCs(open, count, stats, options = {}) {
  const table = open();
  const flags = { [ID]: { typed: { version: 1, stats, byGM: [] } } };
  const entrants = Array.from({ length: count }, (_, index) => {
    const { type, system, img } = table.actor("Maro");
    return `Actor.${table.world.create("Actor", { name: `Courtier ${index + 1}`, type, system, img, flags })._id}`;
  });
  const gm = await table.join("gm");
  await gm.seed(1);
  const id = await gm.api("startTournament", { game: "gateway", entrants, start: false, ...options });
  expect(table.tournament(id).entrants[0].stats).toMatchObject(stats);
  table.world.writes.length = 0;
  return { table, gm, id };
}

async function playRound({ table, gm, id }) {
  const round = table.tournament(id).rounds.length;
  await gm.api("startRound", id);
  expect(table.tournament(id).rounds[round].filter(({ result }) => !result)).toEqual([]);
}

test("a finished Swiss", async ({ open }) => {
  const event = await enterNPCs(open, 16, presetStats("expert", "gateway"));
  const { table, id } = event;
  for (let round = 0; round < 4; round++) await playRound(event);
  const entry = table.world.database.find("JournalEntry", id);
  expect(table.tournament(id).placed).not.toBe("");
  expect(Object.values(entry.flags[ID].games).filter(Boolean)).toHaveLength(32);
  const records = table.world.database.all("Actor").flatMap(({ flags }) => flags?.[ID]?.record ?? []);
  report(
    "kB stored for a Swiss of 16 experts",
    kBOf([entry, table.messages]),
    200,
    `and ${kBOf(records).toFixed(0)} kB of records on the actors`,
  );
});

/** Holds the server's answers until the GM's tab has nothing more to send, and counts how often that is. */
async function countRoundTrips({ table: { world }, gm }, job) {
  const [tab] = world.tabs;
  let [trips, isHolding] = [0, false];
  const untilQuiet = async () => {
    for (let count = -1; count !== world.writes.length;) {
      count = world.writes.length;
      await gm.page.evaluate(
        () => new Promise((resolve) => requestIdleCallback(() => setTimeout(resolve, 300))),
      );
    }
    isHolding = false;
  };
  world.onWrite = () => {
    if (isHolding) return;
    [trips, isHolding] = [trips + 1, true];
    tab.outward = tab.outward.then(untilQuiet);
  };
  await job();
  // What the referee does after its answer keeps nobody waiting.
  world.onWrite = () => undefined;
  await untilQuiet();
  return trips;
}

test("round trips", async ({ open }) => {
  const event = await enterNPCs(open, 64, presetStats("expert", "gateway"));
  const trips = [];
  for (let round = 0; round < 6; round++) trips.push(await countRoundTrips(event, () => playRound(event)));
  report("round trips for a round of 64 NPCs", Math.max(...trips), 8, `by round: ${trips.join(", ")}`);
});

/** The tables of 128 entrants in one round of the circle method. */
function circleRound(round) {
  const sum = (126 + round) % 127;
  return Array.from({ length: 127 }, (_, seed) => [seed, (sum - seed + 127) % 127])
    .filter(([a, b]) => a <= b)
    .map(([a, b]) => ({ a: `e${a + 1}`, b: `e${(a === b ? 127 : b) + 1}` }));
}

/** Stores copies of the first round's results, logs and notice, since playing 119 rounds takes minutes. */
function copyFirstRound(table, id, roundCount) {
  const stored = table.world.database.find("JournalEntry", id).flags[ID];
  const first = JSON.parse(stored.rounds.r0);
  const { content, author, flags } = table.messages.at(-1);
  const [rounds, games] = [{}, {}];
  for (let round = 1; round < roundCount; round++) {
    const tables = circleRound(round).map((pairing, index) => {
      const model = first.tables[(index + round) % 64];
      const game = `r${round}t${index}`.padEnd(16, "x");
      games[game] = round >= roundCount - 8 ? stored.games[model.game] : "";
      return { ...model, ...pairing, game };
    });
    rounds[`r${round}`] = JSON.stringify({ ...first, tables });
    const notice = JSON.stringify({ ...JSON.parse(flags[ID].notice), round });
    table.world.create("ChatMessage", { content, author, flags: { [ID]: { notice } } });
  }
  const tournament = JSON.stringify({ ...JSON.parse(stored.tournament), roundCount });
  table.world.update(`JournalEntry.${id}`, { flags: { [ID]: { tournament, rounds, games } } });
}

/** A round robin of 128 guests after so many rounds, and a player who has its window and the chat log open. */
async function followRoundRobin(open, rounds) {
  const table = open();
  const gm = await table.join("gm");
  const stats = presetStats("competent", "gateway");
  const entrants = Array.from({ length: 128 }, (_, index) => ({ name: `Guest ${index + 1}`, stats }));
  const id = await gm.api("startTournament", { game: "gateway", format: "round-robin", entrants });
  copyFirstRound(table, id, rounds);
  await gm.reload();
  const onlooker = await table.join("player1");
  await onlooker.api("openTournament", id);
  // The log draws its last 100 messages.
  await expect(onlooker.page.locator("#chat .gg-bulletin")).toHaveCount(Math.min(rounds, 100), {
    timeout: 180_000,
  });
  return { table, gm, id, onlooker, clock: await cpuClock(onlooker, "TaskDuration") };
}

/** The CPU time of the onlooker's main thread, in ms, once it has come to rest. */
async function cpuTimeAtRest({ onlooker, clock }) {
  for (let last = -Infinity; ;) {
    await onlooker.page.waitForTimeout(700);
    const time = await clock();
    if (time - last < 2) return time;
    last = time;
  }
}

test("an onlooker", async ({ open }) => {
  const events = [await followRoundRobin(open, 118), await followRoundRobin(open, 1)];
  const times = [[], []];
  await playRound(events[0]);
  // Rounds 120 to 122 in turn with rounds 2 to 4.
  for (let turn = 0; turn < 6; turn++) {
    const event = events[turn % 2];
    const before = await cpuTimeAtRest(event);
    await playRound(event);
    const round = event.table.tournament().rounds.length;
    await expect(event.onlooker.card()).toContainText(`round ${round}`, { ignoreCase: true });
    times[turn % 2].push((await cpuTimeAtRest(event)) - before);
  }
  ratio("an onlooker's work in round 121 of a round robin, against round 3", times.map(median), 3, "ms");
});
