// How often Roll on asks a player, who spends nothing, in a whole game against the built-in player.

import { expect, test } from "@playwright/test";
import { rollWith } from "../../src/core/dice/request.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { begin, play, seatsToMove } from "../../src/core/play.ts";
import { createConfig } from "../../src/games/setup.ts";

const GAMES = 5000;
const rated = (rating, gateway) => ({ intelligence: rating, wits: rating, war: rating, gateway });

/** The player attacks the first who is still in, and goes on attacking them. */
function rollOnMove({ next, exits, plans }) {
  const target = exits.findIndex((exit, seat) => seat > 0 && !exit);
  return next === "attack"
    ? { type: "roll", target, plan: { target } }
    : { type: "roll", plan: plans?.[0] ?? {} };
}

/** The player has seat 0, and clicks Roll on whenever they are asked. */
function playOnce(config, d10) {
  const { rollOn, builtInMove } = config.game;
  const counts = { clicks: 0, rolls: 0, lost: 0, askedFirst: 0 };
  let { position } = rollWith(begin(config), d10);
  let isRollingOn = false;
  while (!position.result) {
    const [seat] = seatsToMove(config, position);
    const automatic =
      seat === 0 ? isRollingOn && rollOn.move(config, position, 0) : builtInMove(config, position, seat);
    const step = rollWith(play(config, position, seat, automatic || rollOnMove(position)), d10);
    const lost = step.position.against[0] - position.against[0];
    counts.rolls += Number(seat === 0);
    counts.clicks += Number(!automatic);
    counts.lost += lost;
    counts.askedFirst += automatic ? 0 : lost;
    isRollingOn =
      (isRollingOn || !automatic) &&
      !step.events.flatMap((event) => rollOn.stoppedBy(event, step.position)).includes(0);
    position = step.position;
  }
  return counts;
}

for (const [name, players] of Object.entries({
  "3/3/3/1, both": [rated(3, 1), rated(3, 1)],
  "3/3/3/1 against 4/4/4/2": [rated(3, 1), rated(4, 2)],
  "4/4/4/2, both": [rated(4, 2), rated(4, 2)],
  "5/5/5/3, both": [rated(5, 3), rated(5, 3)],
}))
  test(`clicks in a game: ${name}`, () => {
    test.setTimeout(0);
    const [config, d10] = [createConfig({ game: "gateway", players }), seededD10(1)];
    const games = Array.from({ length: GAMES }, () => playOnce(config, d10));
    const median = (key) => games.map((game) => game[key]).sort((a, b) => a - b)[GAMES / 2];
    const total = (key) => games.reduce((sum, game) => sum + game[key], 0);
    const asked = total("askedFirst") / total("lost");
    console.log(
      `${name}: a median of ${median("clicks")} clicks for ${median("rolls")} rolls; asked before ${(100 * asked).toFixed(0)}% of Points lost`,
    );
    expect(median("clicks")).toBeLessThanOrEqual(12);
    expect(asked).toBeGreaterThanOrEqual(0.7);
  });

for (const rating of [3, 4, 5])
  test(`clicks in Hunting Cat for six, all rated ${rating}`, () => {
    const players = Array(6).fill({ ...rated(rating, rating - 2), dexterity: rating });
    const [config, d10] = [createConfig({ game: "hunting-cat", players }), seededD10(1)];
    const clicks = Array.from({ length: 1000 }, () => playOnce(config, d10).clicks).sort((a, b) => a - b);
    console.log(
      `Hunting Cat for six, rated ${rating}: a median of ${clicks[500]} clicks, and ${clicks[900]} in one game of ten`,
    );
    expect(clicks[500]).toBeLessThanOrEqual(12);
  });
