import { expect, test } from "vitest";
import { withGM } from "./support/scenes.ts";

// Both roll ten dice against difficulty 1.
const stats = { intelligence: 5, wits: 5, war: 5 };
const dice = (successes, filler = "2") =>
  Array.from({ length: 10 }, (_, die) => (die < successes ? "7" : filler));
const script = (...rolls) => rolls.flat().join(" ");

async function duel() {
  const { world, gm } = await withGM("exalted2e");
  const seats = ["Red", "Blue"].map((name) => ({ who: { name, stats }, builtIn: false }));
  const id = await gm.ask({ type: "start", game: "gateway", seats, firstAttacker: 0 });
  const rollOn = (seat) =>
    gm.ask({
      type: "move",
      card: id,
      seat,
      revision: world.match(id).revision,
      move: { type: "roll" },
      rollOn: true,
    });
  const controls = () => world.match(id).seats.map(({ control }) => control);
  return { world, gm, id, rollOn, controls };
}

test("two roll on through quiet rounds, and only the defender in danger is asked", async () => {
  const { world, gm, id, rollOn, controls } = await duel();
  const quiet = [dice(3), dice(3)];
  world.dice(script(...quiet, ...quiet, ...quiet, ...quiet, dice(9), dice(1)));
  await rollOn(0);
  await rollOn(1);
  expect(world.match(id)).toMatchObject({
    position: { round: 5, next: "defence", points: [0, 0] },
    passed: { from: 2, to: 4, points: 0 },
    recent: [{ type: "attack", round: 5 }],
  });
  expect(controls()).toEqual(["rolling-on", "player"]);

  await rollOn(1);
  expect(world.match(id)).toMatchObject({ position: { round: 5, points: [1, 0] }, passed: null });
  expect(controls()).toEqual(["player", "player"]);
  await gm.takeBack(id);
  expect(world.match(id).passed).toMatchObject({ from: 2, to: 4 });
});

test("a player is asked before punishing a botch", async () => {
  const { world, id, rollOn, controls } = await duel();
  world.dice(script(dice(3), dice(3), dice(0, "1")));
  await rollOn(0);
  await rollOn(1);
  expect(world.match(id).position).toMatchObject({ round: 2, result: null });
  expect(world.match(id).recent.at(-1)).toMatchObject({ type: "attack", botch: true });
  expect(controls()).toEqual(["rolling-on", "player"]);
});

test.each([0, 1, 3])(
  "a stunt's roll and the Point that ends rolling on are both shown, %i quiet rounds apart",
  async (count) => {
    const { world, gm, id } = await duel();
    await gm.ask({ type: "control", card: id, seat: 1, control: "built-in" });
    const quiet = Array(count)
      .fill([dice(5), dice(1)])
      .flat();
    // Blue seizes the attack, and Red loses a Point on a defence that looked safe.
    world.dice(script(dice(3), ["2"], dice(9), ...quiet, dice(6), dice(0), dice(9)));
    const move = { type: "roll", stunt: 1, line: "I offer my cavalry." };
    await gm.ask({ type: "move", card: id, seat: 0, revision: world.match(id).revision, move, rollOn: true });
    const { position, recent, passed } = world.match(id);
    expect([position.points, position.round]).toEqual([[0, 1], count + 3]);
    expect(recent[0]).toMatchObject({ seat: 0, line: move.line });
    expect(recent.slice(-4).map(({ type }) => type)).toEqual(["attack", "defence", "point", "attack"]);
    expect(passed).toEqual(count > 0 ? { from: 1, to: count + 1, points: 0, after: 1 } : null);
  },
);

test("rolling on stops when the kept Excellency reaches its limit", async () => {
  const { world, gm } = await withGM("exalted2e");
  const solar = { ...stats, exalt: "solar", warExcellency: "first", personalMotes: 20 };
  const seats = [{ who: { name: "Red", stats: solar }, builtIn: false }, { who: { name: "Blue", stats } }];
  const id = await gm.ask({ type: "start", game: "gateway", seats, firstAttacker: 0 });
  world.scriptedFaces = { shift: () => 2 };
  const move = { type: "roll", excellency: { dice: 3 }, plan: { attack: { dice: 3 }, moteLimit: 7 } };
  await gm.ask({ type: "move", card: id, seat: 0, revision: world.match(id).revision, move, rollOn: true });
  expect(world.match(id).position).toMatchObject({
    round: 2,
    next: "attack",
    wallets: [{ spent: { personalMotes: 6 } }, {}],
  });
});

async function hunt() {
  const { world, gm } = await withGM("exalted2e");
  const seats = ["Red", "Blue", "Green", "Gold"].map((name) => ({
    who: { name, stats: { ...stats, dexterity: 5 } },
    builtIn: name !== "Red",
  }));
  const id = await gm.ask({ type: "start", game: "hunting-cat", seats, firstAttacker: 0 });
  const send = (move, rollOn) =>
    gm.ask({ type: "move", card: id, seat: 0, revision: world.match(id).revision, move, rollOn });
  return { world, id, send };
}

test("in Hunting Cat, rolling on goes past Points, and stops when the prey is out", async () => {
  const { world, id, send } = await hunt();
  world.dice(script(...[10, 9, 8, 7, 6].flatMap((pool) => [dice(9), Array(pool).fill("2")])));
  await send({ type: "roll", target: 2, plan: { target: 2 } }, true);
  expect(world.match(id).position).toMatchObject({
    against: [0, 0, 5, 0],
    exits: [null, null, "points", null],
  });
});

test("in Hunting Cat, rolling on stops after a Point against you", async () => {
  const { world, gm } = await withGM("exalted2e");
  const seats = ["Red", "Blue", "Green"].map((name) => ({
    who: { name, stats: { ...stats, dexterity: 5, war: name === "Red" ? 6 : 5 } },
    builtIn: name !== "Red",
  }));
  world.dice(script(dice(10)));
  const id = await gm.ask({ type: "start", game: "hunting-cat", seats, firstAttacker: 1 });
  world.dice(script(dice(0), "2", dice(10)));
  const move = { type: "roll" };
  await gm.ask({ type: "move", card: id, seat: 0, revision: world.match(id).revision, move, rollOn: true });
  expect(world.match(id).position).toMatchObject({ against: [1, 0, 0], result: null });
  expect(world.match(id).seats[0].control).toBe("player");
});

test("in Hunting Cat, the plan follows the prey that was attacked last", async () => {
  const { world, id, send } = await hunt();
  world.dice(script(dice(3), dice(3), dice(3), dice(3)));
  await send({ type: "roll", target: 1, plan: { target: 1 } }, false);
  await send({ type: "roll", target: 2 }, false);
  expect(world.match(id).position.plans[0].target).toBe(2);
});
