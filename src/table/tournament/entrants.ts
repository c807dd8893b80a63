import type { Game, Stat, Stats } from "../../engine/stats.ts";
import { type Preset, presetStats } from "../../sheets/presets.ts";
import { actorAt } from "../actors/players.ts";
import { recordOf } from "../actors/records.ts";
import { type ActorSeating, guestSeating, unseatable } from "../actors/seating.ts";
import { newSeat, playersOf } from "../match/match.ts";
import { seatFor, seatingAt } from "../match/sit-down.ts";
import { orNull, Refusal } from "../refusal.ts";
import type { Seat } from "../schemas/match.ts";
import type { Entry } from "../schemas/request.ts";
import type { Participant, Tournament } from "../schemas/tournament.ts";
import { t } from "../text.ts";

export const MAX_START_SCORE = 50;

/** What was read or typed, without the defaults, which anything else may replace. */
function given({ stats, sources }: ActorSeating): Partial<Stats> {
  return Object.fromEntries(Object.entries(stats).filter(([stat]) => sources[stat as Stat] !== "default"));
}

/** A preset fills the gaps of an entrant who lacks stats, for this tournament alone. */
export function participantOf(
  id: string,
  { who, startScore }: Entry,
  played: Game,
  preset: Preset | null,
): Participant {
  if (Math.abs(startScore) > MAX_START_SCORE || !Number.isInteger(startScore * 2))
    throw new Refusal("bad-start-score", { name: t("column.startScore"), max: MAX_START_SCORE });
  const seat = seatFor(who, game.user);
  const actor = actorAt(seat.actor);
  if (actor) recordOf(actor);
  const seating = seatingAt(seat, played);
  const refusal = unseatable(seating, seat.name);
  if (refusal && !(preset && refusal.code === "missing-stats")) throw refusal;
  const { stats } =
    refusal && preset ? guestSeating({ ...presetStats(preset, played), ...given(seating) }, played) : seating;
  return {
    id,
    name: seat.name,
    img: seat.img,
    actor: seat.actor,
    stats,
    startScore,
    withdrawn: false,
    sitsOut: false,
  };
}

export function isPlayers(entrant: Participant): boolean {
  return playersOf(newSeat(entrant)).length > 0;
}

/** What an entrant has spent since Void Points were last restored. */
function voidSpent({ rounds, restoredAfter }: Tournament, id: string): number {
  return rounds
    .slice(restoredAfter)
    .flat()
    .reduce((sum, board) => {
      const side = board.a === id ? 0 : board.b === id ? 1 : null;
      return side === null ? sum : sum + board.voidSpent[side] + board.voidSpentEarlier[side];
    }, 0);
}

/** An entrant's seat for their next game: the sheet as it is now, over the stats that they entered with. */
export function seatOf(tournament: Tournament, entrant: Participant): Seat {
  const live = actorAt(entrant.actor) && orNull(() => seatingAt(entrant, tournament.game));
  const stats = { ...entrant.stats, ...(live && given(live)) };
  const sheetVoid = tournament.customs.spendVoid && Boolean(live?.voidPointsPath);
  // Where no sheet keeps the count, the tournament does.
  if (tournament.game === "go" && !sheetVoid)
    stats.voidPoints = Math.max(0, (stats.voidPoints ?? 0) - voidSpent(tournament, entrant.id));
  const control = isPlayers(entrant) ? "player" : "built-in";
  return { ...newSeat(entrant), accepted: true, stats, typedOver: live?.typedOver ?? {}, sheetVoid, control };
}
