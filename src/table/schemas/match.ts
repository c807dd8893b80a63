import * as v from "valibot";
import { faultyPart } from "../../engine/bonus.ts";
import { SEATS_OF } from "../../engine/setup.ts";
import { STATS_OF } from "../../engine/stats.ts";
import {
  Award,
  Bonus,
  Count,
  Customs,
  each,
  Finite,
  Game,
  Id,
  SeatNumber,
  Stats,
  Tally,
  Text,
  Time,
  Version,
} from "./common.ts";
import { GameEvent, Position } from "./play.ts";

/** Who moves for a seat. One that rolls on does so by itself until something happens. */
const Control = v.picklist(["player", "rolling-on", "built-in"]);
export type Control = v.InferOutput<typeof Control>;

const Seat = v.object({
  name: Text,
  img: Text,
  /** The UUID of the actor that keeps the record. Null for a guest. */
  actor: v.nullable(Text),
  /** Who sat down. They own a seat that has no actor, or has lost it. */
  user: v.nullable(Id),
  accepted: v.boolean(),
  /** Copied at sitting down. */
  stats: Stats,
  /** The sheet's own values for the stats that a player typed over. */
  typedOver: Stats,
  /** Whether spent Void Points come off the sheet. */
  sheetVoid: v.boolean(),
  standing: Bonus,
  control: Control,
  /** The revision since which the seat's choices have been what they are. Older clicks are stale. */
  since: Count,
  /** The training that the finished game gave. */
  hours: v.array(Award),
});
export type Seat = v.InferOutput<typeof Seat>;

const Moment = v.object({ round: Count, win: v.array(Finite) });
const Chances = v.object({ win: v.array(Finite), exact: v.boolean() });

/** What a take-back restores. */
const play = {
  position: v.nullable(Position),
  /** The last few rolls, so that drawing a card needs no log. */
  recent: v.array(GameEvent),
  chances: v.nullable(Chances),
  /** The log entry that a take-back would undo. */
  undoable: v.nullable(Count),
};

const MatchShape = v.object({
  version: Version,
  id: Id,
  game: Game,
  stage: v.picklist(["challenge", "playing", "finished", "cancelled"]),
  revision: Count,
  seats: v.array(Seat),
  customs: Customs,
  firstAttacker: v.nullable(SeatNumber),
  ...play,
  /** How many entries the log has. */
  entries: Count,
  swing: v.nullable(v.object({ moments: v.array(Moment), turningPoint: Count })),
  /** The last requests applied, so that one sent again is not applied again. */
  requests: v.array(Id),
  tournament: v.nullable(v.object({ id: Id, name: Text, round: Count, table: Count })),
  downtime: v.nullable(
    v.object({
      ...each(["games", "played", "rounds"], Count),
      approved: v.boolean(),
      tallies: v.array(Tally),
    }),
  ),
  endedAt: v.nullable(Time),
  /** The name of the user who declined or cancelled it. */
  calledOffBy: v.optional(Text),
  /** Whether the end has reached every actor, and the tournament. */
  settled: v.boolean(),
  /** Story time already added to the world's clock. */
  minutesAdvanced: Count,
});

/** One game, or one run of downtime, with its seats. */
export type Match = v.InferOutput<typeof MatchShape>;

export const MAX_DOWNTIME_GAMES = 500;

function fitsItsGame({ game, stage, seats, position, downtime, recent, firstAttacker }: Match): boolean {
  const [min, max] = SEATS_OF[game];
  const hasStats = ({ accepted, stats }: Seat): boolean =>
    accepted
      ? STATS_OF[game].needed.every((stat) => stat in stats)
      : stage === "challenge" || stage === "cancelled";
  if (seats.length < min || seats.length > max || !seats.every(hasStats)) return false;
  if ((firstAttacker ?? 0) >= seats.length || seats.some(({ standing }) => faultyPart(game, standing)))
    return false;
  if (downtime)
    return downtime.games <= MAX_DOWNTIME_GAMES && downtime.tallies.length === seats.length && !position;
  if (!position) return stage === "challenge" || stage === "cancelled";
  const lists: unknown[][] = [position.rolled, position.exits];
  const numbers = [position.result?.winner ?? 0, ...recent.map(({ seat }) => seat)];
  if (position.kind === "go") lists.push(position.seats);
  if (position.kind === "duel") {
    lists.push(position.points, position.against, position.embarrassments);
    numbers.push(position.attacker, position.defender);
  }
  return (
    position.kind === (game === "go" ? "go" : game === "spirit-frog" ? "frog" : "duel") &&
    (stage === "cancelled" || (stage === "finished") === (position.result !== null)) &&
    lists.every((list) => list.length === seats.length) &&
    numbers.every((seat) => seat < seats.length)
  );
}

export const Match = v.pipe(MatchShape, v.check(fitsItsGame));

/** All that one request did to a game. */
export const LogEntry = v.object({
  events: v.array(GameEvent),
  moments: v.array(Moment),
  before: v.nullable(v.object({ ...play, controls: v.array(Control) })),
  /** The entry that this one took back. */
  undoes: v.nullable(Count),
});
export type LogEntry = v.InferOutput<typeof LogEntry>;

/** A card of ours that is no game. */
export const Notice = v.variant("kind", [
  v.object({ version: Version, kind: v.literal("welcome") }),
  v.object({ version: Version, kind: v.literal("full"), actor: Text }),
  v.object({ version: Version, kind: v.picklist(["round", "results"]), tournament: Id, round: Count }),
]);
export type Notice = v.InferOutput<typeof Notice>;
