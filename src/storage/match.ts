// A game on its chat card: the match as it stands, and a log entry for each request that moved it on.

import * as v from "valibot";
import { Bonus } from "../core/bonus.ts";
import { dig, tryOr } from "../core/data.ts";
import type { GameEvent } from "../core/events.ts";
import { Familiarity, type GameConfig } from "../core/game.ts";
import { InterventionEvent } from "../core/intervention.ts";
import { at } from "../core/lists.ts";
import { type Modifier, modifiersFrom } from "../core/modifiers.ts";
import { Moment, Swing, WinChances } from "../core/odds/swing.ts";
import { type BasePosition, MAX_ROUNDS } from "../core/position.ts";
import type { Amounts } from "../core/resources.ts";
import {
  Count,
  countUpTo,
  Decimal,
  DocumentId,
  eachKey,
  keySchema,
  listSchema,
  perSeat,
  SeatNumber,
  ShortText,
  Timestamp,
} from "../core/schemas.ts";
import { MAX_MOVES } from "../core/simulate.ts";
import { MAX_RATING } from "../core/stats.ts";
import { presetStats } from "../games/catalogue.ts";
import { type Game, type GameId, getGame, isGameId, type Target } from "../games/index.ts";
import { createConfig, type Setup } from "../games/setup.ts";
import { Awards } from "../records/award.ts";
import { GAMES_A_WEEK, MAX_DOWNTIME_GAMES, MAX_TRAINEES } from "../records/hours.ts";
import { Tally } from "../records/tally.ts";
import { defineFormat, perGame, unchanged } from "./format.ts";
import { Identity, MAX_WATCHERS, Watcher } from "./identity.ts";
import { migrateLogEntry1, migrateMatch1 } from "./migrations/from-1.ts";
import { migrateMatch2 } from "./migrations/from-2.ts";
import { RuleSettings, StoredGameId, StoredStats } from "./stats.ts";

const MAX_LOG_ENTRIES = 20_000;
export const MAX_BACKERS = 50;
/** How many characters each of a game's own lines of text can have. */
export const MAX_LINE = { title: 80, stakes: 200, wager: 120 };
const MAX_EVENTS = 4 * MAX_MOVES;

/** Who moves for a seat. One that rolls on does so by itself until something happens. */
const Control = v.picklist(["player", "rolling-on", "built-in"]);
export type Control = v.InferOutput<typeof Control>;

const Seat = v.object({
  ...Identity.entries,
  /** Who sat down. They own a seat that has no actor, or has lost it. */
  user: v.nullable(DocumentId),
  accepted: v.boolean(),
  /** Copied at sitting down. */
  stats: StoredStats,
  /** The UUID of the token's actor whose stats these are, where they aren't the sidebar actor's. */
  sheet: v.optional(ShortText),
  /** The sheet's own values for the stats that a player typed over. */
  typedOver: StoredStats,
  /** The resources that this seat spends from its actor's sheet. */
  deductedFromSheet: RuleSettings.entries.deductedFromSheet,
  /** The standing bonus or handicap, on every roll. */
  bonus: Bonus,
  /** What the GM has added to that for a hidden reason. */
  quietBonus: v.optional(Bonus),
  /** What its own player takes off each roll. */
  handicap: v.optional(Bonus),
  /** The player who has this seat for this game, and no right over its actor. */
  lentTo: v.optional(DocumentId),
  /** What a student knew of their opponent when the game began. */
  familiarity: v.optional(Familiarity),
  control: Control,
  /** The revision since which the seat's choices have been what they are. Older clicks are stale. */
  since: Count,
  /** The training that the finished game gave. */
  hours: Awards,
});
export type Seat = v.InferOutput<typeof Seat>;

function lineSchema(what: keyof typeof MAX_LINE): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(MAX_LINE[what]));
}

/** `name` is that of the user's character. */
export const Wager = v.object({ user: DocumentId, name: ShortText, wager: lineSchema("wager") });
export type Wager = v.InferOutput<typeof Wager>;
/** An onlooker who backs a seat. */
const Backer = v.object({ ...Wager.entries, seat: SeatNumber });

/** In downtime, each trainee may have a tutor of their own. */
const MAX_DOWNTIME_SEATS = 2 * MAX_TRAINEES;

/** What one seat does in downtime. */
const DowntimeRow = v.object({
  game: StoredGameId,
  /** The seat that it plays against. A tutor's is the first of their pupils. */
  partner: v.nullable(countUpTo(MAX_DOWNTIME_SEATS - 1)),
  /** Null leaves it to the actor's own choice. */
  target: v.nullable(keySchema<Target>()),
  /** False for someone who is there only as a tutor or partner. */
  isTrainee: v.boolean(),
  /** For each dot of War that their hours cover, the first game in which it counts. */
  raisedAt: v.optional(listSchema(Count, MAX_RATING)),
});
export type DowntimeRow = v.InferOutput<typeof DowntimeRow>;

/** How many games make a week, and what a week is in the world's calendar. */
const Pace = v.object({
  gamesPerWeek: v.pipe(countUpTo(GAMES_A_WEEK), v.minValue(1)),
  ...eachKey(["daysAWeek", "minutesADay"], v.pipe(Decimal, v.gtValue(0))),
});
export type Pace = v.InferOutput<typeof Pace>;
const USUAL_PACE: Pace = { gamesPerWeek: GAMES_A_WEEK, daysAWeek: 7, minutesADay: 24 * 60 };

const Downtime = v.object({
  /** What was asked for. The games up to the next dot are counted once everyone has sat down. */
  length: v.picklist(["games", "weeks", "dot"]),
  ...eachKey(["games", "gamesPlayed"], countUpTo(MAX_DOWNTIME_GAMES)),
  pace: v.optional(Pace, USUAL_PACE),
  rounds: Count,
  approved: v.boolean(),
  /** Each list has one for each seat. */
  rows: listSchema(DowntimeRow, MAX_DOWNTIME_SEATS),
  tallies: listSchema(Tally, MAX_DOWNTIME_SEATS),
});
export type Downtime = v.InferOutput<typeof Downtime>;

// Each game's own schemas take the place of these two.
const AnyPosition = v.custom<BasePosition>(() => true);
const AnyEvent = v.custom<GameEvent>(() => true);

/** What a take-back restores. */
const PlayState = v.object({
  position: v.nullable(AnyPosition),
  /** The last few rolls, so that drawing a card needs no log. */
  recent: v.array(AnyEvent),
  /** `win` leaves out what is private to a seat, and `trueWin` counts it. */
  chances: v.nullable(v.object({ win: WinChances, trueWin: v.optional(WinChances), exact: v.boolean() })),
  /**
   * The rounds that went by unasked among those rolls, and the Points in them where a game has any. `after` is
   * how many of the recent events came before them.
   */
  passed: v.nullish(
    v.object({ from: Count, to: Count, points: v.nullable(Count), after: v.optional(Count, 0) }),
    null,
  ),
  /** The log entry that a take-back would undo. */
  undoable: v.nullable(countUpTo(MAX_LOG_ENTRIES)),
});

export const MAX_RECENT = 100;

const eventSchemaOf = perGame(({ schemas }): v.GenericSchema<unknown, GameEvent> =>
  v.lazy((data) => (dig(data, "type") === "intervention" ? InterventionEvent : schemas.event)),
);

const playStateOf = perGame(({ id, schemas }) => ({
  ...PlayState.entries,
  position: v.nullable(schemas.position),
  recent: listSchema(eventSchemaOf(id), MAX_RECENT),
}));

const Match = v.object({
  id: DocumentId,
  game: StoredGameId,
  stage: v.picklist(["challenge", "playing", "finished", "cancelled"]),
  revision: Count,
  seats: listSchema(Seat, MAX_DOWNTIME_SEATS),
  settings: RuleSettings,
  firstAttacker: v.nullable(SeatNumber),
  roundLimit: v.nullish(v.pipe(countUpTo(MAX_ROUNDS), v.minValue(1)), null),
  title: v.optional(lineSchema("title"), ""),
  stakes: v.optional(lineSchema("stakes"), ""),
  backers: v.optional(listSchema(Backer, MAX_BACKERS), []),
  /** The id of the game that this is a rematch of. */
  rematchOf: v.optional(DocumentId),
  watchers: v.optional(listSchema(Watcher, MAX_WATCHERS)),
  /** The day on which it began, in a game where days matter. */
  day: v.optional(ShortText),
  ...PlayState.entries,
  /** How many entries the log has. */
  entries: countUpTo(MAX_LOG_ENTRIES),
  swing: v.nullable(Swing),
  /** The last requests applied, so that one sent again is not applied again. */
  requests: listSchema(DocumentId, 20),
  tournament: v.nullable(v.object({ id: DocumentId, name: ShortText, round: Count, table: Count })),
  downtime: v.nullable(Downtime),
  endedAt: v.nullable(Timestamp),
  /** The latest ending that was taken back. A card that knows of no ending which a record has is an old copy. */
  reopenedAt: v.optional(Timestamp),
  /** The name of the user who declined or cancelled it. */
  calledOffBy: v.optional(ShortText),
  /** Whether the end has reached every actor, and the tournament. */
  settled: v.boolean(),
  /** Whether a try at that has failed. */
  settleFailed: v.optional(v.boolean()),
  /** Story time already added to the world's clock. */
  minutesAdvanced: Count,
});

/** One game, or one run of downtime, with its seats. */
export type Match = v.InferOutput<typeof Match>;

/** Without what is private to a seat. */
export function setupOf({ game, seats, settings, firstAttacker, roundLimit }: Match): Setup {
  const players = seats.map(({ stats }) => stats);
  const standing = seats.map(({ bonus }) => bonus);
  const familiarity = seats.map((seat) => seat.familiarity);
  return { game, players, standing, familiarity, firstAttacker, roundLimit, rules: settings.rules };
}

/** A match cut down to one seat's row of downtime, with that seat's place in it. Any other match stays whole. */
export function narrowToRow(match: Match, seat: number): { match: Match; seat: number } {
  const { downtime } = match;
  if (!downtime) return { match, seat };
  const { game, partner } = at(downtime.rows, seat);
  const kept = partner === null ? [seat] : [Math.min(seat, partner), Math.max(seat, partner)];
  const pick = <Item>(list: Item[]): Item[] => kept.map((each) => at(list, each));
  const rows = pick(downtime.rows).map((row, index) => ({
    ...row,
    game,
    partner: partner === null ? null : 1 - index,
  }));
  return {
    match: {
      ...match,
      game,
      seats: pick(match.seats),
      downtime: { ...downtime, rows, tallies: pick(downtime.tallies) },
    },
    seat: kept.indexOf(seat),
  };
}

/** In downtime, each seat has its own game. */
export function gameAt(match: Match, seat: number): GameId {
  return (match.downtime?.rows[seat] ?? match).game;
}

/** Whether it is downtime that takes weeks of story time, and not only as long as its games ran. */
export function isTimedInWeeks({ downtime }: Match): boolean {
  return downtime !== null && downtime.length !== "games";
}

function isUnplayed({ stage }: Match): boolean {
  return stage === "challenge" || stage === "cancelled";
}

function hasPlayers(match: Match): boolean {
  // Someone who has yet to sit down needs no stats, and all else is checked with a stand-in's.
  const standIn = presetStats("novice", match.game);
  const players = match.seats.map(({ accepted, stats }) =>
    accepted || !isUnplayed(match) ? stats : standIn,
  );
  return tryOr(() => createConfig({ ...setupOf(match), players }), null) !== null;
}

function isPlayableDowntime(match: Match, { games, gamesPlayed, rows, tallies }: Downtime): boolean {
  const { length } = match.seats;
  if (match.position || gamesPlayed > games || length === 0) return false;
  if (rows.length !== length || tallies.length !== length) return false;
  return rows.every(
    ({ partner }, seat) =>
      partner !== seat && (partner ?? 0) < length && hasPlayers(narrowToRow(match, seat).match),
  );
}

function isPlayable(match: Match): boolean {
  const { stage, seats, position, downtime, recent } = match;
  const game = getGame(match.game);
  if (match.backers.some(({ seat }) => seat >= seats.length)) return false;
  if (downtime) return isPlayableDowntime(match, downtime);
  if (!hasPlayers(match)) return false;
  if (!position) return isUnplayed(match);
  return (
    (stage === "cancelled" || (stage === "finished") === (position.result !== null)) &&
    isPositionFor(game, position, seats.length) &&
    recent.every(({ seat }) => seat < seats.length)
  );
}

export function isPositionFor(game: Game, position: BasePosition, seats: number): boolean {
  const { rolled, exits, wallets, result } = position;
  const fitsLists = [rolled, exits, wallets].every(({ length }) => length === seats);
  return fitsLists && (result?.winner ?? 0) < seats && game.fitsSeats(position, seats);
}

const matchSchemaOf = perGame(({ id }): v.GenericSchema<unknown, Match> =>
  v.pipe(v.object({ ...Match.entries, ...playStateOf(id) }), v.check(isPlayable)),
);

/** For a game that isn't known, the general schema names the fault. */
export const StoredMatch = v.lazy((data) => {
  const gameId = dig(data, "game");
  return isGameId(gameId) ? matchSchemaOf(gameId) : Match;
});

export const MATCH_FORMAT = defineFormat<Match>(StoredMatch, migrateMatch1, migrateMatch2, unchanged);

/** The seats' standing bonuses, kept for a take-back only where the GM changed one. */
const Bonuses = v.optional(perSeat(Bonus));

/** All that one request did to a game. */
const LogEntry = v.object({
  events: v.array(AnyEvent),
  moments: listSchema(Moment, MAX_MOVES),
  before: v.nullable(v.object({ ...PlayState.entries, bonuses: Bonuses, quietBonuses: Bonuses })),
  /** The entry that this one took back. */
  undoes: v.nullable(countUpTo(MAX_LOG_ENTRIES)),
});
export type LogEntry = v.InferOutput<typeof LogEntry>;

export const eventsSchemaOf = perGame(({ id }) => listSchema(eventSchemaOf(id), MAX_EVENTS));

export const logFormatOf = perGame(({ id }) =>
  defineFormat<LogEntry>(
    v.object({
      ...LogEntry.entries,
      events: eventsSchemaOf(id),
      before: v.nullable(v.object({ ...playStateOf(id), bonuses: Bonuses, quietBonuses: Bonuses })),
    }),
    migrateLogEntry1,
  ),
);

export function configOf(match: Match): GameConfig {
  const config = createConfig(setupOf(match));
  const seatModifiers = match.seats.map((seat, index) => [
    ...at(config.seatModifiers, index),
    ...privateModifiers(seat),
  ]);
  return { ...config, seatModifiers };
}

export function privateModifiers({ quietBonus, handicap }: Seat): Modifier[] {
  return [...modifiersFrom("quiet", quietBonus), ...modifiersFrom("holding-back", handicap)];
}

export function isOpen({ stage }: Match): boolean {
  return stage === "challenge" || stage === "playing";
}

export function spentBy({ position, stage }: Match, seat: number): Amounts {
  return (stage !== "cancelled" && position?.wallets[seat]?.spent) || {};
}

/** Two seats whose rows name each other share their games. */
export function sharesGames(rows: DowntimeRow[], seat: number): boolean {
  const { game, partner } = at(rows, seat);
  return partner !== null && at(rows, partner).partner === seat && at(rows, partner).game === game;
}
