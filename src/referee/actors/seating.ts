// The stats with which someone would sit down, or why they can't.

import { fromKeys, keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { definitionOf, neededStats, statsOf } from "../../games/catalogue.ts";
import { type GameId, getGame, type Stat, type Stats } from "../../games/index.ts";
import { isNegativeRating } from "../../sheets/parse.ts";
import { type SeatStats, seatStats } from "../../sheets/seat.ts";
import { findActor } from "../store/actors.ts";
import { isSwitchedOn, readSheetSettings } from "../store/settings.ts";
import { hasPlayerOwner } from "../store/users.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { recordKeeperOf } from "./characters.ts";
import { readTyped } from "./typed.ts";

/** The stats that someone would sit down with, and where each comes from. */
export interface Seating extends SeatStats {
  /** The sheet's own values for the stats that a player typed over. */
  typedOver: Partial<Stats>;
  /** The stats for which the sheet has no usable value. */
  notOnSheet: Stat[];
  /** The stats that only a GM may type. Where players may not type over, these include the sheet's and the GM's. */
  locked: Stat[];
}

export function readSeating(tabletop: Tabletop, actor: ActorDoc, gameId: GameId): Seating {
  const request = { game: gameId, systemId: tabletop.systemId(), actor, ...readSheetSettings(tabletop) };
  const { stats, byGM } = readTyped(actor);
  const untyped = seatStats(request);
  // On a sheet made for this game a missing specialty means 0, so its defaults count as the sheet's values.
  const isOnSheet = (stat: Stat): boolean =>
    stat in untyped.stats && (untyped.sources[stat] !== "default" || suitsGame(untyped, gameId));
  const notOnSheet = statsOf(gameId).filter((stat) => !isOnSheet(stat));
  const isPlayers = hasPlayerOwner(tabletop, actor);
  const locksSheet = isPlayers && !isSwitchedOn(tabletop, "playersTypeOver");
  const locked = statsOf(gameId).filter(
    (stat) => definitionOf(stat).isGMs || (locksSheet && (isOnSheet(stat) || byGM.includes(stat))),
  );
  const typed = statsOf(gameId).filter(
    (stat) => (stats[stat] ?? null) !== null && (byGM.includes(stat) || !locked.includes(stat)),
  );
  if (typed.length === 0) return { ...untyped, typedOver: {}, notOnSheet, locked };
  const seating = seatStats({ ...request, typed: fromKeys(typed, (stat) => stats[stat]) });
  const over = typed.filter((stat) => isPlayers && isOnSheet(stat) && untyped.stats[stat] !== stats[stat]);
  return {
    ...seating,
    notOnSheet,
    locked,
    typedOver: Object.fromEntries(over.map((stat) => [stat, untyped.stats[stat]])),
  };
}

/** Whether a sheet has a place for most of what a game needs, even if what is in one can't be read. */
function suitsGame({ missing, notes }: SeatStats, gameId: GameId): boolean {
  const absent = missing.filter(
    (stat) => !notes.some((note) => note.stat === stat && note.code === "invalid-rating"),
  );
  return absent.length < neededStats(gameId).length / 2;
}

/**
 * A player's character with the stats of one of its unlinked tokens, named by that token's actor's UUID.
 * Its resources stay the sidebar actor's, since they are spent in one write with its record.
 */
export function readTokenSeating(
  tabletop: Tabletop,
  actor: ActorDoc,
  sheet: string,
  gameId: GameId,
): Seating {
  const copy = findActor(tabletop, sheet);
  if (!copy || recordKeeperOf(tabletop, copy) !== actor)
    throw new Refusal("malformed", { field: "sheet", value: sheet });
  const seating = readSeating(tabletop, copy, gameId);
  const own = readSeating(tabletop, actor, gameId);
  const ids = getGame(gameId).resources.flatMap(({ id }) => (id in own.stats ? id : []));
  return {
    ...seating,
    stats: { ...seating.stats, ...fromKeys(ids, (id) => own.stats[id]) },
    sources: { ...seating.sources, ...fromKeys(ids, (id) => own.sources[id]) },
    spendPaths: own.spendPaths,
  };
}

export function guestSeating(stats: Partial<Record<Stat, unknown>>, gameId: GameId): Seating {
  return {
    ...seatStats({ game: gameId, systemId: "", actor: null, typed: stats }),
    typedOver: {},
    notOnSheet: statsOf(gameId),
    locked: [],
  };
}

/** What was read or typed, without the defaults, which anything else may replace. */
export function givenStats({ stats, sources }: Seating): Partial<Stats> {
  return Object.fromEntries(
    keysOf(stats).flatMap((stat) => (sources[stat] === "default" ? [] : [[stat, stats[stat]]])),
  );
}

/** Why someone can't sit down, or null when they can. */
export function whyUnseatable(
  { canPlay, missing, notes }: Seating,
  gameId: GameId,
  name: string,
): Refusal | null {
  if (!canPlay) return new Refusal("cannot-play", { name });
  // A stat that is neither needed nor given a fallback is never rolled, so a bad value only closes it as a target.
  const isRolled = (stat: Stat): boolean => {
    const { isNeeded, fallback } = getGame(gameId).stats[stat] ?? {};
    return isNeeded ?? fallback !== undefined;
  };
  const bad = notes.find(({ code, stat }) => code === "invalid-rating" && stat && isRolled(stat));
  const code = bad && isNegativeRating(bad) ? "negative-rating" : "bad-rating";
  if (bad?.stat) return new Refusal(code, { name, stat: bad.stat, value: bad.detail ?? "" });
  return missing.length > 0 ? new Refusal("missing-stats", { name, stats: missing.join() }) : null;
}
