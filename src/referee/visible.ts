// The one door for secrets. Every client is sent the whole world, so ui/ and the API read games, records and
// tournaments only through these, and get what the user at this tab may know.

import { isObject } from "../core/data.ts";
import { eventView, type GameEvent } from "../core/events.ts";
import { isIntervention } from "../core/intervention.ts";
import { at } from "../core/lists.ts";
import { isPrivate, type Modifier } from "../core/modifiers.ts";
import { playerView } from "../core/play.ts";
import type { BasePosition } from "../core/position.ts";
import { orNull, Refusal } from "../core/refusal.ts";
import { type GameId, getGame } from "../games/index.ts";
import { withoutPrivate } from "../records/privacy.ts";
import {
  type ActorRecord,
  type HistoryEntry,
  isSamePerson,
  NO_ACQUAINTANCES,
  type Opponent,
  withEntry,
} from "../records/record.ts";
import { addTally, gamesIn, NO_GAMES, withoutPractice } from "../records/tally.ts";
import { unpackEvents } from "../storage/archive.ts";
import type { Watcher } from "../storage/identity.ts";
import { isOpen, type LogEntry, type Match, privateModifiers, type Seat } from "../storage/match.ts";
import {
  currentTables,
  type Entrant,
  gamesAt,
  hadCard,
  isWithholding,
  type StoredPairing,
  type Tournament,
  withoutSpoilers,
} from "../storage/tournament.ts";
import { markNPC } from "./actors/characters.ts";
import { asOpponent } from "./actors/lines.ts";
import { readersOf } from "./actors/records.ts";
import { livePosition } from "./actors/wallets.ts";
import * as actors from "./store/actors.ts";
import * as cards from "./store/cards.ts";
import * as games from "./store/games.ts";
import type { StoredCard } from "./store/games.ts";
import { isSwitchedOn } from "./store/settings.ts";
import * as tournaments from "./store/tournaments.ts";
import { hasPlayerOwner, mayReadCard, ownsSeat } from "./store/users.ts";
import type { ActorDoc, Tabletop, UserDoc } from "./tabletop.ts";

// Seats.

export function ownedSeats(tabletop: Tabletop, { seats }: Match): number[] {
  return seats.flatMap((seat, index) => (ownsSeat(tabletop, tabletop.user(), seat) ? index : []));
}

export function observesSeat(tabletop: Tabletop, seat: Seat): boolean {
  const user = tabletop.user();
  return (
    ownsSeat(tabletop, user, seat) ||
    actors.findActor(tabletop, seat.actor)?.testUserPermission(user, "OBSERVER") === true
  );
}

/** The seats whose secrets are shown. Where the game is about finding stats out, only their owner sees them. */
export function seenSeats(tabletop: Tabletop, match: Match): number[] {
  if (getGame(match.game).hidesStats) return ownedSeats(tabletop, match);
  return match.seats.flatMap((seat, index) => (observesSeat(tabletop, seat) ? index : []));
}

/** Odds give stats away, so players see them only by the GM's leave, and never while stats are being hidden. */
export function seesOdds(tabletop: Tabletop, gameId: GameId, isFinished: boolean): boolean {
  return (
    tabletop.user().isGM ||
    (isSwitchedOn(tabletop, "playersSeeOdds") && (isFinished || !getGame(gameId).hidesStats))
  );
}

/** The UUID of an NPC would tell who is behind a mask, and that two names are one person. */
export function isHiddenNPC(tabletop: Tabletop, uuid: string | null, user = tabletop.user()): boolean {
  const actor = actors.findActor(tabletop, uuid);
  return actor !== null && !actor.testUserPermission(user, "OBSERVER") && !hasPlayerOwner(tabletop, actor);
}

// Games.

function visibleEvents(tabletop: Tabletop, match: Match, events: GameEvent[]): GameEvent[] {
  if (tabletop.user().isGM) return events;
  const seen = seenSeats(tabletop, match);
  const isKept = (event: GameEvent): boolean =>
    isOpen(match) && !seen.includes(event.seat) && getGame(match.game).isHeldBack(event);
  const owned = ownedSeats(tabletop, match);
  return events.flatMap((event) => {
    const isOwn = owned.includes(event.seat);
    if (!isIntervention(event))
      return isKept(event) ? [] : eventView(isOwn ? event : withoutPrivateModifiers(event), seen);
    if (event.act.type === "bonus" && event.isReasonSecret && !isOwn) return [];
    const hidesBonus = event.act.type === "bonus" && !observesSeat(tabletop, at(match.seats, event.seat));
    return {
      ...event,
      ...(hidesBonus && { act: { ...event.act, bonus: {} } }),
      ...(event.isReasonSecret && { reason: "", isReasonSecret: false }),
    };
  });
}

function withoutPrivateModifiers(event: GameEvent): GameEvent {
  const { secret } = event;
  if (!isObject(secret) || !Array.isArray(secret.modifiers)) return event;
  return {
    ...event,
    secret: { ...secret, modifiers: secret.modifiers.filter((each: Modifier) => !isPrivate(each)) },
  };
}

function visibleSeat(tabletop: Tabletop, seat: Seat): Seat {
  if (ownsSeat(tabletop, tabletop.user(), seat)) return seat;
  const shown = { ...seat, quietBonus: undefined, handicap: undefined };
  return observesSeat(tabletop, seat) ? shown : { ...shown, typedOver: {}, hours: [] };
}

/** The true chances are for whoever knows all that is private in the game. */
function visibleChances(tabletop: Tabletop, { chances, seats }: Match): Match["chances"] {
  const knowsAll = seats.every(
    (seat) => privateModifiers(seat).length === 0 || ownsSeat(tabletop, tabletop.user(), seat),
  );
  return chances && { win: (knowsAll && chances.trueWin) || chances.win, exact: chances.exact };
}

/** Its seats keep their stats and its position is whole, since a move's chances need them. `visiblePosition` is what may be shown. */
export function visibleMatch(tabletop: Tabletop, match: Match): Match {
  const user = tabletop.user();
  if (user.isGM)
    return match.chances?.trueWin ? { ...match, chances: visibleChances(tabletop, match) } : match;
  const hasOdds = seesOdds(tabletop, match.game, match.stage === "finished");
  const isOwn = ({ actor }: Watcher): boolean =>
    actors.findActor(tabletop, actor)?.testUserPermission(user, "OWNER") === true;
  return {
    ...match,
    seats: match.seats.map((seat) => visibleSeat(tabletop, seat)),
    recent: visibleEvents(tabletop, match, match.recent),
    chances: hasOdds ? visibleChances(tabletop, match) : null,
    swing: hasOdds ? match.swing : null,
    watchers: match.watchers?.filter(isOwn),
  };
}

/** Null for a match that has no position: a challenge, or downtime. */
export function visiblePosition(tabletop: Tabletop, match: Match): BasePosition | null {
  const position = livePosition(tabletop, match);
  return position && playerView(getGame(match.game), position, seenSeats(tabletop, match));
}

/** Verified or not. */
export function readCard(tabletop: Tabletop, id: string): StoredCard {
  if (!mayReadCard(tabletop, id, tabletop.user())) throw new Refusal("no-card");
  const stored = games.readCard(tabletop, cards.requireCard(tabletop, id));
  return { ...stored, match: visibleMatch(tabletop, stored.match) };
}

export function requireMatch(tabletop: Tabletop, id: string): Match {
  if (!mayReadCard(tabletop, id, tabletop.user())) throw new Refusal("no-card");
  return visibleMatch(tabletop, games.requireMatch(tabletop, id));
}

export function findMatch(tabletop: Tabletop, id: string): Match | null {
  return cards.findCard(tabletop, id) && orNull(() => requireMatch(tabletop, id));
}

/** The challenges and games in progress in which this user has a seat. */
export function ownOpenMatches(tabletop: Tabletop): Match[] {
  return games
    .unsettledCards(tabletop)
    .flatMap(({ match }) => findMatch(tabletop, match.id) ?? [])
    .filter((match) => isOpen(match) && ownedSeats(tabletop, match).length > 0);
}

export type VisibleEntry = Pick<LogEntry, "events" | "undoes">;

/** The log of a game on a card, from one of its entries on. */
export function readLog(tabletop: Tabletop, match: Match, from = 0): VisibleEntry[] {
  const log = cards.readLog(readCard(tabletop, match.id).card, match, from);
  return log.map(({ events, undoes }) => ({ events: visibleEvents(tabletop, match, events), undoes }));
}

// Tournaments.

const forPlayers = new WeakMap<Tournament, Tournament>();

/** A Clan is worn for all to see, but the one on a sheet may be that of someone in disguise. */
function publicEntrant(tabletop: Tabletop, entrant: Entrant): Entrant {
  const { clan } = entrant.stats;
  const isMasked =
    isHiddenNPC(tabletop, entrant.actor) &&
    !entrant.name.startsWith(actors.findActor(tabletop, entrant.actor)?.name ?? "");
  return {
    ...entrant,
    stats: clan && !isMasked ? { clan } : {},
    bonus: {},
    level: null,
    nth: 0,
    note: "",
    favoured: false,
  };
}

const publicRounds = new WeakMap<StoredPairing[], StoredPairing[]>();

/** Of a table that was played without a card, players get only the result. */
function publicRound(tables: StoredPairing[]): StoredPairing[] {
  const resultOnly = (table: StoredPairing): StoredPairing => ({
    ...table,
    ruled: table.ruled && !table.isQuiet,
    isQuiet: undefined,
    rulings: undefined,
    spent: [{}, {}],
    spentEarlier: [{}, {}],
  });
  const known =
    publicRounds.get(tables) ?? tables.map((table) => (table.getsCard ? table : resultOnly(table)));
  publicRounds.set(tables, known);
  return known;
}

function publicTournament(tabletop: Tabletop, tournament: Tournament): Tournament {
  const known = forPlayers.get(tournament) ?? {
    ...tournament,
    rounds: withoutSpoilers(tournament).rounds.map((tables) =>
      tables.every(({ getsCard }) => getsCard) ? tables : publicRound(tables),
    ),
    entrants: tournament.entrants.map((entrant) => publicEntrant(tabletop, entrant)),
    pasted: "",
    pending: [],
  };
  forPlayers.set(tournament, known);
  return known;
}

export function requireTournament(tabletop: Tabletop, id: string): Tournament {
  const tournament = tournaments.requireTournament(tabletop, id);
  if (tabletop.user().isGM) return tournament;
  if (tournament.isDraft) throw new Refusal("no-tournament");
  return publicTournament(tabletop, tournament);
}

export function findTournament(tabletop: Tabletop, id: string): Tournament | null {
  return orNull(() => requireTournament(tabletop, id));
}

export function allTournaments(tabletop: Tabletop): Tournament[] {
  return tournaments.trustedIds(tabletop).flatMap((id) => findTournament(tabletop, id) ?? []);
}

/** The ids of the games that were played without a card, and whose results players have yet to learn. */
function withheldGames(tabletop: Tabletop): string[] {
  if (tabletop.user().isGM) return [];
  return tournaments
    .allTournaments(tabletop)
    .filter(isWithholding)
    .flatMap((tournament) =>
      currentTables(tournament).flatMap(([, table]) => (table.getsCard ? [] : gamesAt(table))),
    );
}

/** The log of a game that was played without a card is the GM's, unless it is put on the stage. */
export function isArchived(tabletop: Tabletop, tournament: Tournament, id: string): boolean {
  return (
    tournaments.isArchived(tabletop, tournament, id) && (tabletop.user().isGM || hadCard(tournament, id))
  );
}

export function readArchivedGame(
  tabletop: Tabletop,
  tournament: Tournament,
  id: string,
): { match: Match; events: GameEvent[] } {
  if (!isArchived(tabletop, tournament, id)) throw new Refusal("no-card");
  const archived = tournaments.readArchivedGame(tabletop, tournament, id);
  const { match } = archived;
  return {
    match: visibleMatch(tabletop, match),
    events: visibleEvents(tabletop, match, unpackEvents(archived)),
  };
}

// Records.

function asResultOnly(line: HistoryEntry): HistoryEntry {
  return {
    ...line,
    tally: { ...line.tally, points: 0, against: 0, doubleBotches: 0 },
    charges: {},
    ruled: undefined,
  };
}

/** Leaves out results that are held back, and the private games in which the user had no seat. */
export function readRecord(tabletop: Tabletop, actor: ActorDoc): ActorRecord {
  const user = tabletop.user();
  if (isHiddenNPC(tabletop, actor.uuid)) throw new Refusal("no-actor");
  const record = actors.readRecord(actor);
  if (actor.testUserPermission(user, "OWNER")) return record;
  const withheld = withheldGames(tabletop);
  const isOwn = (id: string): boolean =>
    actors.findActor(tabletop, id)?.testUserPermission(user, "OWNER") === true;
  const known = record.history
    .filter(({ unseen }) => unseen)
    .map(asResultOnly)
    .reduce(withEntry, record);
  // Study and Luck are as secret as traits, and may tell of private games.
  const history = known.history.map((line) => (line.daily ? { ...line, daily: undefined } : line));
  return withoutPrivate(
    { ...known, history, watched: [], acquaintances: NO_ACQUAINTANCES, days: [] },
    (line) => {
      const isWhispered = line.private === true || readersOf(tabletop, line.id).length > 0;
      const isReader = tabletop.findMessage(line.id) !== null && mayReadCard(tabletop, line.id, user);
      const players =
        "opponents" in line ? [...line.opponents.map(({ id }) => id), ...(line.party ?? [])] : [];
      return withheld.includes(line.id) || (isWhispered && !isReader && !players.some(isOwn));
    },
  );
}

/** The games between the two players of a match, without practice. */
export interface Rivalry {
  /** By seat. */
  wins: number[];
  /** Empty if their last game had none, or has been folded away. */
  lastStakes: string;
}

/** Null if they haven't met. */
export function findRivalry(tabletop: Tabletop, { seats, downtime }: Match): Rivalry | null {
  if (seats.length !== 2 || downtime) return null;
  const people = seats.map((seat) => markNPC(tabletop, asOpponent(seat)));
  // An NPC's own record doesn't say under which name it played.
  const hasPlayersCharacter = seats.some(({ actor }, seat) => actor && !at(people, seat).isNPC);
  const sides = seats.flatMap((own, seat) => {
    const actor =
      hasPlayersCharacter && at(people, seat).isNPC ? null : actors.findActor(tabletop, own.actor);
    const record = actor && orNull(() => readRecord(tabletop, actor));
    if (!record) return [];
    const isOther = (each: Opponent): boolean => isSamePerson(each, at(people, 1 - seat));
    const counts = withoutPractice(
      record.opponents.filter(isOther).reduce((sum, { tally }) => addTally(sum, tally), NO_GAMES),
    );
    const last = record.history.findLast(
      ({ kind, opponents }) => kind === "game" && opponents.some((each) => each.rival && isOther(each)),
    );
    return {
      games: gamesIn(counts),
      wins: seat === 0 ? [counts.wins, counts.losses] : [counts.losses, counts.wins],
      lastStakes: last?.stakes ?? "",
    };
  });
  // One record may have folded the other player away.
  const [fullest] = sides.sort((a, b) => b.games - a.games);
  return fullest?.games ? { wins: fullest.wins, lastStakes: fullest.lastStakes } : null;
}

// Refusals.

/** A refusal as its sender may be told it. An actor's own name, and whatever Foundry said of it, may unmask an NPC. */
export function refusalFor(tabletop: Tabletop, sender: UserDoc, refusal: Refusal): Refusal {
  return isHiddenNPC(tabletop, String(refusal.data.uuid), sender) ? new Refusal("npc-failed") : refusal;
}
