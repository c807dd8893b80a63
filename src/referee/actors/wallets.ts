// What a player has left to spend, given all their other games.

import { at, fromKeys } from "../../core/lists.ts";
import type { BasePosition } from "../../core/position.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { addAmounts, type Amounts } from "../../core/resources.ts";
import { ALL_RESOURCES, dailyBalances } from "../../games/catalogue.ts";
import { getGame, type ResourceId } from "../../games/index.ts";
import type { ActorRecord } from "../../records/record.ts";
import { totalsOn } from "../../records/study.ts";
import { isOpen, type Match, spentBy } from "../../storage/match.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findGame, findMatch } from "../store/games.ts";
import { allTournaments } from "../store/tournaments.ts";
import type { Tabletop } from "../tabletop.ts";
import { chargesOf, findAccount } from "./ledger.ts";
import { readSeating } from "./seating.ts";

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

/** The position, with each balance as its sheet has it now, and without what has been spent in other games. */
export function livePosition(tabletop: Tabletop, match: Match): BasePosition | null {
  const { position } = match;
  if (!position || match.stage !== "playing") return position;
  const wallets = position.wallets.map((wallet, seat) => {
    const onSheet: readonly string[] = at(match.seats, seat).deductedFromSheet;
    const mayChange = onSheet.length > 0 || Object.values(wallet.left).some(Boolean);
    // A damaged record is reported when the game is settled; it needn't stop the play.
    const available = mayChange && orNull(() => findAvailable(tabletop, match, seat));
    if (!available) return wallet;
    const leftOf = (id: string): number =>
      Math.max(0, Math.min(available[id] ?? 0, onSheet.includes(id) ? Infinity : (wallet.left[id] ?? 0)));
    const ids = [...Object.keys(wallet.left), ...onSheet.filter((id) => leftOf(id) > 0)];
    return { ...wallet, left: fromKeys(ids, leftOf) };
  });
  return { ...position, wallets };
}

export function requirePosition(tabletop: Tabletop, match: Match): BasePosition {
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
  const seating = seat.deductedFromSheet.length > 0 ? readSeating(tabletop, actor, match.game) : null;
  const games = [match, ...findUnsettledGames(tabletop, actor.uuid).filter(({ id }) => id !== match.id)];
  const spentIn = (game: Match, id: string): number => spentByActor(game, actor.uuid)[id] ?? 0;
  const balanceOf = (id: ResourceId): number => {
    const charged = chargesOf(record, match.id)[id];
    const resource =
      charged?.amount &&
      charged.path !== seating?.spendPaths[id] &&
      ALL_RESOURCES.find((each) => each.id === id);
    return (resource ? findAccount(tabletop, actor, resource, charged)?.balance : seating?.sheet[id]) ?? 0;
  };
  // Another game's refund counts only once it is on the sheet, since the pool's maximum may cut it short.
  const leftOnSheet = (id: ResourceId): number =>
    games.reduce((left, game) => {
      const owed = spentIn(game, id) - (chargesOf(record, game.id)[id]?.amount ?? 0);
      return left - (game === match ? owed : Math.max(0, owed));
    }, balanceOf(id));
  // What no sheet counts comes back when a game ends.
  const leftOfStats = (id: ResourceId): number =>
    games.filter(isOpen).reduce((left, game) => left - spentIn(game, id), seat.stats[id] ?? 0);
  const ids = getGame(match.game).resources.flatMap(({ id }) => (id in seat.stats ? id : []));
  return {
    ...fromKeys(ids, (id) => (seat.deductedFromSheet.includes(id) ? leftOnSheet(id) : leftOfStats(id))),
    ...dailyBalances(match.game, seat.stats, sumDay(record, games, match.day ?? "")),
  };
}

/** An actor's games in progress, and the finished ones that may not be on its record yet. */
function findUnsettledGames(tabletop: Tabletop, uuid: string): Match[] {
  const onCards = tabletop.unsettledCardsOf(uuid).flatMap((id) => findMatch(tabletop, id) ?? []);
  const archived = allTournaments(tabletop)
    .flatMap(({ id, pending }) =>
      pending.map((each) => findGame(tabletop, each.game, { ...each, tournament: id })),
    )
    .flatMap(({ match, source, table }) =>
      match && source === "archive" && !table?.isAnnulled ? match : [],
    );
  return [...onCards, ...archived.filter(({ seats }) => seats.some(({ actor }) => actor === uuid))];
}
