// Students who watch a table of the next round. They choose its players and not its number, since the GM
// may still swap seats.

import { passes, Refusal } from "../../core/refusal.ts";
import { MAX_WATCHERS, type Watcher } from "../../storage/common.ts";
import type { StoredPairing, Tournament } from "../../storage/tournament.ts";
import { isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { type Pairing, seatsOf } from "../../tournament/types.ts";
import { findActor, requireCharacter } from "../actors/characters.ts";
import { requireGM } from "../actors/users.ts";
import type { CheckedRequest } from "../requests.ts";
import { isStudent } from "../study/day.ts";
import { requireFree } from "../study/watched.ts";
import { requireOwnStudent } from "../study/watching.ts";
import type { Tabletop } from "../tabletop.ts";
import { requireChangeable, saveTournament } from "./store.ts";

export function isSameWatcher(a: Watcher, b: Watcher): boolean {
  return a.actor === b.actor && (a.actor !== null || a.name === b.name);
}

/** A bye is no game. */
export function hasGameIn(tournament: Tournament, tables: Pairing[], watcher: Watcher): boolean {
  const entrant = tournament.entrants.find((each) => isSameWatcher(each, watcher));
  return (
    entrant !== undefined && tables.some((table) => table.b !== null && seatsOf(table).includes(entrant.id))
  );
}

/** If the two have been parted, the watcher follows the first who has a game. */
export function findWatchedTable<Table extends Pairing>(tables: Table[], players: string[]): Table | null {
  const games = tables.filter(({ b }) => b !== null);
  return players.flatMap((id) => games.find((table) => seatsOf(table).includes(id)) ?? [])[0] ?? null;
}

export function isFree(tabletop: Tabletop, { actor: uuid }: Watcher, except?: string): boolean {
  const actor = findActor(tabletop, uuid);
  return actor ? passes(() => requireFree(tabletop, actor, except)) : uuid === null;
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

function requireWatcher(
  tabletop: Tabletop,
  { entrants, game }: Tournament,
  { who, sender, players }: CheckedRequest<"watch-table">,
): Watcher {
  const guest = entrants.find(({ id, actor }) => id === who && !actor);
  if (guest) {
    requireGM(sender);
    if (!isStudent(game, guest.stats)) throw new Refusal("not-student", { name: guest.name });
    return { name: guest.name, actor: null };
  }
  const { actor, name } = requireCharacter(tabletop, who);
  requireOwnStudent(tabletop, actor, game, sender);
  if (players) requireFree(tabletop, actor);
  return { name, actor: actor.uuid };
}

export async function watchTable(tabletop: Tabletop, request: CheckedRequest<"watch-table">): Promise<void> {
  const { players, sender } = request;
  if (!tabletop.user().isGM) throw new Refusal("no-gm");
  const tournament = requireChangeable(tabletop, request.tournament);
  if (isOver(tournament)) throw new Refusal("tournament-over");
  if (request.round !== tournament.rounds.length || !isBetweenRounds(tournament))
    throw new Refusal("round-begun");
  const watcher = requireWatcher(tabletop, tournament, request);
  const others = tournament.watchers.filter((each) => !isSameWatcher(each, watcher));
  if (!players) return saveTournament(tabletop, { ...tournament, watchers: others });

  if (others.length >= MAX_WATCHERS) throw new Refusal("too-many-watchers", { max: MAX_WATCHERS });
  const proposed = await tabletop.pairRound(tournament);
  if (!findWatchedTable(proposed, players)) throw new Refusal("pairings-changed");
  // A GM may have swapped the bye to them.
  const mayHaveBye = sender.isGM && proposed.some(({ b }) => b === null);
  if (hasGameIn(tournament, proposed, watcher) && !mayHaveBye)
    throw new Refusal("watcher-paired", { name: watcher.name });
  await saveTournament(tabletop, { ...tournament, watchers: [...others, { ...watcher, players }] });
}
