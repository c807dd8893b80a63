// The built-in player's rerolls at Go, against other ways to use the same Void Points and Luck.

import { expect, test } from "@playwright/test";
import { rollWith } from "../../src/core/dice/request.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { begin, play, seatsToMove } from "../../src/core/play.ts";
import { voidPointsLeft } from "../../src/games/go/position.ts";
import { focusesLeft, rerollsOf } from "../../src/games/go/roll.ts";
import { createConfig } from "../../src/games/setup.ts";
import { builtInMove } from "../support/play.ts";

const GAMES = 10_000;
/** A day's Luck has to last for this many games. */
const GAMES_A_DAY = 4;
const KEEP = { type: "keep" };

function samurai(d10) {
  const rating = () => 2 + (d10() % 3);
  const traits = { awareness: rating(), willpower: rating(), intelligence: rating(), void: rating() };
  return { ...traits, voidPoints: traits.void };
}

const student = (d10) => ({ ...samurai(d10), go: 7 + (d10() % 3), school: 3 });
const lucky = (d10) => ({ ...samurai(d10), go: 1 + (d10() % 6), luck: 1 + (d10() % 3) });

/** The built-in player, but for the rerolls that it is offered. `decide` gives null to leave one to it. */
function rerolling(by, decide) {
  return (config, position, seat) => {
    const { offer } = position.seats[seat].secret;
    const wants = offer && rerollsOf(config, position, seat, offer).includes(by) ? decide(position) : null;
    if (wants === null) return builtInMove(config, position, seat);
    return wants ? { type: "reroll", by } : KEEP;
  };
}

const never = () => false;
const inEndgame = ({ phase }) => (phase === "endgame" ? true : null);
const onFocus = ({ phase }) => (phase === "middle-game" ? true : null);

/** The built-in player, but it buys further Focuses until only so many Void Points are left. */
function keeping(points) {
  return (config, position, seat) => {
    if (position.phase !== "middle-game" || position.seats[seat].secret.offer)
      return builtInMove(config, position, seat);
    const focuses = focusesLeft(config, position, seat) > 0 || voidPointsLeft(position, seat) > points;
    return { type: focuses ? "focus" : "pass" };
  };
}

function addingDice(config, position, seat) {
  const move = builtInMove(config, position, seat);
  const isEndgameRoll = move.type === "roll" && position.phase === "endgame";
  return isEndgameRoll ? { ...move, void: voidPointsLeft(position, seat) > 0 } : move;
}

/** The built-in player's share of the decided games, from each seat in turn. Void is whole in every game. */
function shareAgainst(rival, newPlayer) {
  const d10 = seededD10(1);
  let [wins, decided, players] = [0, 0, []];
  for (let played = 0; played < GAMES; played++) {
    if (played % GAMES_A_DAY === 0) players = Array(2).fill(newPlayer(d10));
    const ownSeat = Math.floor(played / GAMES_A_DAY) % 2;
    const config = createConfig({ game: "go", players });
    let { position } = rollWith(begin(config), d10);
    while (!position.result) {
      const [seat] = seatsToMove(config, position);
      const move = (seat === ownSeat ? builtInMove : rival)(config, position, seat);
      ({ position } = rollWith(play(config, position, seat, move), d10));
    }
    players = players.map((stats, seat) => ({
      ...stats,
      luckLeft: position.wallets[seat].left.luckLeft ?? 0,
    }));
    decided += Number(position.result.winner !== null);
    wins += Number(position.result.winner === ownSeat);
  }
  const rate = wins / decided;
  return { rate, error: Math.sqrt((rate * (1 - rate)) / decided) };
}

for (const [name, newPlayer, rival, isWorse] of [
  ["Luck, against never using it", lucky, rerolling("luck", never), true],
  ["Luck, against using it in every Endgame", lucky, rerolling("luck", inEndgame), false],
  ["Luck, against using it on failed Focuses too", lucky, rerolling("luck", onFocus), true],
  ["Void, against never rerolling", student, rerolling("void", never), true],
  ["Void, against spending the last Point on 1k1", student, addingDice, false],
  ["Void, against rerolling failed Focuses too", student, rerolling("void", onFocus), true],
  ["Void, against keeping two Points for the Endgame", student, keeping(2), false],
]) {
  test(name, () => {
    test.setTimeout(0);
    const { rate, error } = shareAgainst(rival, newPlayer);
    console.log(`${name}: wins ${(100 * rate).toFixed(1)}% ± ${(100 * error).toFixed(1)}, of ${GAMES} games`);
    // By three standard errors, it is ahead of a worse way, and not behind any other.
    expect(rate + (isWorse ? -3 : 3) * error).toBeGreaterThan(0.5);
  });
}
