import { at } from "../../engine/at.ts";
import { type GameEvent, isExaltedRoll, lastRolls } from "../../engine/events.ts";
import { begin, builtInMove, movers, options, play, type Position } from "../../engine/games.ts";
import { targetsOf } from "../../engine/gateway/position.ts";
import type { Move } from "../../engine/machine.ts";
import { isSolvable } from "../../engine/odds/odds.ts";
import type { Terms } from "../../engine/setup.ts";
import { rolled } from "../roller.ts";
import type { Control, LogEntry, Match } from "../schemas/match.ts";
import { isSame } from "../stored.ts";
import { momentsAlong } from "./chances.ts";
import { ended, termsOfMatch } from "./match.ts";
import { withVoidOnHand } from "./void.ts";

/** A match that has moved on, with the log entries that say how. Nothing is saved yet. */
export interface Played {
  match: Match;
  added: LogEntry[];
}

export interface Turn {
  /** Who moves for each seat from now on, if that changes. */
  controls?: Control[];
  first?: { seat: number; move: Move };
}

const ROLLS_SHOWN = 3;

/** Rolls off, and plays until the game waits for a person. Games that nobody watches need no odds. */
export async function beginMatch(waiting: Match, withOdds = true): Promise<Played> {
  const terms = termsOfMatch(waiting);
  const { position, events } = await rolled(begin(terms));
  const moments = withOdds ? await momentsAlong(terms, [position]) : [];
  const opening: LogEntry = { events, moments, before: null, undoes: null };
  const begun = withEntry({ ...waiting, stage: "playing", position }, opening, terms);
  const { match, added } = await playTurn(begun, {}, withOdds);
  return { match, added: [opening, ...added] };
}

/** Plays a move, if there is one, and then every move that needs no person. A take-back undoes them together. */
export async function playTurn(before: Match, turn: Turn, withOdds = true): Promise<Played> {
  if (!before.position) throw new RangeError("The game has not begun.");
  const terms = termsOfMatch(before);
  let controls = turn.controls ?? before.seats.map(({ control }) => control);
  let position = withVoidOnHand(before, before.position);
  const events: GameEvent[] = [];
  const positions: Position[] = [];
  const moved = new Set<number>();

  const automatic = (): Turn["first"] => {
    const seat = movers(terms, position).find((each) => controls[each] !== "player");
    if (seat === undefined) return undefined;
    const again =
      controls[seat] === "rolling-on" ? sameTarget(position, [...before.recent, ...events]) : null;
    return { seat, move: again ?? builtInMove(terms, position, seat) };
  };
  for (let next = turn.first ?? automatic(); next; next = automatic()) {
    const step = await rolled(play(terms, position, next.seat, next.move));
    position = step.position;
    positions.push(position);
    events.push(...step.events);
    moved.add(next.seat);
    if (step.events.some(isNews))
      controls = controls.map((each) => (each === "rolling-on" ? "player" : each));
  }

  const seats = before.seats.map((seat, index) => {
    const [was, is] = [before.position, position].map((each) => each && options(terms, each, index));
    const since = moved.has(index) || !isSame(was, is) ? before.revision : seat.since;
    return { ...seat, control: at(controls, index), since };
  });
  if (positions.length === 0) return { match: { ...before, seats }, added: [] };

  const { recent, chances, undoable } = before;
  const entry: LogEntry = {
    events,
    moments: withOdds ? await momentsAlong(terms, positions) : [],
    before: {
      position: before.position,
      recent,
      chances,
      undoable,
      controls: before.seats.map((seat) => seat.control),
    },
    undoes: null,
  };
  const match = withEntry({ ...before, seats, position, undoable: before.entries }, entry, terms);
  return { match: position.result ? ended(match, "finished") : match, added: [entry] };
}

function withEntry(match: Match, { events, moments }: LogEntry, terms: Terms): Match {
  const win = moments.at(-1)?.win;
  return {
    ...match,
    entries: match.entries + 1,
    recent: lastRolls([...match.recent, ...events], ROLLS_SHOWN),
    chances: win ? { win, exact: isSolvable(terms) } : null,
  };
}

/** What stops a seat that is rolling on: a Point, a seize, a botch, and their like. */
function isNews(event: GameEvent): boolean {
  return !isExaltedRoll(event) || event.botch;
}

/** A player who rolls on in Hunting Cat keeps to the defender whom they named. */
function sameTarget(position: Position, events: GameEvent[]): Move | null {
  if (position.kind !== "duel" || position.next !== "attack") return null;
  const last = events
    .filter(isExaltedRoll)
    .findLast(({ type, seat }) => type === "attack" && seat === position.attacker);
  const target = targetsOf(position).find((seat) => seat === last?.against);
  return target === undefined ? null : { type: "roll", target };
}
