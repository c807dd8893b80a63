import { builtInMove, begin, movers, play, type Position } from "../../engine/games.ts";
import { at } from "../../engine/at.ts";
import type { Terms } from "../../engine/setup.ts";
import { addTally, tallyOf } from "../../engine/training/tally.ts";
import { rolled } from "../roller.ts";
import type { Match } from "../schemas/match.ts";
import { ended, termsOfMatch } from "./match.ts";

/** The card is saved this often, which moves its progress bar and lets another referee go on from there. */
const BATCH = { ms: 400, games: 25 };

export async function playBatch(match: Match): Promise<Match> {
  if (!match.downtime) return match;
  const terms = termsOfMatch(match);
  let { played, rounds, tallies } = match.downtime;
  const last = Math.min(match.downtime.games, played + BATCH.games);
  const until = performance.now() + BATCH.ms;
  for (; played < last && performance.now() < until; played++) {
    const position = await playWhole(terms);
    rounds += position.round;
    tallies = tallies.map((tally, seat) => addTally(tally, tallyOf(position, seat)));
  }
  const after = {
    ...match,
    revision: match.revision + 1,
    downtime: { ...match.downtime, played, rounds, tallies },
  };
  return played >= match.downtime.games ? ended(after, "finished") : after;
}

async function playWhole(terms: Terms): Promise<Position> {
  let { position } = await rolled(begin(terms));
  while (!position.result) {
    const seat = at(movers(terms, position), 0);
    ({ position } = await rolled(play(terms, position, seat, builtInMove(terms, position, seat))));
  }
  return position;
}
