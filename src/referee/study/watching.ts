// Who may watch a game on its card, and their request to.

import { Refusal } from "../../core/refusal.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { MAX_WATCHERS } from "../../storage/common.ts";
import type { Match } from "../../storage/match.ts";
import { gamesAt } from "../../storage/tournament.ts";
import { nameOf, requireCharacter, requireOwner } from "../actors/characters.ts";
import { readRecord } from "../actors/records.ts";
import { readSeating } from "../actors/seating.ts";
import { ownersOf } from "../actors/users.ts";
import { mayReadCard, requireMatch, saveMatch } from "../match/cards.ts";
import { isOpen } from "../match/match.ts";
import type { CheckedRequest } from "../requests.ts";
import type { ActorDoc, Tabletop, UserDoc } from "../tabletop.ts";
import { findTournament } from "../tournament/store.ts";
import { isStudent } from "./day.ts";
import { annulWatching, isWatching, requireFree, saveWatching } from "./watched.ts";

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
  if (hasWatchedOtherTable(tabletop, match, actor))
    throw new Refusal("watched-this-round", { name: nameOf(tabletop, actor) });
}

/** In the story a round's games run side by side, even those of NPCs that the module plays at once. */
function hasWatchedOtherTable(tabletop: Tabletop, { tournament: link }: Match, actor: ActorDoc): boolean {
  const tables = (link && findTournament(tabletop, link.id)?.rounds[link.round]) ?? [];
  const others = tables.filter((_, index) => index !== link?.table).flatMap(gamesAt);
  return readRecord(actor).watched.some(({ id }) => others.includes(id));
}

/** Watching is no move, so the card's revision stays, and its players see nothing change. */
export async function watchGame(tabletop: Tabletop, request: CheckedRequest<"watch">): Promise<void> {
  const { sender } = request;
  const match = requireMatch(tabletop, request.card);
  const { actor, name } = requireCharacter(tabletop, request.actor);
  const others = match.watchers?.filter((each) => each.actor !== actor.uuid) ?? [];
  requireOwner(tabletop, actor, sender);
  if (!actor.testUserPermission(tabletop.user(), "OWNER")) throw new Refusal("no-gm");
  if (!request.watches) {
    if (!isOpen(match)) throw new Refusal("game-over");
    await annulWatching(tabletop, match.id, [{ name, actor: actor.uuid }]);
    return saveMatch(tabletop, { ...match, watchers: others });
  }
  if (isWatching(actor, match)) return;
  requireMayWatch(tabletop, match, actor, sender);
  if (others.length >= MAX_WATCHERS) throw new Refusal("too-many-watchers", { max: MAX_WATCHERS });
  await saveMatch(tabletop, { ...match, watchers: [...others, { name, actor: actor.uuid }] });
  await saveWatching(tabletop, actor, match);
}
