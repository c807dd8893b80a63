import { rollWith } from "../../src/engine/dice/request.ts";
import { seededD10 } from "../../src/engine/dice/seeded.ts";
import { begin, builtInMove, movers, objection, options, play } from "../../src/engine/games.ts";
import { targetsOf } from "../../src/engine/gateway/position.ts";
import { CHOICES, FACTS } from "../../src/engine/go/position.ts";
import { focusesLeft } from "../../src/engine/go/roll.ts";
import { termsOf } from "../../src/engine/setup.ts";

// Ways to play, each a function of (terms, position, seat, pick), where pick chooses at random.

export const builtIn = builtInMove;

export function random(terms, position, seat, pick) {
  const type = pick(options(terms, position, seat));
  if (position.kind === "duel")
    return position.next === "attack" ? { type, target: pick(targetsOf(position)) } : { type };
  if (type === "learn")
    return { type, facts: [pick(FACTS.filter((fact) => !(fact in position.seats[seat].secret.known)))] };
  if (type === "pick") return { type, choice: pick(CHOICES) };
  const move = type === "pass" ? { type } : { type, void: pick([true, false]) };
  return objection(terms, position, seat, move) ? { type } : move;
}

/** The built-in player at Go, but for its use of Void Points. `spends` is asked at each chance to spend one. */
export function withVoid(spends) {
  return (terms, position, seat) => {
    const usual = builtInMove(terms, position, seat);
    if (usual.type === "learn" || usual.type === "pick") return usual;
    const { voidPoints } = position.seats[seat].secret;
    const wants = (use) => voidPoints > 0 && spends(use, voidPoints);
    if (position.phase !== "middle-game") return { type: "roll", void: wants(position.phase) };
    if (focusesLeft(terms, position, seat) > 0) return { type: "focus", void: wants("focus") };
    return { type: wants("further-focus") ? "focus" : "pass" };
  };
}

const PLAYERS = {
  go(d10) {
    const rating = () => 2 + (d10() % 3);
    const stats = {
      awareness: rating(),
      willpower: rating(),
      intelligence: rating(),
      void: rating(),
      go: 1 + (d10() % 6),
    };
    return { ...stats, voidPoints: stats.void };
  },
  "hunting-cat": (d10) => ({ wits: 2 + (d10() % 3), dexterity: 2 + (d10() % 3), war: 1 + (d10() % 4) }),
};

/** How often one way of playing wins among seats that play another, with random stats and from every seat. */
export function winRate(game, seats, policy, rival, games) {
  const d10 = seededD10(1);
  const pick = (list) => list[(d10() * 100 + d10() * 10 + d10()) % list.length];
  let [wins, decided] = [0, 0];
  for (let played = 0; played < games; played++) {
    const own = played % seats;
    const terms = termsOf({ game, players: Array.from({ length: seats }, () => PLAYERS[game](d10)) });
    let { position } = rollWith(begin(terms), d10);
    while (!position.result) {
      const [seat] = movers(terms, position);
      ({ position } = rollWith(
        play(terms, position, seat, (seat === own ? policy : rival)(terms, position, seat, pick)),
        d10,
      ));
    }
    decided += Number(position.result.winner !== null);
    wins += Number(position.result.winner === own);
  }
  const rate = wins / decided;
  return { rate, error: Math.sqrt((rate * (1 - rate)) / decided) };
}
