import { type Game, GAMES } from "../stats.ts";
import type { Award } from "./award.ts";
import { type Target, TARGETS, tidy, type Training } from "./hours.ts";
import { addTally, gamesIn, NO_GAMES, type Tally } from "./tally.ts";

export interface Opponent {
  /** An actor's UUID, or "guest:" and a name. */
  id: string;
  name: string;
}

/** A line of history. The record's totals already include it, and it holds what it takes to undo it. */
export interface Entry {
  id: string;
  kind: "game" | "downtime" | "claim" | "correction";
  /** Milliseconds since 1970. */
  at: number;
  game: Game | null;
  /** Two who both lost a game of Hunting Cat settled nothing between them, and are no rivals in it. */
  opponents: (Opponent & { rival: boolean })[];
  tally: Tally;
  /** Negative for a claim, and either way for a correction. */
  hours: Award[];
  /** Taken from the sheet. */
  voidSpent: number;
  /** A tournament's name, or the reason for a correction. */
  note: string;
}

export interface Playing {
  id: string;
  game: Game;
  points: number;
  against: number;
  voidSpent: number;
}

export interface Placing {
  id: string;
  name: string;
  at: number;
  place: number;
  of: number;
}

export interface ActorRecord {
  version: 1;
  /** An unlinked token inherits its base actor's flags, so a record says whose it is. */
  actor: string;
  playing: Playing[];
  results: Record<Game, Tally>;
  /** `told` is the rating at which the owner last heard that the target is full. */
  training: Record<Target, Training & { told: number | null }>;
  opponents: (Opponent & { tally: Tally })[];
  /** The opponents who were folded away. */
  others: Tally;
  /** Oldest first. */
  history: Entry[];
  placings: Placing[];
  /** The tournaments that were folded away. */
  olderPlacings: { entered: number; won: number };
}

export function emptyRecord(actor: string): ActorRecord {
  const each = <K extends string, V>(keys: readonly K[], value: V): Record<K, V> =>
    Object.fromEntries(keys.map((key) => [key, { ...value }])) as Record<K, V>;
  return {
    version: 1,
    actor,
    playing: [],
    results: each(GAMES, NO_GAMES),
    training: each(TARGETS, { tutored: 0, untutored: 0, claimedAt: null, told: null }),
    opponents: [],
    others: NO_GAMES,
    history: [],
    placings: [],
    olderPlacings: { entered: 0, won: 0 },
  };
}

export function entryOf(record: ActorRecord, id: string): Entry | undefined {
  return record.history.find((entry) => entry.id === id);
}

/** Adds a line, in place of any with its id. Doing so twice is the same as once. */
export function withEntry(record: ActorRecord, entry: Entry): ActorRecord {
  const old = entryOf(record, entry.id);
  const history = old
    ? record.history.map((each) => (each === old ? entry : each))
    : [...record.history, entry];
  return { ...counted(old ? counted(record, old, -1) : record, entry, 1), history };
}

export function withoutEntry(record: ActorRecord, id: string): ActorRecord {
  const old = entryOf(record, id);
  return old
    ? { ...counted(record, old, -1), history: record.history.filter((each) => each !== old) }
    : record;
}

/** A target whose hours have gone below none, as when a game is undone after its dot was claimed. */
export function overdrawn({ training }: ActorRecord): Target | undefined {
  return TARGETS.find((target) => training[target].tutored < 0 || training[target].untutored < 0);
}

function counted(before: ActorRecord, entry: Entry, sign: 1 | -1): ActorRecord {
  const { game, tally } = entry;
  const record = { ...before, results: { ...before.results }, training: { ...before.training } };
  if (game) record.results[game] = addTally(record.results[game], tally, sign);
  for (const { target, tutored, untutored } of entry.hours) {
    const held = record.training[target];
    const hours = {
      tutored: tidy(held.tutored + sign * tutored),
      untutored: tidy(held.untutored + sign * untutored),
    };
    record.training[target] = { ...held, ...hours };
  }
  for (const { rival, ...opponent } of entry.opponents) {
    if (!rival) continue;
    const met = record.opponents.find(({ id }) => id === opponent.id);
    if (!met && sign < 0) {
      record.others = addTally(record.others, tally, sign);
      continue;
    }
    const sum = addTally(met?.tally ?? NO_GAMES, tally, sign);
    const rest = record.opponents.filter((each) => each !== met);
    record.opponents = gamesIn(sum) > 0 ? [...rest, { ...opponent, tally: sum }] : rest;
  }
  return record;
}
