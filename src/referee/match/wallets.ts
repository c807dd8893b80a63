// What a player has left to spend, given all their other games.

import { at, fromKeys } from "../../core/lists.ts";
import type { Progress } from "../../core/progress.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { addAmounts, type Amounts } from "../../core/resources.ts";
import { getGame, type ResourceId } from "../../games/index.ts";
import type { Match } from "../../storage/match.ts";
import { totalsOn } from "../../training/days.ts";
import type { ActorRecord } from "../../training/record.ts";
import { findActor } from "../actors/characters.ts";
import { chargesOf } from "../actors/ledger.ts";
import { readRecord } from "../actors/records.ts";
import { readSeating } from "../actors/seating.ts";
import { dailyBalances } from "../study/day.ts";
import type { Tabletop } from "../tabletop.ts";
import { isOpen } from "./match.ts";
import { findUnsettledGames } from "./unsettled.ts";

export function spentBy({ position, stage }: Match, seat: number): Amounts {
  return (stage !== "cancelled" && position?.wallets[seat]?.spent) || {};
}

/** What a character has spent in the games of one day, finished or not. Only daily resources are counted in full. */
export function spentOnDay(tabletop: Tabletop, record: ActorRecord, day: string): Amounts {
  return sumDay(record, findUnsettledGames(tabletop, record.actor), day);
}

/** The `unsettled` games count as they stand, and not by their lines in the record, which may be behind. */
function sumDay(record: ActorRecord, unsettled: Match[], day: string): Amounts {
  const history = record.history.filter(({ id }) => !unsettled.some((match) => match.id === id));
  const { spent } = totalsOn({ ...record, history }, day);
  return unsettled
    .filter((match) => match.day === day)
    .reduce((sum, match) => addAmounts(sum, spentByActor(match, record.actor)), spent);
}

function spentByActor(match: Match, uuid: string): Amounts {
  return spentBy(
    match,
    match.seats.findIndex(({ actor }) => actor === uuid),
  );
}

/** The position, without whatever its players have spent elsewhere since they sat down. */
export function livePosition(tabletop: Tabletop, match: Match): Progress | null {
  const { position } = match;
  if (!position || match.stage !== "playing") return position;
  const wallets = position.wallets.map((wallet, seat) => {
    // A damaged record is reported when the game is settled; it needn't stop the play.
    const available =
      Object.values(wallet.left).some(Boolean) && orNull(() => findAvailable(tabletop, match, seat));
    if (!available) return wallet;
    const limit = (id: string): number => Math.max(0, Math.min(wallet.left[id] ?? 0, available[id] ?? 0));
    return { ...wallet, left: fromKeys(Object.keys(wallet.left), limit) };
  });
  return { ...position, wallets };
}

export function requirePosition(tabletop: Tabletop, match: Match): Progress {
  const position = livePosition(tabletop, match);
  if (!position) throw new Refusal("stale");
  return position;
}

/** What a seat's actor has left, counting what its games have spent and not yet taken from the sheet. */
function findAvailable(tabletop: Tabletop, match: Match, index: number): Amounts | null {
  const seat = at(match.seats, index);
  const actor = findActor(tabletop, seat.actor);
  if (!actor) return null;
  const record = readRecord(actor);
  const sheet = seat.offSheet.length > 0 ? readSeating(tabletop, actor, match.game).sheet : {};
  const games = [match, ...findUnsettledGames(tabletop, actor.uuid).filter(({ id }) => id !== match.id)];
  const spentIn = (game: Match, id: string): number => spentByActor(game, actor.uuid)[id] ?? 0;
  const leftOnSheet = (id: ResourceId): number =>
    games.reduce(
      (left, game) => left - spentIn(game, id) + (chargesOf(record, game.id)[id]?.amount ?? 0),
      sheet[id] ?? 0,
    );
  // What no sheet counts comes back when a game ends.
  const leftOfStats = (id: ResourceId): number =>
    games.filter(isOpen).reduce((left, game) => left - spentIn(game, id), seat.stats[id] ?? 0);
  const ids = getGame(match.game).resources.flatMap(({ id }) => (id in seat.stats ? id : []));
  return {
    ...fromKeys(ids, (id) => (seat.offSheet.includes(id) ? leftOnSheet(id) : leftOfStats(id))),
    ...dailyBalances(match.game, seat.stats, sumDay(record, games, match.day ?? "")),
  };
}
