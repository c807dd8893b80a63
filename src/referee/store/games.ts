// Where a game is, and whether what is stored there counts. It is on its card, in a backup while that card is
// missing, or in its tournament's archive.

import { orNull, Refusal } from "../../core/refusal.ts";
import { entryOf } from "../../records/record.ts";
import { readFlag } from "../../storage/flags.ts";
import type { Watcher } from "../../storage/identity.ts";
import type { Match, Seat } from "../../storage/match.ts";
import { type Entrant, entrantOf, gamesAt, type Tournament } from "../../storage/tournament.ts";
import { type TableResult, isDecided, seatsOf } from "../../tournament/types.ts";
import type { MessageDoc, Tabletop, UserDoc } from "../tabletop.ts";
import { actorsOf, findActor, readRecord } from "./actors.ts";
import { findBackup } from "./backups.ts";
import { findCard, isCard, isUnsettledCard, parseCard, requireCard } from "./cards.ts";
import { allTournaments, findArchivedMatch, requireChangeable } from "./tournaments.ts";

export interface StoredCard {
  card: MessageDoc;
  match: Match;
  /** An unverified card can be read, but counts for nothing. */
  isVerified: boolean;
  /** Whether it is unverified because its game has gone on without it, as when it was restored from an export. */
  isOutdated: boolean;
}

export function readCard(tabletop: Tabletop, card: MessageDoc): StoredCard {
  const match = parseCard(card);
  const author = readFlag(card, "unverified") ? null : card.author;
  const isOutdated = !match.settled && hasGoneOn(tabletop, card, match);
  return {
    card,
    match,
    isOutdated,
    isVerified: !isOutdated && author !== null && mayAuthor(tabletop, author, match),
  };
}

/** An author can rewrite their card, so a card counts only if its author could change its actors anyway. */
function mayAuthor(tabletop: Tabletop, author: UserDoc, match: Match): boolean {
  const mayChange = ({ actor }: Seat): boolean =>
    findActor(tabletop, actor)?.testUserPermission(author, "OWNER") ?? true;
  return author.isGM || (!match.tournament && match.seats.every(mayChange));
}

/** A game in progress has a backup, so a player can't stop it by writing an ending into their own record. */
function hasGoneOn(tabletop: Tabletop, card: MessageDoc, match: Match): boolean {
  const { id, seats, tournament } = match;
  const backup = findBackup(tabletop, id);
  if (backup && (backup.keeper.isGM || backup.keeper === card.author))
    return backup.match.revision > match.revision;
  const lines = actorsOf(tabletop, seats).flatMap(
    (actor) => orNull(() => entryOf(readRecord(actor), id)) ?? [],
  );
  const endings = [
    ...lines.flatMap(({ at, ruled }) => (ruled ? [] : at)),
    (tournament && findArchivedMatch(tabletop, tournament.id, id)?.endedAt) ?? 0,
  ];
  return Math.max(...endings) > Math.max(match.endedAt ?? 0, match.reopenedAt ?? 0);
}

/** The match with this id, if a verified card has one. */
export function findMatch(tabletop: Tabletop, id: string): Match | null {
  return orNull(() => (findCard(tabletop, id) ? requireMatch(tabletop, id) : null));
}

export function requireMatch(tabletop: Tabletop, id: string): Match {
  const { match, isVerified, isOutdated } = readCard(tabletop, requireCard(tabletop, id));
  if (!isVerified) throw new Refusal(isOutdated ? "outdated-card" : "forged");
  return match;
}

/** Every verified card, oldest first. */
export function allCards(tabletop: Tabletop): StoredCard[] {
  return verifiedAmong(tabletop, tabletop.messages().filter(isCard));
}

/** Costs little however long the chat log is, where `allCards` parses every card. */
export function unsettledCards(tabletop: Tabletop): StoredCard[] {
  return verifiedAmong(tabletop, tabletop.messages().filter(isUnsettledCard));
}

function verifiedAmong(tabletop: Tabletop, cards: MessageDoc[]): StoredCard[] {
  return cards
    .flatMap((card) => orNull(() => readCard(tabletop, card)) ?? [])
    .filter(({ isVerified }) => isVerified);
}

/** Where in a tournament a game is, or was. */
export interface TablePlace {
  tournament: string;
  round: number;
  table: number;
}

/** What its tournament says of a game. */
export interface GameTable {
  tournament: Tournament;
  /** By seat. */
  entrants: Entrant[];
  watchers: Watcher[];
  /** The table has been dealt again, so this game counts for nothing. */
  isAnnulled: boolean;
  /** The table has no result yet, and this game is to give it one. */
  isWaiting: boolean;
  /** Whether it is played without a card. */
  isUnseen: boolean;
  /** The result that the GM gave in place of this game's. */
  ruling: TableResult | null;
}

export interface FoundGame {
  id: string;
  /** Null if it is stored nowhere, or its card can't be read. */
  match: Match | null;
  source: "card" | "backup" | "archive" | null;
  /** Whether actors may be changed on its word. A backup must first be a card again. */
  isTrusted: boolean;
  table: GameTable | null;
}

/** `place` is for a game that may have left its table. A game of any other tournament, or of none, is then not found. */
export function findGame(tabletop: Tabletop, id: string, place?: TablePlace): FoundGame {
  const card = findCard(tabletop, id);
  const stored = card && orNull(() => readCard(tabletop, card));
  const own = stored?.match ?? findBackup(tabletop, id)?.match ?? null;
  const link = own?.tournament && { ...own.tournament, tournament: own.tournament.id };
  const where = place ?? link ?? (stored?.isVerified ? null : findPlace(tabletop, id));
  const table = where && findTable(tabletop, id, where);
  const found = (match: Match | null, source: FoundGame["source"], isTrusted: boolean): FoundGame => ({
    id,
    match: match && table ? withEntrants(match, table) : match,
    source,
    isTrusted,
    table,
  });
  const live = !place || link?.tournament === place.tournament ? own : null;
  if (live && (stored?.isVerified || !card)) return found(live, card ? "card" : "backup", card !== null);
  const archived = table && findArchivedMatch(tabletop, table.tournament.id, id);
  if (archived && archived.revision >= (live?.revision ?? 0)) return found(archived, "archive", true);
  return found(live, card && (live || !stored) ? "card" : null, false);
}

function findPlace(tabletop: Tabletop, id: string): TablePlace | null {
  for (const { id: tournament, rounds, pending } of allTournaments(tabletop)) {
    const listed = pending.find(({ game }) => game === id);
    if (listed) return { ...listed, tournament };
    for (const [round, tables] of rounds.entries()) {
      const table = tables.findIndex((each) => gamesAt(each).includes(id));
      if (table >= 0) return { tournament, round, table };
    }
  }
  return null;
}

/** Whether any tournament has this id for a game, played or still to be. */
export function isTableGame(tabletop: Tabletop, id: string): boolean {
  return findPlace(tabletop, id) !== null;
}

/** Null while the tournament is gone, or a player owns its entry. */
function findTable(tabletop: Tabletop, id: string, place: TablePlace): GameTable | null {
  const tournament = orNull(() => requireChangeable(tabletop, place.tournament));
  if (!tournament) return null;
  const table = tournament.rounds[place.round]?.[place.table];
  const decides = table?.game === id;
  return {
    tournament,
    entrants: table ? seatsOf(table).map((each) => entrantOf(tournament, each)) : [],
    watchers: table?.watchers ?? [],
    isAnnulled: !table || !gamesAt(table).includes(id),
    isUnseen: table?.getsCard === false,
    isWaiting: decides && !isDecided(table),
    ruling: (decides && table.ruled && table.result) || null,
  };
}

/** The tournament says who sits at a table: a guest may have been renamed since, or made an actor. */
function withEntrants(match: Match, { entrants, isAnnulled }: GameTable): Match {
  // A table of an adopted copy may have other players than the game had.
  if (isAnnulled) return match;
  const seats = match.seats.map((seat, index) => {
    const { actor = seat.actor, name = seat.name } = entrants[index] ?? {};
    return { ...seat, actor, name: seat.actor ? seat.name : name };
  });
  return { ...match, seats };
}
