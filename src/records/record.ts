// An actor's record: their history, and the totals that follow from it.

import * as v from "valibot";
import { fromKeys, keysOf } from "../core/lists.ts";
import { Amounts } from "../core/resources.ts";
import {
  Count,
  countUpTo,
  DocumentId,
  keySchema,
  listSchema,
  mapSchema,
  perSeat,
  ShortText,
  Timestamp,
  Whole,
} from "../core/schemas.ts";
import { MAX_RATING } from "../core/stats.ts";
import { allTargets } from "../games/catalogue.ts";
import { allGames, type GameId, type Target } from "../games/index.ts";
import { Awards } from "./award.ts";
import { Hours, roundHours, Training } from "./hours.ts";
import { addTally, gamesIn, NO_GAMES, Tally } from "./tally.ts";

/** The record is folded long before any list is this long. */
const MAX_LINES = 1000;

const Opponent = v.object({
  /** An actor's UUID, or "guest:" and a name. */
  id: ShortText,
  name: ShortText,
  isNPC: v.optional(v.boolean()),
});
export type Opponent = v.InferOutput<typeof Opponent>;

export function guestId(name: string): string {
  return `guest:${name}`;
}

/** A guest is known by name, however it was typed, and an NPC by the name that it played under. A copy's number is no part of that. */
export function personKey({ id, name, isNPC }: Opponent): string {
  if (id.startsWith("guest:")) return id.toLowerCase();
  return isNPC ? `${id} ${name.replace(/( \(\d+\))+$/, "")}` : id;
}

/** A character may have been an NPC on only one of the two occasions. */
export function isSamePerson(a: Opponent, b: Opponent): boolean {
  const isNPC = a.isNPC || b.isNPC;
  return personKey({ ...a, isNPC }) === personKey({ ...b, isNPC });
}

const Acquaintance = v.object({ ...Opponent.entries, clan: v.optional(ShortText) });
export type Acquaintance = v.InferOutput<typeof Acquaintance>;

const Acquaintances = v.object({
  opponents: listSchema(Acquaintance, MAX_LINES),
  /** Besides those opponents' own. */
  clans: listSchema(ShortText, MAX_LINES),
});
export type Acquaintances = v.InferOutput<typeof Acquaintances>;

export const NO_ACQUAINTANCES: Acquaintances = { opponents: [], clans: [] };

const DayTotals = v.object({
  day: ShortText,
  /** Negative where the GM has set fewer rounds than the history gives. */
  study: listSchema(v.object({ ...Opponent.entries, rounds: Whole }), MAX_LINES),
  spent: Amounts,
});
export type DayTotals = v.InferOutput<typeof DayTotals>;

const WatchedGame = v.object({
  id: ShortText,
  day: ShortText,
  players: perSeat(Opponent),
  isOver: v.boolean(),
});
export type WatchedGame = v.InferOutput<typeof WatchedGame>;

/** What one game has taken from the sheet, for each resource. */
const Charges = mapSchema(
  v.object({
    amount: Count,
    /** The balance before the first spend. A refund may go back to it, even past the maximum. */
    before: Count,
    /** Where on the sheet it came from, and so where a refund goes. */
    path: v.optional(ShortText),
  }),
);
export type Charges = v.InferOutput<typeof Charges>;

/** Whether only its players and the GM may know of a game. */
const IsPrivate = v.optional(v.boolean());

/** A line of history. The record's totals already include it, and it holds what it takes to undo it. */
const HistoryEntry = v.object({
  id: ShortText,
  kind: v.picklist(["game", "downtime", "claim", "correction"]),
  at: Timestamp,
  /** The world's clock when the line was written, in seconds. Null where that isn't known. */
  storyTime: v.nullish(v.pipe(v.number(), v.finite())),
  game: v.nullable(keySchema<GameId>()),
  /** `rival` says whether the game counts head to head. In a game for several, it does only against the winner. */
  opponents: perSeat(v.object({ ...Acquaintance.entries, rival: v.boolean() })),
  tally: Tally,
  /** Negative for a claim, and either way for a correction. */
  hours: Awards,
  charges: Charges,
  /** A tournament's name, or the reason for a correction. */
  note: ShortText,
  /** The id of the game's tournament. Empty if it had one whose id isn't known. */
  tournament: v.nullish(ShortText, null),
  /** Whether the GM gave its result. */
  ruled: v.optional(v.boolean()),
  /** Whether it was played at a table without a card, so that others know only its result. */
  unseen: v.optional(v.boolean()),
  /** Marks the games that a tutor played with a further pupil, which earn no hours. */
  isTutoring: v.optional(v.boolean()),
  /** For private downtime: the players' characters who took part, and so may know of it. */
  party: v.optional(listSchema(ShortText, MAX_LINES)),
  title: v.optional(ShortText),
  stakes: v.optional(ShortText),
  /** The day on which it began, the rounds of study that it gave, and the daily resources that it spent. */
  daily: v.optional(v.object({ day: ShortText, study: Count, spent: Amounts })),
  /** The rating that a claim's dot raised. */
  rating: v.optional(countUpTo(MAX_RATING)),
  /** Marks the correction that stands in the place of a claim which was undone. */
  undoesClaim: v.optional(v.boolean()),
  private: IsPrivate,
});
export type HistoryEntry = v.InferOutput<typeof HistoryEntry>;

const Placing = v.object({
  id: ShortText,
  name: ShortText,
  at: Timestamp,
  place: Count,
  of: Count,
  prize: v.optional(ShortText),
});
export type Placing = v.InferOutput<typeof Placing>;

/** The part of a record's totals that comes from private games whose lines have been folded away. */
const PrivateTotals = v.object({
  results: mapSchema(Tally),
  hours: mapSchema(Hours),
  opponents: listSchema(
    v.object({ ...Opponent.entries, name: v.optional(ShortText, ""), tally: Tally }),
    MAX_LINES,
  ),
  others: Tally,
});
export type PrivateTotals = v.InferOutput<typeof PrivateTotals>;

const PlayingLine = v.object({
  id: ShortText,
  game: keySchema<GameId>(),
  points: Count,
  against: Count,
  charges: Charges,
  private: IsPrivate,
});
export type PlayingLine = v.InferOutput<typeof PlayingLine>;
/** The games in progress. */
export const PlayingLines = listSchema(PlayingLine, MAX_LINES);

export const ActorRecord = v.pipe(
  v.object({
    /** An unlinked token inherits its base actor's flags, so a record says whose it is. */
    actor: ShortText,
    playing: PlayingLines,
    results: mapSchema(Tally),
    training: mapSchema(Training),
    opponents: listSchema(v.object({ ...Opponent.entries, tally: Tally }), MAX_LINES),
    /** The opponents who were folded away. */
    others: Tally,
    /** Oldest first. */
    history: listSchema(HistoryEntry, MAX_LINES),
    placings: listSchema(Placing, MAX_LINES),
    /** The tournaments that were folded away. */
    olderPlacings: v.object({ entered: Count, won: Count }),
    /** The latest of those, so that one which is corrected isn't counted again. */
    foldedPlacings: v.optional(listSchema(v.object({ id: ShortText, won: v.boolean() }), MAX_LINES), []),
    /** The last requests to restore its resources, so that none is carried out twice. */
    restores: v.optional(listSchema(DocumentId, MAX_LINES), []),
    foldedPrivate: v.optional(PrivateTotals),
    watched: v.optional(listSchema(WatchedGame, MAX_LINES), []),
    /** `acquaintances` and `days` hold what was folded away or set by the GM. The history has the rest. */
    acquaintances: Acquaintances,
    days: v.optional(listSchema(DayTotals, MAX_LINES), []),
  }),
  // A game or a target that is newer than the record starts from nothing.
  v.transform(({ results, training, ...record }) => ({
    ...record,
    results: { ...noResults(), ...results },
    training: { ...noTraining(), ...training },
  })),
);
export type ActorRecord = v.InferOutput<typeof ActorRecord>;

function noResults(): Record<GameId, Tally> {
  return fromKeys(
    allGames().map(({ id }) => id),
    () => NO_GAMES,
  );
}

function noTraining(): Record<Target, Training> {
  return fromKeys(
    allTargets().map(({ id }) => id),
    () => ({ tutored: 0, untutored: 0, claimedAt: null, told: null, filledAt: null }),
  );
}

export function emptyRecord(actor: string): ActorRecord {
  return {
    actor,
    playing: [],
    results: noResults(),
    training: noTraining(),
    opponents: [],
    others: NO_GAMES,
    history: [],
    placings: [],
    olderPlacings: { entered: 0, won: 0 },
    foldedPlacings: [],
    restores: [],
    watched: [],
    acquaintances: NO_ACQUAINTANCES,
    days: [],
  };
}

/** For an unlinked token, which would inherit from its base actor's record any key that its own left out. */
export function withEveryKey({ foldedPrivate: hidden, ...record }: ActorRecord): ActorRecord {
  const targets = keysOf(record.training);
  return {
    ...record,

    foldedPrivate: {
      results: { ...noResults(), ...hidden?.results },
      hours: { ...fromKeys(targets, () => ({ tutored: 0, untutored: 0 })), ...hidden?.hours },
      opponents: hidden?.opponents ?? [],
      others: hidden?.others ?? NO_GAMES,
    },
  };
}

/** A line that changes nothing, for the caller to fill in. */
export function blankEntry(id: string, kind: HistoryEntry["kind"], at: number): HistoryEntry {
  return {
    id,
    kind,
    at,
    game: null,
    opponents: [],
    tally: NO_GAMES,
    hours: [],
    charges: {},
    note: "",
    tournament: null,
  };
}

/** Whether a game is on the record, in progress or in its history. */
export function hasPlayed({ playing, history }: ActorRecord, id: string): boolean {
  return [...playing, ...history].some((line) => line.id === id);
}

export function entryOf(record: ActorRecord, id: string): HistoryEntry | undefined {
  return record.history.find((entry) => entry.id === id);
}

/** Adds a line, in place of any with its id. Doing so twice is the same as once. */
export function withEntry(record: ActorRecord, entry: HistoryEntry): ActorRecord {
  const old = entryOf(record, entry.id);
  const history = old
    ? record.history.map((each) => (each === old ? entry : each))
    : [...record.history, entry];
  return { ...addToTotals(old ? addToTotals(record, old, -1) : record, entry, 1), history };
}

export function withoutEntry(record: ActorRecord, id: string): ActorRecord {
  const old = entryOf(record, id);
  return old
    ? { ...addToTotals(record, old, -1), history: record.history.filter((each) => each !== old) }
    : record;
}

/** A target whose hours have gone below none, as when a game is undone after its dot was claimed. */
export function findOverdrawn({ training }: ActorRecord): Target | undefined {
  return keysOf(training).find((target) => training[target].tutored < 0 || training[target].untutored < 0);
}

function addToTotals(before: ActorRecord, entry: HistoryEntry, sign: 1 | -1): ActorRecord {
  const { game, tally } = entry;
  const record = { ...before, results: { ...before.results }, training: { ...before.training } };
  if (game) record.results[game] = addTally(record.results[game] ?? NO_GAMES, tally, sign);
  for (const { target, tutored, untutored } of entry.hours) {
    const held = record.training[target];
    if (!held) continue;
    const hours = {
      tutored: roundHours(held.tutored + sign * tutored),
      untutored: roundHours(held.untutored + sign * untutored),
    };
    record.training[target] = { ...held, ...hours };
  }
  for (const { rival, id, name, isNPC } of entry.opponents) {
    if (!rival) continue;
    const opponent = { id, name, ...(isNPC && { isNPC }) };
    // A line from before NPCs' names counted may be in a total that has another name.
    const met =
      record.opponents.find((each) => isSamePerson(each, opponent)) ??
      record.opponents.find((each) => sign < 0 && !isNPC && each.id === id);
    if (!met && sign < 0) {
      record.others = addTally(record.others, tally, sign);
      continue;
    }
    const sum = addTally(met?.tally ?? NO_GAMES, tally, sign);
    const rest = record.opponents.filter((each) => each !== met);
    record.opponents =
      gamesIn(sum) > 0 ? [...rest, { ...(sign < 0 && met ? met : opponent), tally: sum }] : rest;
  }
  return record;
}

/** Dates the lines that are new since `stored`. A line that is written again keeps its date, or its lack of one. */
export function withStoryTime(record: ActorRecord, stored: ActorRecord, now: number): ActorRecord {
  const known = new Map(stored.history.map(({ id, storyTime }) => [id, storyTime]));
  const history = record.history.map((line) => {
    const storyTime = known.has(line.id) ? known.get(line.id) : now;
    return line.storyTime !== undefined || storyTime === undefined ? line : { ...line, storyTime };
  });
  return { ...record, history };
}
