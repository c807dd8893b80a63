// What the cards say, in English, of games that are played without Foundry.

import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { rollWith } from "../../src/core/dice/request.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { begin, play, seatsToMove } from "../../src/core/play.ts";
import { createConfig } from "../../src/games/setup.ts";
import { builtInMove } from "../support/play.ts";
import { samples } from "../support/samples.ts";

const ENGLISH = JSON.parse(readFileSync("lang/en.json", "utf8"));
const localize = (key) => key.split(".").reduce((tree, step) => tree?.[step], ENGLISH);
const i18n = {
  lang: "en",
  localize,
  has: (key) => typeof localize(key) === "string",
  format: (key, data) => localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
};

let presenterOf;
beforeAll(async () => {
  vi.stubGlobal("game", { i18n });
  vi.stubGlobal("Handlebars", Handlebars);
  ({ presenterOf } = await import("../../src/ui/games/index.ts"));
});
afterAll(() => vi.unstubAllGlobals());

function playOut(config, seed) {
  const d10 = seededD10(seed);
  let { position, events } = rollWith(begin(config), d10);
  while (!position.result) {
    const [seat] = seatsToMove(config, position);
    const step = rollWith(play(config, position, seat, builtInMove(config, position, seat)), d10);
    [position, events] = [step.position, [...events, ...step.events]];
  }
  return { position, events };
}

const EXALT = { intelligence: 3, wits: 3, dexterity: 3, perception: 3, war: 3, lore: 3, gateway: 1 };
const SAMURAI = { awareness: 3, willpower: 3, void: 3, intelligence: 2, go: 4, voidPoints: 2 };

test.each([
  ["gateway", [EXALT, EXALT]],
  ["guardian-gate", [EXALT, EXALT]],
  ["hunting-cat", [EXALT, EXALT, EXALT]],
  ["spirit-frog", [EXALT]],
  ["go", [SAMURAI, SAMURAI]],
])("in %s, no roll or Pass is told in the words of the three before it, or in Go of any", (game, players) => {
  const config = createConfig({ game, players });
  // With one name for all, a sentence counts as repeated whoever it is about.
  const match = {
    id: "a",
    game,
    seats: players.map(() => ({ name: "Someone" })),
    settings: { rules: config.rules },
  };
  const repeats = new Set();
  for (let seed = 1; seed <= samples(15, 1000); seed++) {
    const lines = playOut(config, seed).events.flatMap((event) => {
      const { text, roll } = presenterOf(game).narrate(match, event);
      return roll || event.type === "pass" ? text : [];
    });
    expect(lines.length).toBeGreaterThan(0);
    for (const [index, line] of lines.entries())
      if (lines.slice(game === "go" ? 0 : Math.max(0, index - 3), index).includes(line)) repeats.add(line);
  }
  expect([...repeats]).toEqual([]);
});

test("a game of Go that is won on Wound Levels says why, even with more Wounds", () => {
  const config = createConfig({ game: "go", players: [{ ...SAMURAI, intelligence: 5 }, SAMURAI] });
  const match = { seats: [{ name: "Haruna" }, { name: "Kenta" }] };
  const endings = Array.from({ length: 100 }, (_, seed) => playOut(config, seed + 1).position).filter(
    ({ result }) => result.how === "wounds" && result.winner === 0,
  );
  const [fewer, more] = [-1, 1].map((sign) => {
    const position = endings.find(
      ({ seats }) => Math.sign(seats[0].wounds.taken - seats[1].wounds.taken) === sign,
    );
    const [own, other] = position.seats.map(({ wounds }) => wounds.level);
    return { own, other, reason: presenterOf("go").reason({ match, config, position }) };
  });
  for (const { own, other, reason } of [fewer, more])
    expect(reason).toContain(`The lower Wound Level wins: ${own} against ${other}.`);
  expect([fewer, more].map(({ reason }) => reason.includes("A higher Intelligence"))).toEqual([false, true]);
});
