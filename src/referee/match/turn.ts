// Playing a turn: a move, every move after it that needs no person, and the chances along the way.

import type { GameEvent } from "../../core/events.ts";
import type { GameConfig, GameDefinition, Step } from "../../core/game.ts";
import { isIntervention } from "../../core/intervention.ts";
import { at, isSame } from "../../core/lists.ts";
import { isSolvable, reliableOdds } from "../../core/odds/odds.ts";
import { type Moment, spreadIndexes, swingOf } from "../../core/odds/swing.ts";
import { begin, lastRolls, legalMoves, play, pointsLost, seatsToMove } from "../../core/play.ts";
import type { BasePosition } from "../../core/position.ts";
import { orNull } from "../../core/refusal.ts";
import { MAX_MOVES } from "../../core/simulate.ts";
import { getGame } from "../../games/index.ts";
import { createConfig } from "../../games/setup.ts";
import {
  configOf,
  type Control,
  type LogEntry,
  type Match,
  MAX_RECENT,
  privateModifiers,
  setupOf,
} from "../../storage/match.ts";
import { requirePosition } from "../actors/wallets.ts";
import { rollDice } from "../runtime/context.ts";
import { activeEntries, type MatchUpdate, readLog, requireCard, saveMatch } from "../store/cards.ts";
import { beginToday } from "../study/familiarity.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { endMatch } from "./match.ts";
import { playOnThrows, type SeatMove } from "./moves.ts";

export interface TurnOptions {
  /** Who moves for each seat from now on, if that changes. */
  controls?: Control[];
  first?: SeatMove;
  /** What the GM did to the position, in place of a first move. */
  opening?: Step;
  /** Games that nobody watches need no odds. */
  withOdds?: boolean;
  /** Ends the run early, at the first position after a move for which it holds. */
  until?: (position: BasePosition) => boolean;
}

/** A run of moves, as far as it has got. */
interface Run {
  position: BasePosition;
  controls: Control[];
  events: GameEvent[];
  /** After each move. */
  positions: BasePosition[];
  movedSeats: Set<number>;
  /** Where each round that it began starts: among the events, and as a position. */
  roundStarts: { index: number; from: BasePosition }[];
  /** The events of its first move, if a player put something into that. */
  boosted: GameEvent[];
}

export const ROLLS_SHOWN = 3;

/** Rolls off, and plays until the game waits for a person. */
export async function beginMatch(
  tabletop: WritableTabletop,
  seated: Match,
  withOdds = true,
): Promise<MatchUpdate> {
  const waiting = beginToday(tabletop, seated);
  const config = configOf(waiting);
  const { position, events } = await rollDice(tabletop, begin(config));
  const moments = withOdds ? await momentsAlong(tabletop, config, [position]) : [];
  const opening: LogEntry = { events, moments, before: null, undoes: null };
  const begun = withLogEntry({ ...waiting, stage: "playing", position }, opening, config);
  const { match, added } = await playTurn(tabletop, begun, { withOdds });
  return { match, added: [opening, ...added] };
}

/** Plays a move, if there is one, and then every move that needs no person. A take-back undoes them together. */
export async function playTurn(
  tabletop: WritableTabletop,
  before: Match,
  options: TurnOptions,
): Promise<MatchUpdate> {
  const config = configOf(before);
  const start = requirePosition(tabletop, before);
  const run = await playRun(tabletop, before, start, options);
  const { position, controls, events, positions, movedSeats } = run;
  const seats = before.seats.map((seat, index) => {
    const hasNewChoices =
      movedSeats.has(index) || !isSame(legalMoves(config, start, index), legalMoves(config, position, index));
    return { ...seat, control: at(controls, index), since: hasNewChoices ? before.revision : seat.since };
  });
  if (positions.length === 0) return { match: { ...before, seats }, added: [] };

  const { recent, chances, passed, undoable } = before;
  const entry: LogEntry = {
    events,
    moments:
      options.withOdds === false
        ? []
        : await momentsAlong(tabletop, createConfig(setupOf(before)), positions),
    before: {
      position: before.position,
      recent,
      chances,
      passed,
      undoable,
    },
    undoes: null,
  };
  const match = withTrueChances(
    tabletop,
    withLogEntry({ ...before, seats, position, undoable: before.entries }, entry, config),
  );
  return {
    match: position.result ? endMatch(tabletop, match, "finished") : withRoundsPassed(match, start, run),
    added: [entry],
  };
}

/**
 * Rounds that went by whole are told in a line. The card still shows a roll that the player added to, the
 * last round, and the one before it if that is why they are asked.
 */
function withRoundsPassed(match: Match, start: BasePosition, { events, roundStarts, boosted }: Run): Match {
  const game = getGame(match.game);
  const previous = roundStarts.at(-2);
  const last = roundStarts.at(-1);
  if (!game.rollOn || !last) return match;
  const hasStopped =
    previous &&
    events
      .slice(previous.index, last.index)
      .some((event) => seatsStoppedBy(game, event, last.from).length > 0);
  const shown = hasStopped ? previous : last;
  const from = start.round + 1;
  const to = shown.from.round;
  if (to <= from) return boosted.length > 0 ? { ...match, recent: events } : match;
  const points = game.score(start, 0) && pointsLost(game, shown.from) - pointsLost(game, start);
  return {
    ...match,
    passed: { from, to, points, after: boosted.length },
    recent: [...boosted, ...events.slice(shown.index)],
  };
}

function seatsStoppedBy({ rollOn }: GameDefinition, event: GameEvent, position: BasePosition): number[] {
  return rollOn && !isIntervention(event) ? rollOn.stoppedBy(event, position) : [];
}

async function playRun(
  tabletop: WritableTabletop,
  match: Match,
  start: BasePosition,
  options: TurnOptions,
): Promise<Run> {
  const config = configOf(match);
  const controls = options.controls ?? match.seats.map(({ control }) => control);
  const run: Run = {
    position: start,
    controls,
    events: [],
    positions: [],
    movedSeats: new Set(),
    roundStarts: [],
    boosted: [],
  };
  const advance = ({ position, events }: Step): SeatMove | null => {
    if (position.round > run.position.round)
      run.roundStarts.push({ index: run.events.length, from: run.position });
    run.position = position;
    run.positions.push(position);
    run.events.push(...events);
    for (const seat of events.flatMap((event) => seatsStoppedBy(config.game, event, position)))
      stopRollingOn(run, seat);
    return options.until?.(position) ? null : takeAutomaticMove(config, run);
  };
  let next = options.opening ? advance(options.opening) : (options.first ?? takeAutomaticMove(config, run));
  while (next && run.positions.length < MAX_MOVES) {
    const { seat, move, throws } = next;
    run.movedSeats.add(seat);
    const step = throws
      ? playOnThrows(config, run.position, seat, move, throws)
      : await rollDice(tabletop, play(config, run.position, seat, move));
    if (next === options.first && config.game.rollOn?.isWorthShowing(move)) run.boosted = step.events;
    next = advance(step);
  }
  return run;
}

function stopRollingOn(run: Run, seat: number): void {
  if (run.controls[seat] === "rolling-on") run.controls = run.controls.with(seat, "player");
}

/** The next move that needs no person. A seat stops rolling on where its player is to be asked. */
function takeAutomaticMove(config: GameConfig, run: Run): SeatMove | null {
  const { game } = config;
  for (const seat of seatsToMove(config, run.position)) {
    if (run.controls[seat] === "built-in")
      return { seat, move: game.builtInMove(config, run.position, seat) };
    const move = run.controls[seat] === "rolling-on" && game.rollOn?.move(config, run.position, seat);
    if (move) return { seat, move };
    stopRollingOn(run, seat);
  }
  return null;
}

function withLogEntry(match: Match, { events, moments }: LogEntry, config: GameConfig): Match {
  const win = moments.at(-1)?.win;
  return {
    ...match,
    entries: match.entries + 1,
    recent: lastRolls(config.game, [...match.recent, ...events], ROLLS_SHOWN).slice(-MAX_RECENT),
    passed: null,
    chances: win ? { win, exact: isSolvable(config) } : null,
  };
}

/** Everyone's odds leave out what is private to a seat, or they would give it away. Those who know of it get these. */
export function withTrueChances(tabletop: WritableTabletop, match: Match): Match {
  const { chances, position, seats } = match;
  if (!chances || !position) return match;
  const differs = !position.result && seats.some((seat) => privateModifiers(seat).length > 0);
  const odds = differs ? reliableOdds(configOf(match), position, tabletop.oddsEffort) : null;
  return { ...match, chances: { ...chances, trueWin: odds?.win.map(roundChance) } };
}

/** Writes a match and its new log entries to its card, at once. */
export function saveUpdate(tabletop: WritableTabletop, { match, added }: MatchUpdate): Promise<void> {
  const earlier = { ...match, entries: match.entries - added.length };
  const wholeLog = (): LogEntry[] => [...readLog(requireCard(tabletop, match.id), earlier), ...added];
  return saveMatch(tabletop, added.length > 0 ? withSwing(match, wholeLog) : match, added);
}

/** An estimate takes a moment, so a game that is played out gets only a few. */
const ESTIMATES_AN_ENTRY = 10;

/**
 * The chances along a run of positions, the last one included. The referee stores them, so no card solves them.
 * They are worked out from the end, and stop at the first position whose games are too long to estimate well.
 */
async function momentsAlong(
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
