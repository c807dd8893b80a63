// Who may watch a game on its card, or a table of a tournament's next round.

import { orNull, Refusal } from "../../core/refusal.ts";
import { isStudent } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import type { Watcher } from "../../storage/identity.ts";
import type { Match } from "../../storage/match.ts";
import { gamesAt, type StoredPairing, type Tournament } from "../../storage/tournament.ts";
import { type Pairing, seatsOf } from "../../tournament/types.ts";
import { nameOf, requireOwner } from "../actors/characters.ts";
import { readSeating } from "../actors/seating.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findTournament } from "../store/tournaments.ts";
import { mayReadCard, ownersOf } from "../store/users.ts";
import type { ActorDoc, Tabletop, UserDoc } from "../tabletop.ts";
import { requireFree } from "./watched.ts";

export function requireOwnStudent(
  tabletop: Tabletop,
  actor: ActorDoc,
  gameId: GameId,
  sender: UserDoc,
): void {
  requireOwner(tabletop, actor, sender);
  if (!isStudent(gameId, readSeating(tabletop, actor, gameId).stats))
    throw new Refusal("not-student", { name: nameOf(tabletop, actor) });
}

/** The watcher's record will name the players, so all who own it must be readers of a private card. */
function requireReaders(tabletop: Tabletop, { id }: Match, actor: ActorDoc, sender: UserDoc): void {
  const isOutsider = (user: UserDoc): boolean => !mayReadCard(tabletop, id, user);
  if (isOutsider(sender)) throw new Refusal("no-card");
  if (ownersOf(tabletop, actor).some(isOutsider))
    throw new Refusal("watch-private", { name: nameOf(tabletop, actor) });
}

export function canBeWatched({ game, stage, position }: Match): boolean {
  const { study } = getGame(game);
  return (
    study !== null && (position ? stage === "playing" && study.canBeWatched(position) : stage === "challenge")
  );
}

export function requireMayWatch(tabletop: Tabletop, match: Match, actor: ActorDoc, sender: UserDoc): void {
  requireReaders(tabletop, match, actor, sender);
  if (!canBeWatched(match)) throw new Refusal("watch-closed");
  requireOwnStudent(tabletop, actor, match.game, sender);
  if (match.seats.some((seat) => seat.actor === actor.uuid))
    throw new Refusal("watcher-playing", { name: nameOf(tabletop, actor) });
  requireFree(tabletop, actor, match.id);
  const tournament = match.tournament && findTournament(tabletop, match.tournament.id);
  const tables = tournament?.rounds[match.tournament?.round ?? 0] ?? [];
  // In the story a round's games run side by side, even those of NPCs that the module plays at once.
  if (tournament && hasGameIn(tournament, tables, { name: "", actor: actor.uuid }))
    throw new Refusal("played-this-round", { name: nameOf(tabletop, actor) });
  const otherGames = tables.filter((_, index) => index !== match.tournament?.table).flatMap(gamesAt);
  if (readRecord(actor).watched.some(({ id }) => otherGames.includes(id)))
    throw new Refusal("watched-this-round", { name: nameOf(tabletop, actor) });
}

export function isSameWatcher(a: Watcher, b: Watcher): boolean {
  return a.actor === b.actor && (a.actor !== null || a.name === b.name);
}

/** Whether a watcher plays at one of these tables. A bye is no game. */
export function hasGameIn(tournament: Tournament, tables: Pairing[], watcher: Watcher): boolean {
  const entrant = tournament.entrants.find((each) => isSameWatcher(each, watcher));
  return (
    entrant !== undefined && tables.some((table) => table.b !== null && seatsOf(table).includes(entrant.id))
  );
}

/** The table of the chosen players. If they no longer meet, it is that of the first who has a game. */
export function findWatchedTable<Table extends Pairing>(tables: Table[], players: string[]): Table | null {
  const games = tables.filter(({ b }) => b !== null);
  return players.flatMap((id) => games.find((table) => seatsOf(table).includes(id)) ?? [])[0] ?? null;
}

export function isFree(tabletop: Tabletop, { actor: uuid }: Watcher, except?: string): boolean {
  const actor = findActor(tabletop, uuid);
  return actor ? orNull(() => requireFree(tabletop, actor, except)) !== null : uuid === null;
}

/** The tables of a round that starts, each with those who chose it and have no game of their own. */
export function withWatchers(tournament: Tournament, tables: StoredPairing[]): StoredPairing[] {
  const idle = tournament.watchers.filter((watcher) => !hasGameIn(tournament, tables, watcher));
  return tables.map((table) => {
    const watchers = idle.flatMap(({ name, actor, players }) =>
      findWatchedTable(tables, players) === table ? { name, actor } : [],
    );
    return watchers.length > 0 ? { ...table, watchers } : table;
  });
}
