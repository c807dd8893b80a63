import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { awaitedSeats } from "../../src/referee/match/match.ts";
import { verdictOf } from "../../src/text/match.ts";
import { championText } from "../../src/text/tournament.ts";
import { writeUpHtml, writeUpMarkdown } from "../../src/text/write-up/formats.ts";
import { countWords } from "../../src/text/write-up/highlights.ts";
import { isOver } from "../../src/tournament/schedule.ts";
import { World } from "../referee/support/world.ts";
import { ENGLISH } from "../support/english.ts";
import { samples } from "../support/samples.ts";

Object.assign(globalThis, ENGLISH, { Handlebars });
const { writeUpOfGame, writeUpOfTournament } = await import("../../src/ui/card/write-up-view.ts");

const STUNTS = [
  "I pour the tea myself, and move my general while he is thanking me",
  "I give up the eastern board without a glance",
  "I recite the Thousand Correct Actions until she loses count",
];
const EXALTS = { intelligence: 5, wits: 5, dexterity: 4, gateway: 2, war: 2, lore: 3 };
const SAMURAI = { awareness: 3, willpower: 3, intelligence: 3, void: 2, go: 3 };
const NAMES = ["Ilvane", "Orrin", "Mnemon Sarai", "Old Teshu", "Peleps Daro", "Wren"];
const GAMES = [
  ["gateway", 2],
  ["guardian-gate", 2],
  ["hunting-cat", 6],
  ["hunting-cat", 3],
  ["spirit-frog", 1],
  ["go", 2],
];

const guests = (game, count) =>
  NAMES.slice(0, count).map((name) => ({ who: { name, stats: game === "go" ? SAMURAI : EXALTS } }));

async function begin(game, count, seed, options = {}) {
  const world = new World({ system: game === "go" ? "l5r4" : "exalted2e", seed });
  const gm = await world.join("gm");
  const seats = guests(game, count).map((seat) => ({ ...seat, builtIn: false }));
  const id = await gm.ask({ type: "start", game, seats, ...options });
  const markdown = () => writeUpMarkdown(writeUpOfGame(world.tabletop, id));
  return { world, gm, id, markdown };
}

async function played(game, count, seed, lines = STUNTS) {
  const table = await begin(game, count, seed, { stakes: "the command of the Ninth Legion" });
  const { world, gm, id } = table;
  for (const line of game === "go" ? [] : lines) {
    const [seat] = awaitedSeats(world.match(id));
    if (seat === undefined) break;
    const aims = count > 2 && world.match(id).position.next === "attack";
    await gm.move(id, seat, { type: "roll", stunt: 2, line, ...(aims && { target: (seat + 1) % count }) });
  }
  if (world.match(id).stage === "playing") await gm.playOut(id);
  return table;
}

test.each(GAMES)(
  "%s for %i is told in about 200 words at most, however much was said",
  async (game, count) => {
    for (let seed = 1; seed <= samples(2, 30); seed++) {
      const { world, id, markdown } = await played(
        game,
        count,
        seed,
        Array(5).fill("so very long ".repeat(23)),
      );
      expect(countWords(markdown())).toBeLessThanOrEqual(230);
      expect(markdown()).toContain("At stake: the command of the Ninth Legion.");
      expect(markdown()).toContain(`**${verdictOf(world.match(id))}**`);
    }
  },
);

test("a comeback is told with its scores and the player's own words, and without what was taken back", async () => {
  const { world, gm, id, markdown } = await begin("gateway", 2, 1, { firstAttacker: 0, title: "The salon" });
  const roll = async (seat, face, move = {}) => {
    world.scriptedFaces = Array(20).fill(face);
    await gm.move(id, seat, { type: "roll", ...move });
  };
  const point = (seat, move) => roll(seat, 10, move).then(() => roll(1 - seat, 2));
  await roll(0, 10, { stunt: 1, line: "I kick the table" });
  await gm.takeBack(id);
  await point(0);
  await point(0);
  await roll(0, 2);
  await roll(1, 10, { stunt: 2, line: "I smile" });
  expect(() => markdown()).toThrow("unfinished");
  for (let count = 0; count < 5; count++) await point(1);
  expect(markdown()).toMatchInlineSnapshot(`
    "## The salon

    *8 rounds, 2 h*

    Ilvane and Orrin sit down to Gateway.

    Ilvane has the first attack. The first Point falls to Ilvane, in round 1. More follow, and by round 2 it is 2–0.

    > Orrin, in round 3: “I smile”

    In round 3, Orrin seizes the attack. Orrin turns the game around, and by round 8 it is 5–2.

    **Orrin wins on Points.**
    "
  `);
});

test("the GM's secret reason is not told, and the GM's Point is in the score", async () => {
  const { world, gm, id, markdown } = await begin("gateway", 2, 1, { firstAttacker: 0 });
  const act = { type: "point", against: 1, change: 1 };
  await gm.ask({
    type: "intervene",
    card: id,
    revision: world.match(id).revision,
    act,
    reason: "A bribe",
    isReasonSecret: true,
  });
  for (let count = 0; count < 8; count++) {
    world.scriptedFaces = Array(20).fill(count % 2 ? 2 : 10);
    await gm.move(id, count % 2);
  }
  expect(markdown()).toContain("5–0");
  expect(markdown()).not.toContain("bribe");
});

test("a Point that the GM takes away is told, and leaves no lead behind", async () => {
  const { gm, id, markdown } = await begin("gateway", 2, 1, { firstAttacker: 0 });
  for (const act of [...[1, -1].map((change) => ({ type: "point", against: 1, change })), { type: "call" }])
    await gm.ask({ type: "intervene", card: id, act });
  expect(markdown()).toContain("The GM takes a Point from Ilvane, which makes it 0–0.");
  expect(markdown()).not.toMatch(/turns the game around/);
});

test("users' text stays text", () => {
  const text = "1. **a** [b](http://c.d) <i>e</i>\n# @UUID[f] [[/r 1d10]] &amp; `g`";
  const writeUp = { title: "_x_", blocks: [{ kind: "quote", text }] };
  expect(writeUpMarkdown(writeUp)).toBe(
    "## \\_x\\_\n\n> 1\\. \\*\\*a\\*\\* \\[b\\](http\\://c.d) \\<i\\>e\\</i\\> \\# \\@UUID\\[f\\] \\[\\[/r 1d10\\]\\] \\&amp; \\`g\\`\n",
  );
  expect(writeUpHtml(writeUp)).not.toMatch(/<i>|@UUID|\[\[|http:/);
});

async function tournament(game, format, seed) {
  const world = new World({ seed });
  const gm = await world.join("gm");
  const request = { name: "The Winter Court cup", game, format, entrants: guests(game, 6), start: true };
  const id = await gm.ask({ type: "create-tournament", ...request, prizes: ["A jade set", "A fan"] });
  expect(() => writeUpOfTournament(world.tabletop, id)).toThrow("unfinished");
  while (!isOver(world.tournament(id))) await gm.startRound(id);
  return { world, id, markdown: writeUpMarkdown(writeUpOfTournament(world.tabletop, id)) };
}

test.each(["swiss", "knockout"])(
  "a %s tournament is told by its winner's games, with its prizes",
  async (format) => {
    const { world, id, markdown } = await tournament("go", format, 1);
    expect(markdown).toContain("Over 3 rounds of Go, 6 players contend");
    // A write-up is for the players, who get only the results of tables without a card.
    expect(markdown).not.toContain("The Endgame comes");
    expect(markdown).toContain(`**${championText(world.tournament(id))}**`);
    expect(markdown).toMatch(/- Place 1, .+: A jade set/);
  },
);
