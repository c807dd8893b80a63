import type { GameConfig } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { isSolvable, reliableOdds } from "../../core/odds/odds.ts";
import { type Moment, spreadIndexes, swingOf } from "../../core/odds/swing.ts";
import type { BasePosition } from "../../core/position.ts";
import { orNull } from "../../core/refusal.ts";
import type { LogEntry, Match } from "../../storage/match.ts";
import { activeEntries } from "../store/cards.ts";
import type { WritableTabletop } from "../tabletop.ts";

/** An estimate takes a moment, so a game that is played out gets only a few. */
const ESTIMATES_AN_ENTRY = 10;

/**
 * The chances along a run of positions, the last one included. The referee stores them, so no card solves them.
 * They are worked out from the end, and stop at the first position whose games are too long to estimate well.
 */
export async function momentsAlong(
  tabletop: WritableTabletop,
  config: GameConfig,
  positions: BasePosition[],
): Promise<Moment[]> {
  const charted = positions.filter(
    (position, index) => index === positions.length - 1 || config.game.isWorthCharting(position),
  );
  const moments: Moment[] = [];
  const indexes = spreadIndexes(charted.length, isSolvable(config) ? Infinity : ESTIMATES_AN_ENTRY);
  for (const index of indexes.toReversed()) {
    await tabletop.yieldToBrowser();
    const position = at(charted, index);
    const odds = reliableOdds(config, position, tabletop.oddsEffort);
    if (!odds) break;
    moments.unshift({ round: position.round, win: odds.win.map(roundChance) });
  }
  return moments;
}

/** Rounds a chance to four places for storing, but never to 0 or 1. */
function roundChance(chance: number): number {
  if (chance < 1e-9 || chance > 1 - 1e-9) return Math.round(chance);
  return Math.min(0.9999, Math.max(0.0001, Math.round(chance * 1e4) / 1e4));
}

/** Adds the graph of the chances to a game that has ended. */
export function withSwing(match: Match, wholeLog: () => LogEntry[]): Match {
  const result = match.position?.result;
  if (!result) return { ...match, swing: null };
  const log = activeEntries(orNull(wholeLog) ?? []);
  const moments = log
    .flatMap((entry) => entry.moments)
    .filter(({ win }) => win.length === match.seats.length);
  return { ...match, swing: swingOf(moments, result.winner) };
}
