// A tournament's tables: dealing one, seating its players, and what its game's end makes of it.

import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { addAmounts } from "../../core/resources.ts";
import { isOpen, type Match, type Seat, spentBy } from "../../storage/match.ts";
import {
  currentTables,
  entrantOf,
  gamesAt,
  hasRecordedPlacings,
  MAX_REPLAYS,
  type ProposedTable,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { hasKnockoutBegun, isOver } from "../../tournament/schedule.ts";
import { isDecided, type Pairing, seatsOf, TABLE_RESULTS, type TableResult } from "../../tournament/types.ts";
import { newMatch } from "../match/match.ts";
import { actorsOf } from "../store/actors.ts";
import { findMatch } from "../store/games.ts";
import { readArchivedGame } from "../store/tournaments.ts";
import { isFree } from "../study/watching.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { isPlayerCharacter, seatEntrant } from "./entrants.ts";

export function newTable(
  tabletop: WritableTabletop,
  tournament: Tournament,
  pairing: ProposedTable,
): StoredPairing {
  const { a, b, slot } = pairing;
  const hasPlayer = seatsOf(pairing).some((id) => isPlayerCharacter(tabletop, entrantOf(tournament, id)));
  const loans = tournament.loans.filter(({ entrant }) => seatsOf(pairing).includes(entrant));
  const getsCard = b !== null && (pairing.getsCard === true || hasPlayer || loans.length > 0);
  return {
    a,
    b,
    slot,
    ...(loans.length > 0 && { loans }),
    ...freshGame(tabletop),
    getsCard,
    replayed: [],
    spentEarlier: [{}, {}],
  };
}

/** The fields of a table that has a new game to play. */
export function freshGame(
  tabletop: WritableTabletop,
): Pick<StoredPairing, "result" | "game" | "ruled" | "isQuiet" | "spent"> {
  return { result: undefined, game: tabletop.randomId(), ruled: false, isQuiet: undefined, spent: [{}, {}] };
}

export function actorsAt(tabletop: Tabletop, tournament: Tournament, table: Pairing): ActorDoc[] {
  return actorsOf(
    tabletop,
    seatsOf(table).map((id) => entrantOf(tournament, id)),
  );
}

/** The game of a table in the latest round, with its players seated. */
export function seatTable(tabletop: Tabletop, tournament: Tournament, index: number): Match {
  const { id, name, rounds, settings, roundLimit } = tournament;
  const round = rounds.length - 1;
  const table = at(at(rounds, round), index);
  const seats = seatsOf(table).map((each): Seat => {
    const seat = seatEntrant(tabletop, tournament, entrantOf(tournament, each));
    const lentTo = table.loans?.find(({ entrant }) => entrant === each)?.user;
    return lentTo ? { ...seat, lentTo, control: "player" } : seat;
  });
  return {
    ...newMatch(table.game, tournament.game, seats, settings),
    roundLimit,
    watchers: table.watchers?.filter((watcher) => isFree(tabletop, watcher, table.game)),
    tournament: { id, name, round, table: index },
  };
}

/** The game on a table's card. Any other message that has its id is none. */
export function findTableMatch(
  tabletop: Tabletop,
  tournament: Tournament,
  table: StoredPairing,
): Match | null {
  const match = findMatch(tabletop, table.game);
  return match?.tournament?.id === tournament.id ? match : null;
}

function resultOf({ position }: Match): TableResult | undefined {
  const result = position?.result;
  if (!result) return undefined;
  if (result.winner !== null) return result.winner === 0 ? "a" : "b";
  return result.ending === "draw" ? "draw" : "neither";
}

/** A table as its game now stands. A knockout game without a winner is replayed, unless it was adjourned. */
export function tableAfter(
  tabletop: WritableTabletop,
  tournament: Tournament,
  table: StoredPairing,
  match: Match,
): StoredPairing {
  if (match.stage === "cancelled") return { ...table, ...freshGame(tabletop) };
  const result = resultOf(match);
  const spent: StoredPairing["spent"] = result ? [spentBy(match, 0), spentBy(match, 1)] : [{}, {}];
  const favoured = table.getsCard
    ? []
    : seatsOf(table).flatMap((id, seat) =>
        entrantOf(tournament, id).favoured ? at(TABLE_RESULTS, seat) : [],
      );
  const [due] = favoured.length === 1 ? favoured : [];
  if (result && due && result !== due) return { ...table, result: due, spent, ruled: true, isQuiet: true };
  if (!hasKnockoutBegun(tournament) || (result !== "draw" && result !== "neither"))
    return { ...table, result, spent };
  if (table.replayed.length >= MAX_REPLAYS || match.position?.result?.how === "adjournment")
    return { ...table, result: "a", spent };
  const [a, b] = table.spentEarlier;
  return {
    ...table,
    ...freshGame(tabletop),
    replayed: gamesAt(table),
    spentEarlier: [addAmounts(a, spent[0]), addAmounts(b, spent[1])],
  };
}

/** Whether a failed write has left the referee something to do. */
export function isBehind(tabletop: Tabletop, tournament: Tournament): boolean {
  const isTableBehind = ([, table]: [number, StoredPairing]): boolean => {
    const match = table.ruled ? null : findTableMatch(tabletop, tournament, table);
    return match ? isDecided(table) === isOpen(match) : !isDecided(table);
  };
  const { pending, restoring } = tournament;
  return (
    pending.length > 0 ||
    restoring !== null ||
    currentTables(tournament).some(isTableBehind) ||
    isOver(tournament) !== hasRecordedPlacings(tournament)
  );
}

/** Whether a tournament has this very ending of a card's game, and not one that was taken back. */
export function isUpToDate(tabletop: Tabletop, tournament: Tournament, { id, endedAt }: Match): boolean {
  return (
    endedAt !== null && orNull(() => readArchivedGame(tabletop, tournament, id))?.match.endedAt === endedAt
  );
}
