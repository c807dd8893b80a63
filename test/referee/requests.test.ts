import { expect, test } from "vitest";
import { requireTournament } from "../../src/referee/store/tournaments.ts";
import { ourFlags } from "../../src/storage/flags.ts";
import { MATCH_FORMAT } from "../../src/storage/match.ts";
import { seated } from "./support/scenes.ts";

const QUIET_ATTACK = "7 7 2 2 2 2 2";

test("requests for another's seat, malformed ones and forgeries are refused, and change no actor", async () => {
  const { world, gm, one, two, id } = await seated();
  const tournament = await gm.startTournament("gateway", ["Maro", "Pell"], { start: false });
  const old = await gm.start("spirit-frog", [{ name: "Maro", builtIn: true }]);
  world.delete(`ChatMessage.${old}`);
  const actors = world.snapshot();
  const move = { type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } };
  const seats = ["Orrin", "Ilvane"].map((name) => ({ who: world.uuid(name) }));
  const start = { type: "start", game: "gateway", seats };
  const onOrrin = { actor: world.uuid("Orrin"), target: "war" };
  for (const [request, code] of [
    [move, "not-owner"],
    [{ ...move, seat: 1 }, "not-your-move"],
    [{ ...move, seat: 4 }, "malformed"],
    [{ ...move, move: { type: "roll", bonus: { dice: "1d10" } } }, "malformed"],
    [null, "malformed"],
    ...["cancel", "playOut", "clock", "takeBack"].map((type) => [{ type, card: id, revision: 0 }, "gm-only"]),
    [{ ...start, firstAttacker: 0 }, "gm-only"],
    [{ ...start, seats: [seats[0], { who: world.uuid("Maro") }] }, "no-actor"],
    [{ type: "claim", actor: world.uuid("Ilvane"), target: "war" }, "not-owner"],
    [{ type: "claim", ...onOrrin }, "cannot-claim"],
    [{ type: "correct-hours", ...onOrrin, tutored: 999, untutored: 0, note: "" }, "gm-only"],
    [{ type: "restore", tournament }, "gm-only"],
  ])
    expect(await two.request(request), JSON.stringify(request)).toBe(code);
  const overOld = { ...start, seats: [seats[0], { who: world.tokens("Maro")[0].uuid }] };
  expect(await two.request(overOld, old)).toBe("stale");

  const [card, journal] = ["forgedCard000000", "forgedJournal000"];
  const match = JSON.stringify({ version: MATCH_FORMAT.version, ...world.match(id), id: card });
  world.create("ChatMessage", { _id: card, author: one.user.id, ...ourFlags({ match }) });
  world.create("JournalEntry", { ...world.find(`JournalEntry.${tournament}`).data, _id: journal });
  expect(await one.request({ ...move, card })).toBe("forged");
  gm.close();
  const reloaded = await world.join("gm");
  expect(() => requireTournament(reloaded.tabletop, journal)).toThrow("tournament-unverified");
  world.delete(`ChatMessage.${card}`);
  world.dice(QUIET_ATTACK);
  await one.move(id, 0);
  expect([world.snapshot(), world.reported]).toEqual([actors, []]);
});

test("a request that is sent again makes one move, whichever referee gets it", async () => {
  const { world, one, id } = await seated();
  const move = { type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } };
  world.dice(QUIET_ATTACK);
  expect([await one.request(move, "sameRequest00000"), await one.request(move, "sameRequest00000")]).toEqual([
    null,
    null,
  ]);
  const next = await world.join("gm");
  expect(await one.request(move, "sameRequest00000")).toBeNull();
  expect(await one.request(move)).toBe("stale");
  expect([world.events(id).length, next.diceRolled]).toEqual([1, 0]);
});

test("a triple click makes one move, even where the same seat is next to roll", async () => {
  const { world, two } = await seated();
  const card = await two.start("spirit-frog", ["Orrin"]);
  const move = { type: "move", card, seat: 0, revision: 0, move: { type: "roll" } };
  world.dice("2 2 2 2 2 2 2");
  const clicks = [two.send(move), two.send(move), two.send(move)];
  await world.idle();
  expect(clicks.map(({ refusal }) => refusal?.code)).toEqual([undefined, "stale", "stale"]);
  expect(world.match(card).position.round).toBe(1);
});
