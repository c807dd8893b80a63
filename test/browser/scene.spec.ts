// A tournament's tables on the scene.

import { director, idle, NPCS, startRound } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const sceneOf = (table) => structuredClone(table.scene);
const tokenOf = (table, name) => table.tokens(name)[0];
const labels = (table) => table.scene.drawings.map(({ text }) => text);

/** Waits until the players of each game stand at the two ends of its marker, which names them. */
function expectSeated(table, { except = [], within = 0 } = {}) {
  return expect(() => {
    const { rounds, entrants } = table.tournament();
    rounds.at(-1).forEach(({ a, b }, index) => {
      const { x, y, shape, text } =
        table.scene.drawings.find((each) => each.text.startsWith(`Table ${index + 1}\n`)) ?? {};
      (b ? [a, b] : []).forEach((id, seat) => {
        const { name, actor } = entrants.find((each) => each.id === id);
        expect(text).toContain(name);
        if (!actor || except.some((each) => name.includes(each))) return;
        const token = tokenOf(table, name);
        const wanted = {
          x: seat === 0 ? x - 100 * token.width : x + shape.width,
          y: y + 50 - 50 * token.height,
        };
        expect(Math.hypot(token.x - wanted.x, token.y - wanted.y), name).toBeLessThanOrEqual(within);
      });
    });
  }).toPass({ timeout: 20_000 });
}

async function draft(open, names, options = {}, prepare = () => {}) {
  const table = open({ system: "l5r4", ...options });
  table.height = 768;
  prepare(table);
  const gm = await table.join("gm");
  await gm.seed(1);
  const entrants = names.map((name) => (typeof name === "string" ? table.uuid(name) : name));
  const id = await gm.api("startTournament", { entrants, rounds: 2, start: false, ...options.tournament });
  await gm.api("openTournament", id);
  return { table, gm, id, before: sceneOf(table) };
}

for (const canvas of [true, false]) {
  test(`two rounds are played at the tables ${canvas ? "" : "with no canvas, "}and the scene is as it was afterwards @v13 @main`, async ({
    open,
  }) => {
    const guest = { name: "Old Teshu", preset: "expert" };
    const { table, gm, before } = await draft(
      open,
      ["Haruna", ...NPCS, "Goro", guest],
      { canvas },
      ({ world, scene }) => {
        world.update(`Scene.${scene._id}`, {
          drawings: [
            { _id: "theGMsOwnDrawing", x: 0, y: 800, text: "Garden", shape: { width: 200, height: 100 } },
          ],
        });
      },
    );
    await press(director(gm), "Set out the tables");
    await expect.poll(() => labels(table)).toEqual(["Garden", "Table 1", "Table 2", "Table 3"]);
    expect(table.scene.tokens).toEqual(before.tokens);
    const dragged = table.scene.drawings[1]._id;
    table.world.update(`Scene.${table.scene._id}.Drawing.${dragged}`, { x: 1000, y: 700 });

    await startRound(gm, 1);
    await expectSeated(table);
    expect(labels(table).join()).not.toMatch(/beats|draw/);
    for (const round of [1, 2]) {
      if (round === 2) await startRound(gm, 2);
      await expectSeated(table);
      const { rounds, entrants } = table.tournament();
      const bye = entrants.find(({ id }) => id === rounds.at(-1).find(({ b }) => !b).a);
      if (bye.actor) await expect.poll(() => tokenOf(table, bye.name).y).toBe(0);
      for (const { id } of table.matches.filter(({ stage }) => stage === "playing"))
        await gm.play(id, "Play out");
      await expect.poll(() => labels(table).filter((text) => text.includes("beats"))).toHaveLength(3);
      await idle(gm);
    }
    expect(table.scene.drawings[1]).toMatchObject({ _id: dragged, x: 1000, y: 700 });

    await press(gm.page.locator(".gg-bulletin").last(), "Clear the tables");
    await expect.poll(() => table.scene).toEqual(before);
    await expect(gm.page.getByRole("button", { name: "Clear the tables" })).toHaveCount(0);
    expect(await gm.warnings()).toEqual([]);
  });
}

for (const [name, type] of [
  ["gridless", 0],
  ["square", 1],
  ["hex", 2],
]) {
  test(`on a ${name} scene, tokens of any size and on any level sit down without overlapping`, async ({
    open,
  }) => {
    const { table, gm, id, before } = await draft(
      open,
      NPCS,
      { tournament: { format: "knockout" } },
      (each) => {
        each.world.update(`Scene.${each.scene._id}`, { grid: { type }, height: 1600 });
        each.world.update(tokenOf(each, "Tetsu").uuid, { width: 3, height: 3, y: 1200 });
        each.world.update(tokenOf(each, "Naran").uuid, {
          level: "upperFloor000000",
          elevation: 20,
          x: 700,
          y: 600,
        });
      },
    );
    await gm.api("setOutTables", id);
    for (const within of [1, 2].map(() => (type === 2 ? 75 : 0))) {
      await gm.api("startRound", id);
      await expectSeated(table, { within });
      if (table.tournament().rounds.length === 1)
        expect(tokenOf(table, "Naran")).toMatchObject({ level: "groundFloor00000", elevation: 0 });
      const boxes = [
        ...NPCS.map((each) => tokenOf(table, each)).map(({ x, y, width }) => [x, y, 80 * width]),
      ];
      const overlaps = (a, b) => [0, 1].every((axis) => a[axis] < b[axis] + b[2] && b[axis] < a[axis] + a[2]);
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
    }
    await gm.api("clearTables", id);
    expect(table.scene).toEqual(before);
  });
}

test("a hidden token stays put, and what the GM deletes, copies or views holds up no round", async ({
  open,
}) => {
  const { table, gm, id } = await draft(
    open,
    [...NPCS, "Goro", "Kenta"],
    { tournament: { rounds: 3 } },
    (each) => each.world.update(tokenOf(each, "Sumire").uuid, { hidden: true }),
  );
  await gm.api("setAttendance", id, "e6", "withdrawn");
  const [hidden, sceneUuid] = [tokenOf(table, "Sumire"), `Scene.${table.scene._id}`];
  const { _id: garden } = table.world.create("Scene", { name: "The garden" });
  await gm.api("setOutTables", id);
  await gm.page.evaluate((scene) => game.scenes.get(scene).view(), garden);
  await gm.api("startRound", id);
  await expectSeated(table, { except: ["Sumire"] });
  await gm.warned(/Not seated, .* The teahouse: Bayushi Sumire/);

  const [first] = table.scene.drawings;
  await gm.page.evaluate(
    ([scene, data]) =>
      foundry.utils
        .fromUuidSync(scene)
        .createEmbeddedDocuments("Drawing", [data])
        .then(() => {}),
    [sceneUuid, first],
  );
  table.world.delete(`${sceneUuid}.Drawing.${first._id}`);
  table.world.delete(tokenOf(table, "Goro").uuid);
  await gm.api("startRound", id);
  await expect.poll(() => gm.warnings()).toContainEqual(expect.stringContaining("table 1 was deleted"));
  expect(table.tournament().rounds[1].every(({ b, result }) => !b || result)).toBe(true);

  const veto = await gm.page.evaluate(() => Hooks.on("preMoveToken", () => false));
  await expect(gm.api("clearTables", id)).rejects.toThrow("not back in their places");
  await gm.warned(/could not be moved/);
  await gm.page.evaluate((hook) => Hooks.off("preMoveToken", hook), veto);
  await gm.api("clearTables", id);
  expect([labels(table), tokenOf(table, "Sumire"), table.scene.tokens.map(({ y }) => y)]).toEqual([
    [first.text],
    hidden,
    Array(8).fill(0),
  ]);
});

test("only a GM sets tables out, and only on a scene", async ({ open }) => {
  const { table, gm, id } = await draft(open, NPCS, { scene: false });
  await expect(gm.api("setOutTables", id)).rejects.toThrow("no scene");
  await expect((await table.join("player1")).api("setOutTables", id)).rejects.toThrow("Only a GM");
});

test("deleting a tournament clears its tables, and deleting a copy of it doesn't", async ({ open }) => {
  const { table, gm, id, before } = await draft(open, NPCS);
  await gm.api("setOutTables", id);
  await gm.api("startRound", id);
  await expectSeated(table);
  const [seated, entrants] = [sceneOf(table), NPCS.map((name) => table.uuid(name))];
  const copy = { ...table.world.database.find("JournalEntry", id), _id: "aCopyOfTheEntry0" };
  table.world.create("JournalEntry", copy);
  table.world.delete(`JournalEntry.${copy._id}`);
  // The scene's jobs take turns, so this one ends after any that the deletion began.
  await gm.api("clearTables", await gm.api("startTournament", { entrants, start: false }));
  expect(table.scene).toEqual(seated);
  table.world.delete(`JournalEntry.${id}`);
  await expect.poll(() => table.scene).toEqual(before);
});

test("numbered tokens sit down, a disguised one doesn't, and a sunken one sets no floor", async ({
  open,
}) => {
  const renamed = { Asako: "Sleepy Master Asako Jin (1)", Sumire: "Bayushi" };
  const { table, gm, id } = await draft(open, NPCS, {}, (each) => {
    each.world.update(tokenOf(each, "Goro").uuid, { elevation: -5 });
    for (const [name, shown] of Object.entries(renamed))
      each.world.update(tokenOf(each, name).uuid, { name: shown });
  });
  await gm.api("setOutTables", id);
  await gm.api("startRound", id);
  await expectSeated(table, { except: ["Sumire"] });
  await gm.warned(/Not seated, .*: Bayushi Sumire\.$/);
  const elevations = [...table.scene.drawings, tokenOf(table, "Asako")].map(({ elevation }) => elevation);
  expect(elevations).toEqual([0, 0, 0]);
});

const boxesOn = ({ tokens, drawings }) => [
  ...tokens.map(({ x, y, width, height }) => ({ x, y, width: 100 * width, height: 100 * height })),
  ...drawings.map(({ x, y, shape }) => ({ x, y, ...shape })),
];

function expectApartOnMap({ scene }) {
  const boxes = boxesOn(scene);
  const overlap = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(
    boxes.filter(
      ({ x, y, width, height }) => x < 0 || y < 0 || x + width > scene.width || y + height > scene.height,
    ),
  ).toEqual([]);
}

const guests = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: `Guest ${index}`, preset: "novice" }));

for (const [count, width, height, size] of [
  [32, 1400, 3000, 1],
  [6, 1400, 900, 3],
])
  test(`${count} entrants fit a map of ${width} by ${height}, clear of onlookers and of a second event`, async ({
    open,
  }) => {
    const { table, gm, id } = await draft(open, [...NPCS, ...guests(count - 4)], {}, (each) => {
      each.world.update(`Scene.${each.scene._id}`, { width, height });
      each.world.update(tokenOf(each, "Tetsu").uuid, { width: size, height: size, x: 0, y: 500 });
      each.world.update(tokenOf(each, "Goro").uuid, { x: width / 2, y: 400 });
    });
    await gm.api("setOutTables", id);
    expect(table.scene.drawings.map(({ hidden }) => hidden)).toEqual(Array(count / 2).fill(true));
    await gm.api("startRound", id);
    await expectSeated(table);
    expect(table.scene.drawings.filter(({ hidden }) => hidden)).toEqual([]);
    await gm.api("setOutTables", await gm.api("startTournament", { entrants: guests(2) }));
    expect(table.scene.drawings).toHaveLength(count / 2 + 1);
    expectApartOnMap(table);
    const crowd = await gm.api("startTournament", { entrants: guests(128), start: false });
    await expect(gm.api("setOutTables", crowd)).rejects.toThrow(/too few free squares/);
  });

test("spare tables go, whoever is out stays where the GM puts them, and homes follow the padding", async ({
  open,
}) => {
  const { table, gm, id, before } = await draft(open, [...NPCS, "Goro", ...guests(3)], {
    tournament: { format: "knockout" },
  });
  const scene = `Scene.${table.scene._id}`;
  await gm.api("setOutTables", id);
  table.world.update(`${scene}.Drawing.${table.scene.drawings[0]._id}`, { x: 0, y: 100 });
  await gm.api("startRound", id);
  await expect.poll(() => tokenOf(table, "Asako").y).not.toBe(0);
  await gm.api("setOutTables", id);
  expectApartOnMap(table);
  await gm.api("setResult", id, { round: 0, table: 0, result: "b" });
  await gm.api("startRound", id);
  await expect.poll(() => [table.scene.drawings.length, tokenOf(table, "Asako").y]).toEqual([2, 0]);
  table.world.update(tokenOf(table, "Asako").uuid, { y: 800 });
  await gm.api("startRound", id);
  await gm.api("setOutTables", id);
  expect([table.scene.drawings.length, tokenOf(table, "Asako").y]).toEqual([1, 800]);

  // As Foundry does when the padding changes.
  const [dx, dy] = [table.scene.width, table.scene.height].map((side) => 100 * Math.ceil(side / 400));
  const moved = (list) => list.map((each) => ({ ...each, x: each.x + dx, y: each.y + dy }));
  table.world.update(scene, {
    padding: 0.25,
    tokens: moved(table.scene.tokens),
    drawings: moved(table.scene.drawings),
  });
  await expect.poll(() => gm.page.evaluate(() => game.scenes.current.dimensions.sceneX)).toBe(dx);
  await gm.api("clearTables", id);
  expect(table.scene.tokens).toEqual(moved(before.tokens));
});

test("a draft's tables are hidden from players, and keep clear of where the entrants stand", async ({
  open,
}) => {
  const { table, gm, id } = await draft(open, NPCS, {}, (each) =>
    NPCS.forEach((name, index) =>
      each.world.update(tokenOf(each, name).uuid, { x: 500 + 100 * index, y: 400 }),
    ),
  );
  const one = await table.join("player1");
  await gm.api("setOutTables", id);
  expectApartOnMap(table);
  await expect(gm.page.locator(".drawing")).toHaveCount(2);
  await one.page.evaluate(() => globalThis.sandbox.catchUp());
  await expect(one.page.locator(".drawing")).toHaveCount(0);
  await gm.api("startRound", id);
  await expect(one.page.locator(".drawing")).toHaveCount(2);
});
