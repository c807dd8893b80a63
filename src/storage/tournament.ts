// A tournament in its journal entry. Each round is stored apart, so that a result rewrites only its own.

import * as v from "valibot";
import { Bonus } from "../core/bonus.ts";
import { tryOr } from "../core/data.ts";
import { at } from "../core/lists.ts";
import { MAX_ROUNDS } from "../core/position.ts";
import { Amounts } from "../core/resources.ts";
import {
  Count,
  countUpTo,
  Decimal,
  DocumentId,
  eachKey,
  listSchema,
  ShortText,
  Timestamp,
} from "../core/schemas.ts";
import { PRESETS } from "../core/stats.ts";
import { isBetweenRounds, isOver, totalRounds } from "../tournament/schedule.ts";
import { checkTournament } from "../tournament/standings.ts";
import { FORMATS, MAX_ENTRANTS, TABLE_RESULTS, TOP_CUTS } from "../tournament/types.ts";
import { MAX_BACKERS, Wager } from "./match.ts";
import { defineFormat, unchanged } from "./format.ts";
import { Identity, MAX_WATCHERS, Watcher } from "./identity.ts";
import { migrateRound1, migrateTournament1 } from "./migrations/from-1.ts";
import { migrateRound2, migrateTournament2 } from "./migrations/from-2.ts";
import { migrateTournament3 } from "./migrations/from-3.ts";
import { RuleSettings, StoredGameId, StoredStats } from "./stats.ts";

/** Absences can stretch a round robin well past one round for each entrant. */
const MAX_TOURNAMENT_ROUNDS = 1000;
/** After so many knockout games without a winner, as a short round limit can give, the player named first goes through. */
export const MAX_REPLAYS = 20;

/** A draft may begin with too many tokens, for the GM to choose among. */
export const MAX_DRAFTED = 5000;

const Entrant = v.object({
  id: ShortText,
  ...Identity.entries,
  /** They stand in for whatever the actor lacks, or for the actor itself. In a draft, `level` may add to them. */
  stats: StoredStats,
  /** A guest's level, or what fills the gaps of an actor's sheet. */
  level: v.nullish(v.picklist(PRESETS), null),
  /** Which variation of that level a guest is. */
  nth: v.optional(Count, 0),
  /** These two are for the GM alone. A favoured NPC wins each table that is played without a card. */
  note: v.optional(ShortText, ""),
  favoured: v.optional(v.boolean(), false),
  startScore: Decimal,
  withdrawn: v.boolean(),
  sitsOut: v.boolean(),
  /** The standing bonus or handicap, on every roll. */
  bonus: v.optional(Bonus, {}),
  joinedAfter: v.optional(countUpTo(MAX_TOURNAMENT_ROUNDS), 0),
  roundsWithdrawn: v.optional(listSchema(Count, MAX_TOURNAMENT_ROUNDS), []),
});
export type Entrant = v.InferOutput<typeof Entrant>;

/** NPCs' and guests' seats that players have for one round. */
const Loans = listSchema(v.object({ entrant: ShortText, user: DocumentId }), MAX_ENTRANTS);

const StoredPairing = v.object({
  a: ShortText,
  b: v.nullable(ShortText),
  result: v.optional(v.picklist(TABLE_RESULTS)),
  slot: v.optional(countUpTo(MAX_ENTRANTS)),
  /** The id of the game that decides the table, which is also its card's. */
  game: DocumentId,
  /** Whether it is played on a card. */
  getsCard: v.boolean(),
  /** Whether the GM gave the result. */
  ruled: v.boolean(),
  /** Whether that was before players knew the result, so that they are never told. */
  isQuiet: v.optional(v.boolean()),
  loans: v.optional(Loans),
  /** How many results the GM has given it, so that its players are told of each. */
  rulings: v.optional(Count),
  /** The students who chose it before the round began. */
  watchers: v.optional(listSchema(Watcher, MAX_WATCHERS)),
  /** Earlier games of a knockout table, which had no winner. */
  replayed: listSchema(DocumentId, MAX_REPLAYS),
  /** By each seat, in the deciding game and in those replayed. */
  ...eachKey(["spent", "spentEarlier"], v.tuple([Amounts, Amounts])),
});
/** A pairing, with what it takes to play it. */
export type StoredPairing = v.InferOutput<typeof StoredPairing>;

/** The ids of a table's games, oldest first. The last may be unfinished. */
export function gamesAt({ replayed, game }: StoredPairing): string[] {
  return [...replayed, game];
}

/** Players were given only its result, and a ruling may be why. Its dice would show that, even after a later correction. */
export function isRuledUnseen({ getsCard, ruled }: StoredPairing): boolean {
  return ruled && !getsCard;
}

export function finishedGamesAt(table: StoredPairing): string[] {
  return table.result ? gamesAt(table) : table.replayed;
}

/** A game whose actors are to be looked at again. It may have left its table since. */
const PendingGame = v.object({ game: DocumentId, round: Count, table: Count });
export type PendingGame = v.InferOutput<typeof PendingGame>;

export function withPending(tournament: Tournament, games: PendingGame[]): Tournament {
  const others = tournament.pending.filter(({ game }) => !games.some((each) => each.game === game));
  return { ...tournament, pending: [...others, ...games] };
}

const ProposedTable = v.object({
  a: ShortText,
  b: v.nullable(ShortText),
  slot: v.optional(countUpTo(MAX_ENTRANTS)),
  /** Missing until the GM has said. */
  getsCard: v.optional(v.boolean()),
  /** Whether the GM made it, so that it stays when the field changes. */
  isSwapped: v.optional(v.boolean()),
});
export type ProposedTable = v.InferOutput<typeof ProposedTable>;

export const ProposedTables = listSchema(ProposedTable, MAX_ENTRANTS);

const KeptStanding = v.object({
  id: ShortText,
  place: Count,
  ...eachKey(["score", "sos", "sosos"], Decimal),
});

/** A prize for each place, from the first. A place without a prize has "". */
export const Prizes = listSchema(ShortText, MAX_ENTRANTS);

export const Pasted = v.pipe(v.string(), v.maxLength(1_000_000));

const TournamentHead = v.object({
  id: DocumentId,
  name: ShortText,

  game: StoredGameId,
  format: v.picklist(FORMATS),
  plannedRounds: countUpTo(MAX_TOURNAMENT_ROUNDS),
  topCut: v.nullish(v.picklist(TOP_CUTS), null),
  /** A draft is the GM's alone, until it is announced or round 1 starts. */
  isDraft: v.optional(v.boolean(), false),
  /** In a draft: the level of entrants who lack stats and have no level of their own. */
  preset: v.nullish(v.picklist(PRESETS), null),
  /** Until the GM types a number, a draft's rounds follow the size of its field. */
  hasDefaultRounds: v.optional(v.boolean(), false),
  /** What is in the box for pasting a list, and hasn't been entered. */
  pasted: v.optional(Pasted, ""),
  cutChoice: v.optional(listSchema(ShortText, MAX_ENTRANTS), []),
  /** The next round as the GM has changed it. `basis` is a digest of what it was paired from. */
  preview: v.nullish(v.object({ basis: ShortText, tables: ProposedTables }), null),
  /** The number of the round whose results the GM last revealed early, from 1. */
  revealed: v.optional(Count, 0),
  absenceScore: Decimal,
  settings: RuleSettings,
  prizes: v.optional(Prizes, []),
  /** For each table's game. */
  roundLimit: v.nullish(v.pipe(countUpTo(MAX_ROUNDS), v.minValue(1)), null),
  entrants: listSchema(Entrant, MAX_DRAFTED),
  /** For the next round, each with the entrants whose table they chose. */
  watchers: v.optional(
    listSchema(v.object({ ...Watcher.entries, players: listSchema(ShortText, 2) }), MAX_WATCHERS),
    [],
  ),
  /** For the next round. */
  loans: v.optional(Loans, []),
  backers: v.optional(listSchema(v.object({ ...Wager.entries, entrant: ShortText }), MAX_BACKERS), []),
  /** Whether a night has passed. Each entrant's stats then hold the balances that they last woke with. */
  hasSlept: v.optional(v.boolean(), false),
  roundCount: countUpTo(MAX_TOURNAMENT_ROUNDS),
  /** How many rounds had been played when resources were last restored. */
  restoredAfter: Count,
  /** The id of that request, until it has reached every actor. */
  restoring: v.nullish(DocumentId, null),
  pending: listSchema(PendingGame, MAX_ENTRANTS * MAX_REPLAYS),
  /** Digests of the last notice posted, and of the placings last written to the actors. */
  announced: ShortText,
  placed: ShortText,
  endedAt: v.nullable(Timestamp),
  keptStandings: v.nullish(listSchema(KeptStanding, MAX_ENTRANTS), null),
});

export type Tournament = Omit<v.InferOutput<typeof TournamentHead>, "roundCount"> & {
  rounds: StoredPairing[][];
};

export const TOURNAMENT_FORMAT = defineFormat(
  TournamentHead,
  migrateTournament1,
  migrateTournament2,
  migrateTournament3,
);
export const ROUND_FORMAT = defineFormat(
  v.object({ tables: listSchema(StoredPairing, MAX_ENTRANTS) }),
  migrateRound1,
  migrateRound2,
  unchanged,
);

/**
 * Whether the rounds seat only entrants, and the pending work names tables that exist. Rounds that it shares
 * with an `earlier` state which was whole aren't checked again.
 */
export function isConsistent(
  { entrants, rounds, pending, keptStandings }: Tournament,
  earlier?: Tournament,
): boolean {
  const ids = new Set(entrants.map(({ id }) => id));
  const isEntrant = ({ id }: { id: string }): boolean => ids.has(id);
  const checked = earlier?.entrants.every(isEntrant) ? earlier.rounds : [];
  const unchecked = rounds.filter((tables, round) => tables !== checked[round]);
  const isSeated = rounds.length === 0 || tryOr(() => (checkTournament(entrants, unchecked), true), false);
  return (
    isSeated &&
    (keptStandings ?? []).every(isEntrant) &&
    pending.every(({ round, table }) => rounds[round]?.[table])
  );
}

export function withTable(
  tournament: Tournament,
  round: number,
  index: number,
  table: StoredPairing,
): Tournament {
  return {
    ...tournament,
    rounds: tournament.rounds.with(round, at(tournament.rounds, round).with(index, table)),
  };
}

/** The tables of the latest round, each with its number. */
export function currentTables({ rounds }: Tournament): [index: number, table: StoredPairing][] {
  return [...(rounds.at(-1) ?? []).entries()];
}

/** Until the last round starts. */
export function takesBackers(tournament: Tournament): boolean {
  return !tournament.isDraft && !isOver(tournament) && tournament.rounds.length < totalRounds(tournament);
}

/** Whether its final places are on its entrants' records. */
export function hasRecordedPlacings({ placed }: Tournament): boolean {
  return placed !== "";
}

/** For a change to what a placing says: a name, a prize or whose it is. The referee then writes them again. */
export function withPlacingsOutdated(tournament: Tournament): Tournament {
  return { ...tournament, placed: "" };
}

export function entrantOf({ entrants }: Tournament, id: string): Entrant {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw new RangeError(`There is no entrant "${id}".`);
  return entrant;
}

/** Whether players have yet to learn the results of the tables that were played without a card. */
export function isWithholding(tournament: Tournament): boolean {
  return (
    !isBetweenRounds(tournament) &&
    tournament.revealed < tournament.rounds.length &&
    currentTables(tournament).some(([, { getsCard, result }]) => result && !getsCard)
  );
}

/** Whether a game was played in view of the players. */
export function hadCard({ rounds }: Tournament, id: string): boolean {
  return rounds.some((tables) => tables.some((table) => table.getsCard && gamesAt(table).includes(id)));
}

/** The tournament as players may know it. */
export function withoutSpoilers(tournament: Tournament): Tournament {
  if (!isWithholding(tournament)) return tournament;
  const tables = currentTables(tournament).map(([, table]) =>
    table.getsCard ? table : { ...table, result: undefined, ruled: false, replayed: [] },
  );
  return { ...tournament, rounds: tournament.rounds.with(-1, tables) };
}
