import { expect, test } from "vitest";
import { gamesIn } from "../../src/records/tally.ts";
import { readRecord } from "../../src/referee/queries.ts";
import { samples } from "../support/samples.ts";
import { World } from "./support/world.ts";

const WEEK = 7 * 24 * 3600;

async function party() {
  const world = new World();
  const [gm, one, two] = await world.joinAll("gm", "player1", "player2");
  const row = (name, tutor, others) => ({
    who: world.uuid(name),
    game: "gateway",
    tutor: typeof tutor === "string" ? world.uuid(tutor) : tutor,
    ...others,
  });
  const line = (name) => world.record(name).history.findLast(({ isTutoring }) => !isTutoring);
  return { world, gm, one, two, row, line };
}

const season = (weeks, ...trainees) => ({ type: "start-downtime", weeks, trainees });

test("each row has its own game, tutor and target, and the clock moves by the weeks once", async () => {
  const { world, gm, row, line } = await party();
  const card = await gm.ask(
    season(
      3,
      row("Orrin", "Maro"),
      row("Pell", "Maro", { game: "hunting-cat", target: "gateway" }),
      row("Ilvane", undefined, { game: "spirit-frog", target: "occult" }),
    ),
  );
  const names = ["Orrin", "Pell", "Ilvane", "Maro"];
  expect(names.map(line)).toMatchObject([
    { kind: "downtime", game: "gateway", hours: [{ target: "war", tutored: 168 }] },
    {
      game: "hunting-cat",
      hours: [{ target: "gateway", tutored: 168 }],
      opponents: [{ id: world.uuid("Maro") }],
    },
    { game: "spirit-frog", hours: [{ target: "occult", tutored: 168 }], opponents: [] },
    { game: "gateway", hours: [{ target: "war", untutored: 168 }] },
  ]);
  expect(names.map((name) => gamesIn(line(name).tally))).toEqual([42, 42, 42, 42]);
  expect(line("Maro").tally.wins).toBe(line("Orrin").tally.losses);
  await gm.ask({ type: "clock", card });
  expect([await gm.request({ type: "clock", card }), world.storySeconds]).toEqual(["stale", 3 * WEEK]);
});

test("two who are each other's partners share their games", async () => {
  const { gm, row, line } = await party();
  await gm.ask(season(1, row("Orrin", "Ilvane"), row("Ilvane", "Orrin")));
  const [orrin, ilvane] = [line("Orrin"), line("Ilvane")];
  expect([orrin.hours, ilvane.hours]).toMatchObject([[{ tutored: 56 }], [{ untutored: 56 }]]);
  expect([orrin.tally.wins, orrin.tally.points]).toEqual([ilvane.tally.losses, ilvane.tally.against]);
});

test("nobody is whispered about an NPC's hours", async () => {
  const { world, gm, row } = await party();
  world.settings.hoursPerDot = 4;
  await gm.ask(season(1, row("Orrin", "Maro")));
  expect(world.notices("full").map(({ actor }) => actor)).toEqual([world.uuid("Orrin")]);
});

test("until the next dot is counted with the stats that the tutor has at approval", async () => {
  const { world, gm, one, row, line } = await party();
  world.update(world.uuid("Maro"), { "system.abilities.war.value": 0 });
  const tutor = world.tokens("Maro")[0].uuid;
  const card = await one.ask({
    type: "start-downtime",
    untilDot: true,
    trainees: [row("Ilvane", null, { tutor })],
  });
  world.update(world.uuid("Maro"), { "system.abilities.war.value": 5 });
  await gm.ask({ type: "approve", card });
  expect([world.match(card).downtime.games, line("Ilvane").hours[0].tutored]).toEqual([42, 168]);
});

test("what can't be played is refused by its cause, and posts nothing", async () => {
  const { world, gm, one, row } = await party();
  const orrin = row("Orrin", "Maro");
  const messages = world.all("ChatMessage").length;
  for (const [tab, request, code] of [
    [gm, season(1), "no-trainees"],
    [gm, season(36, orrin), "bad-number"],
    [gm, season(undefined, orrin), "bad-number"],
    [gm, season(1, ...Array(9).fill(orrin)), "bad-whole"],
    [gm, season(1, orrin, orrin), "same-actor"],
    [gm, season(1, row("Orrin", "Orrin")), "same-actor"],
    [gm, season(1, row("Orrin")), "no-partner"],
    [gm, season(1, { ...orrin, game: "go" }), "downtime-game"],
    [gm, season(1, { ...orrin, target: "lore" }), "target-closed"],
    [gm, season(1, row("Orrin", { name: "Sage", stats: {} })), "missing-stats"],
    [one, season(1, row("Orrin", "Ilvane")), "not-owner"],
  ])
    expect(await tab.request(request)).toBe(code);
  expect(world.all("ChatMessage")).toHaveLength(messages);
});

test.each(samples(["cut-after"], ["cut", "cut-after"]))(
  "a season ends whole, at whichever write its referee is %s",
  { timeout: 0 },
  async (fault) => {
    for (let cutAt = 1, writes = Infinity; cutAt <= writes; cutAt++) {
      const world = new World();
      const [, second] = await world.joinAll("gm", "gm2");
      const names = ["Orrin", "Pell", "Ilvane"];
      const trainees = names.map((name) => ({
        who: world.uuid(name),
        game: "hunting-cat",
        tutor: world.uuid("Maro"),
      }));
      writes = 0;
      world.network.onWrite = () => (++writes === cutAt ? fault : undefined);
      const card = await second.ask(season(2, ...trainees));
      const hours = names.map((name) => world.record(name).training.war.tutored);
      // Of the two whose dot is full, only Orrin is a player's.
      expect([world.match(card).settled, hours, world.notices("full").length]).toEqual([
        true,
        [112, 112, 112],
        1,
      ]);
    }
  },
);

test("a tutor counts until the pupil has passed them, and War stops at 5", async () => {
  const { world, gm, row, line } = await party();
  world.update(world.uuid("Maro"), { "system.abilities.war.value": 3 });
  await gm.ask(season(6, row("Ilvane", "Maro", { target: "war" })));
  expect(line("Ilvane").hours).toEqual([{ target: "war", tutored: 168, untutored: 168 }]);
  await gm.ask(season(12, row("Ilvane", "Maro", { target: "war" })));
  // 140 hours are wanting for War 5, at half rate. The rest go to the specialty.
  expect(line("Ilvane").hours[0]).toEqual({ target: "war", tutored: 0, untutored: 280 });
  expect(line("Ilvane").hours[1].target).toBe("gateway");
});

test("the GM sets the games a week", async () => {
  const { world, gm, row, line } = await party();
  const card = await gm.ask({ ...season(3, row("Orrin", "Maro")), gamesPerWeek: 2 });
  await gm.ask({ type: "clock", card });
  expect([gamesIn(line("Orrin").tally), world.storySeconds]).toEqual([6, 3 * WEEK]);
});

test("a trainee who tutors another has those games too, and no hours from them", async () => {
  const { world, gm, row, line } = await party();
  await gm.ask(season(1, row("Orrin", "Ilvane"), row("Ilvane", undefined, { game: "spirit-frog" })));
  const tutoring = world.record("Ilvane").history.filter(({ isTutoring }) => isTutoring);
  expect(tutoring).toMatchObject([
    { game: "gateway", hours: [], tally: { losses: line("Orrin").tally.wins } },
  ]);
  expect(gamesIn(tutoring[0].tally)).toBe(14);
});

test.each([
  ["an NPC", (world) => world.tokens("Maro")[0].uuid],
  ["a guest", () => ({ name: "Old Teshu", stats: { intelligence: 3, wits: 3, war: 4 } })],
])("with approval off, a player's downtime with %s runs at once", async (_, tutorIn) => {
  const { world, one, row } = await party();
  world.settings.downtimeNeedsApproval = false;
  const card = await one.ask(season(1, row("Ilvane", null, { tutor: tutorIn(world) })));
  expect(world.match(card).stage).toBe("finished");
});

test("a request that waits for the GM survives a cleared chat", async () => {
  const { world, one, row } = await party();
  const card = await one.ask(season(1, row("Ilvane", undefined, { game: "spirit-frog" })));
  world.clearLog();
  await world.idle();
  expect(world.match(card).stage).toBe("challenge");
});

test("a private run stays visible to its members, and to nobody else, after the chat is cleared", async () => {
  const { world, gm, one, two, row } = await party();
  for (const name of ["Orrin", "Ilvane"]) world.update(world.uuid(name), { "ownership.default": 2 });
  const linesSeen = ({ tabletop }, name) =>
    readRecord(tabletop, tabletop.findActor(world.uuid(name))).history.length;
  await gm.ask({ ...season(1, row("Orrin", "Maro"), row("Ilvane", "Maro")), private: true });
  await gm.ask({ ...season(1, row("Orrin", "Maro")), private: true });
  world.clearLog();
  await world.idle();
  expect([linesSeen(one, "Orrin"), linesSeen(two, "Orrin"), linesSeen(two, "Ilvane")]).toEqual([1, 2, 1]);
});
