import * as v from "valibot";
import { checkEvent } from "../../engine/tournament/check.ts";
import { FORMATS, TABLE_RESULTS } from "../../engine/tournament/types.ts";
import { attempt } from "../../sheets/data.ts";
import { Count, Customs, Finite, Id, Stats, Text, Time, Version } from "./common.ts";
import { Match } from "./match.ts";
import { GameEvent } from "./play.ts";

export const TOURNAMENT_GAMES = ["go", "gateway", "hunting-cat", "guardian-gate"] as const;

const Participant = v.object({
  id: Text,
  name: Text,
  img: Text,
  actor: v.nullable(Text),
  /** As entered. They stand in for whatever the actor lacks later, or for the actor itself. */
  stats: Stats,
  startScore: Finite,
  withdrawn: v.boolean(),
  sitsOut: v.boolean(),
});
export type Participant = v.InferOutput<typeof Participant>;

const Board = v.object({
  a: Text,
  b: v.nullable(Text),
  result: v.optional(v.picklist(TABLE_RESULTS)),
  slot: v.optional(Count),
  /** The id of the game that decides the table, which is also its card's. */
  game: Id,
  /** Whether it is played on a card. */
  inView: v.boolean(),
  /** Whether the GM gave the result. */
  ruled: v.boolean(),
  /** Earlier games of a knockout table, which had no winner. */
  replayed: v.array(Id),
  /** By each seat, in the deciding game and in those replayed. */
  voidSpent: v.tuple([Count, Count]),
  voidSpentEarlier: v.tuple([Count, Count]),
});
/** A tournament's table, with what it takes to play it. */
export type Board = v.InferOutput<typeof Board>;

/** Something that has yet to reach the actors of a table. */
const Pending = v.object({
  kind: v.picklist(["played", "ruled", "annulled"]),
  game: Id,
  round: Count,
  table: Count,
});
export type Pending = v.InferOutput<typeof Pending>;

/** The rounds are stored apart, so that a result rewrites only its own. */
export const TournamentHead = v.object({
  version: Version,
  id: Id,
  name: Text,
  game: v.picklist(TOURNAMENT_GAMES),
  format: v.picklist(FORMATS),
  plannedRounds: Count,
  absenceScore: Finite,
  customs: Customs,
  entrants: v.array(Participant),
  roundCount: Count,
  /** How many rounds had been played when Void Points were last restored. */
  restoredAfter: Count,
  pending: v.array(Pending),
  /** Marks of the last notice posted, and of the placings last written to the actors. */
  announced: v.string(),
  placed: v.string(),
  endedAt: v.nullable(Time),
});

export const Round = v.array(Board);

export type Tournament = Omit<v.InferOutput<typeof TournamentHead>, "roundCount"> & { rounds: Board[][] };

export const Consistent = v.custom<Tournament>((data) => {
  const { entrants, rounds, pending } = data as Tournament;
  const seated = attempt(() => (checkEvent(entrants, rounds), true), false);
  return seated && pending.every(({ round, table }) => rounds[round]?.[table]);
});

/** A table of NPCs, kept in the journal entry in place of a card. */
export const KeptGame = v.object({ match: Match, events: v.array(GameEvent) });
export type KeptGame = v.InferOutput<typeof KeptGame>;
