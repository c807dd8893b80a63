// Seats are built here, for single games and for tournaments alike.

import { keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Preset } from "../../core/stats.ts";
import { definitionOf, presetStats } from "../../games/catalogue.ts";
import type { GameId, Stats } from "../../games/index.ts";
import { type Identity, storableImage } from "../../storage/identity.ts";
import type { Match, Seat } from "../../storage/match.ts";
import type { RuleSettings } from "../../storage/stats.ts";
import { isKnownTo, requireCharacter } from "../actors/characters.ts";
import {
  givenStats,
  guestSeating,
  readSeating,
  readTokenSeating,
  type Seating,
  whyUnseatable,
} from "../actors/seating.ts";
import type { ActorRef } from "../runtime/request.ts";
import { findActor, readRecord } from "../store/actors.ts";
import type { Tabletop, UserDoc } from "../tabletop.ts";

export function newSeat({ name, img, actor }: Identity, stats: Partial<Stats> = {}): Seat {
  const unseated = { user: null, accepted: false, typedOver: {}, deductedFromSheet: [] };
  return { name, img, actor, stats, ...unseated, bonus: {}, control: "player", since: 0, hours: [] };
}

/** A seat for someone whom a user named. Only a guest brings stats along. */
export function inviteToSeat(tabletop: Tabletop, who: ActorRef, user: UserDoc): Seat {
  if (typeof who !== "string") {
    if (!who.name) throw new Refusal("guest-name");
    const given = keysOf(who.stats).filter((stat) => user.isGM || !definitionOf(stat).isGMs);
    return newSeat(
      { name: who.name, img: "", actor: null },
      Object.fromEntries(given.map((stat) => [stat, who.stats[stat]])),
    );
  }
  const character = requireCharacter(tabletop, who);
  if (!isKnownTo(tabletop, character, user)) throw new Refusal("no-actor");
  return newSeat({ name: character.name, img: storableImage(character.img), actor: character.actor.uuid });
}

export function requireDistinct(seats: Identity[]): void {
  const twice = seats.find(
    ({ actor }, index) => actor && seats.findIndex((seat) => seat.actor === actor) < index,
  );
  if (twice) throw new Refusal("same-actor", { name: twice.name });
}

export function seatingAt(tabletop: Tabletop, seat: Seat, gameId: GameId): Seating {
  const actor = findActor(tabletop, seat.actor);
  return actor ? readSeating(tabletop, actor, gameId) : guestSeating(seat.stats, gameId);
}

/**
 * The stats that a seat can play with. Throws if they are wanting, or if the actor's record couldn't take
 * the game. A preset fills the gaps.
 */
export function requireSeating(
  tabletop: Tabletop,
  seat: Seat,
  gameId: GameId,
  { preset, sheet }: { preset?: Preset | null; sheet?: string },
): Seating {
  const actor = findActor(tabletop, seat.actor);
  if (seat.actor && !actor) throw new Refusal("actor-gone", { name: seat.name });
  if (actor) readRecord(actor);
  const seating =
    actor && sheet ? readTokenSeating(tabletop, actor, sheet, gameId) : seatingAt(tabletop, seat, gameId);
  const refusal = whyUnseatable(seating, gameId, seat.name);
  if (!refusal) return seating;
  if (!preset || refusal.code !== "missing-stats") throw refusal;
  return guestSeating({ ...presetStats(preset, gameId), ...givenStats(seating) }, gameId);
}

/** Copies the stats to the seat, where they stay for the whole game. */
export function fillSeat(seat: Seat, seating: Seating, settings: RuleSettings): Seat {
  const { stats, sources, typedOver, spendPaths } = seating;
  const deductedFromSheet = settings.deductedFromSheet.filter(
    (id) => spendPaths[id] && sources[id] !== "typed",
  );
  return { ...seat, accepted: true, stats, typedOver, deductedFromSheet };
}

export function sitDown(
  tabletop: Tabletop,
  seat: Seat,
  { game, settings }: Pick<Match, "game" | "settings">,
  user: UserDoc,
  sheet?: string,
): Seat {
  return {
    ...fillSeat(seat, requireSeating(tabletop, seat, game, { sheet }), settings),
    // A GM may seat a player's guest for them.
    user: seat.user ?? user.id,
    ...(sheet && { sheet }),
  };
}
