import { playToEnd } from "../../core/simulate.ts";
import { createConfig, withoutBalances } from "../../games/setup.ts";
import { addTally, tallyOf } from "../../records/tally.ts";
import { type Match, setupOf } from "../../storage/match.ts";
import { rollDice } from "../runtime/jobs.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { endMatch } from "./match.ts";

/** The card is saved this often, which moves its progress bar and lets another referee go on from there. */
const BATCH = { ms: 400, games: 25 };

export async function playDowntimeBatch(tabletop: WritableTabletop, match: Match): Promise<Match> {
  if (!match.downtime) return match;
  // Downtime spends nothing, whatever budget a seat has.
  const config = createConfig(withoutBalances(setupOf(match)));
  let { gamesPlayed, rounds, tallies } = match.downtime;
  const last = Math.min(match.downtime.games, gamesPlayed + BATCH.games);
  const until = tabletop.now() + BATCH.ms;
  for (; gamesPlayed < last && tabletop.now() < until; gamesPlayed++) {
    const position = await rollDice(tabletop, playToEnd(config, null));
    rounds += position.round;
    tallies = tallies.map((tally, seat) => addTally(tally, tallyOf(config.game, position, seat)));
  }
  const after = {
    ...match,
    revision: match.revision + 1,
    downtime: { ...match.downtime, gamesPlayed, rounds, tallies },
  };
  return gamesPlayed >= match.downtime.games ? endMatch(tabletop, after, "finished") : after;
}
