import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

// Each folder holds a world as one format version stored it, and what the API then said of it.
// These samples are never changed. A new version adds a folder.

function readSample(version, name) {
  const path = `test/formats/${version}/${name}.json`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : [];
}

function openStored(open, version) {
  const table = open();
  for (const type of ["Actor", "Scene", "Setting", "JournalEntry", "ChatMessage"]) {
    const documents = readSample(version, type);
    if (documents.length > 0)
      for (const { _id } of table.world.database.all(type)) table.world.delete(`${type}.${_id}`);
    for (const data of documents) table.world.create(type, data);
  }
  for (const { _id, flags } of readSample(version, "User")) table.world.update(`User.${_id}`, { flags });
  return table;
}

for (const version of readdirSync("test/formats")) {
  const sample = (name) => readSample(version, name);

  test(`a world stored in format ${version} opens whole, and plays on`, async ({ open }) => {
    const table = openStored(open, version);
    const gm = await table.join("gm");
    const { games, tournaments } = sample("opened");

    // The old welcome shows the words that it stored.
    await expect(gm.page.locator("#chat .chat-message")).toHaveCount(sample("ChatMessage").length);
    await expect(gm.page.locator("#chat .gg-card")).toHaveCount(
      sample("ChatMessage").length - Number(version < 3),
    );
    for (const game of games) expect(await gm.api("getGame", game.id)).toMatchObject(game);
    for (const tournament of tournaments)
      expect(await gm.api("getTournament", tournament.id)).toMatchObject(tournament);
    for (const { _id, flags } of sample("Actor").filter((actor) => actor.flags[ID]?.record)) {
      const { training, results, opponents, history, placings, playing } = flags[ID].record;
      expect(await gm.api("getRecord", `Actor.${_id}`)).toMatchObject({
        training,
        results,
        opponents,
        history,
        placings,
        playing,
      });
    }

    for (const { id, stage, downtime } of games) {
      const card = gm.card(id);
      if (stage === "challenge") await gm.play(id, "Accept");
      if (stage === "finished") await card.locator(".gg-unfold").click();
      if (downtime === null) await press(card, "Log");
      if (table.match(id).settled) continue;
      await gm.play(id, "Play out");
      await table.settled(id);
    }
    await expect(gm.page.locator(".gg-problem")).toHaveCount(0);

    await gm.api("openTournament", tournaments.at(-1).id);
    await press(gm.window, "Log");
    await expect(gm.window.locator(".gg-log")).toContainText("against TN");
    await press(gm.window, "Start round 2");
    await expect(gm.window).toContainText("round 2 of");

    const { hours } = (await table.settled(await gm.start("gateway", ["Sergeant", "Pell"]))).seats[0];
    expect(hours).toEqual([{ target: "gateway", tutored: 4, untutored: 0 }]);
    expect(await gm.warnings()).toEqual([]);
  });
}

test("format 3 keeps a draft hidden, its top cuts, its tables and a deleted card's backup", async ({
  open,
}) => {
  const table = openStored(open, 3);
  const { games, tournaments } = readSample(3, "opened");
  const [draft, setOut, inCut] = tournaments.map(({ id }) => id);
  const playing = games.find(({ stage }) => stage === "playing");
  table.world.delete(`ChatMessage.${playing.id}`);
  const [gm, one] = await table.joinAll("gm", "player1");
  await expect.poll(() => gm.api("getGame", playing.id)).toEqual(playing);
  expect(await one.api("getTournament", draft)).toBeNull();
  for (const id of [setOut, inCut]) {
    await gm.api("startRound", id);
    expect(await gm.api("getTournament", id)).toMatchObject({ over: true, rounds: 3 });
  }
  const maro = () => table.tokens("Maro").map(({ x, y }) => [x, y]);
  expect(maro()).not.toEqual([[200, 0]]);
  await gm.api("clearTables", setOut);
  expect([table.scene.drawings, maro()]).toEqual([[], [[200, 0]]]);
  expect(await gm.warnings()).toEqual([]);
});

test("format 4 keeps the GM's secrets, a lent seat, a wager and a tutor's games", async ({ open }) => {
  const table = openStored(open, 4);
  const { games, tournaments } = readSample(4, "opened");
  const { id } = games.find(({ stage }) => stage === "playing");
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await expect(one.card(id)).toContainText("Roll 8 dice once");
  await expect(two.card(id)).toContainText("Played by Player Two");
  await expect(two.card(id)).not.toContainText(/unseen|palmed/i);
  const { history } = await one.api("getRecord", table.uuid("Ilvane"));
  expect(history.filter(({ isTutoring }) => isTutoring)).toHaveLength(1);

  const [draft, underWay] = tournaments.map((each) => each.id);
  for (let round = 0; round < 2; round++) await gm.api("startRound", draft);
  expect((await one.api("getTournament", draft)).standings[0]).toMatchObject({ name: "Aki", prize: "A fan" });
  await two.api("openTournament", underWay);
  await press(two.window, "Wagers");
  await expect(two.window).toContainText("A jade comb");
});

test("damaged or newer data gets a clear message, and is never overwritten", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const tournament = await gm.api("startTournament", {
    game: "gateway",
    entrants: ["Maro", "Pell"].map((name) => table.uuid(name)),
  });
  const broken = await gm.start("spirit-frog", ["Ilvane"]);
  table.world.update(`ChatMessage.${broken}`, {
    [`flags.${ID}.match`]: JSON.stringify({ ...table.match(broken), seats: [] }),
  });
  table.world.update(`JournalEntry.${tournament}`, { [`flags.${ID}.rounds.r0`]: "[{" });
  table.world.update(table.uuid("Orrin"), { [`flags.${ID}.record.training.war.tutored`]: "many" });
  table.world.update(table.uuid("Pell"), { [`flags.${ID}.record.version`]: 99 });
  const { find } = table.world.database;
  const stored = () =>
    JSON.stringify([
      table.actor("Orrin"),
      table.actor("Pell"),
      find("ChatMessage", broken),
      find("JournalEntry", tournament),
    ]);
  const before = stored();

  await gm.reload();
  await expect(gm.card(broken)).toContainText("is damaged");
  await expect(gm.start("gateway", ["Pell", "Maro"])).rejects.toThrow(
    /Ragara Pell comes from a newer version/,
  );
  await gm.play(id, "Play out");
  await gm.warned(/Sesus Orrin is damaged, at "training.war.tutored"/);
  await expect.poll(() => table.record("Ilvane").history.length).toBe(1);
  await gm.api("openTournament", tournament);
  await expect(gm.window).toContainText("is damaged");
  await gm.api("openRecord", table.uuid("Pell"));
  await expect(gm.window).toContainText("newer version");
  expect(stored()).toBe(before);
});
