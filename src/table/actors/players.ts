import { attempt } from "../../sheets/data.ts";
import { Refusal } from "../refusal.ts";
import { shortName } from "../text.ts";
import { uuidOf } from "../versions.ts";

/** Someone who can sit down, as the table sees them. */
export interface Player {
  /** The actor that keeps the record. */
  actor: Actor;
  name: string;
  img: string;
  /** The token or actor by which they were picked. */
  uuid: string;
}

/** A UUID in a compendium gives an index entry, and one that is malformed throws. */
function documentAt(uuid: string): unknown {
  return attempt<unknown>(() => foundry.utils.fromUuidSync(uuid), null);
}

export function actorAt(uuid: string | null): Actor | null {
  const found = uuid ? documentAt(uuid) : null;
  return found instanceof Actor && !found.pack ? found : null;
}

export function isPlayersOwn(actor: Actor): boolean {
  return ownersOf(actor).length > 0;
}

/** The players, not GMs, who own an actor. */
export function ownersOf(actor: Actor): User[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** A player's character records on its sidebar actor, so that deleting a token never costs training. */
export function keeperOf(actor: Actor): Actor {
  const base = actor.isToken ? actor.token?.baseActor : null;
  return base && isPlayersOwn(base) ? base : actor;
}

export function playerOf(source: Actor | TokenDocument): Player | null {
  const shown = source instanceof Actor ? source : source.actor;
  if (!shown || shown.pack) return null;
  // A token's name and picture may be all that the players know of an NPC.
  const token = source instanceof Actor ? (source.isToken ? source.token : null) : source;
  const name = shortName(token?.name || shown.name);
  const img = (token && !isPlayersOwn(shown) ? token.texture.src : shown.img) ?? "";
  return { actor: keeperOf(shown), name, img, uuid: uuidOf(token ?? shown) };
}

export function playerAt(uuid: string): Player {
  const found = documentAt(uuid);
  const player = found instanceof Actor || found instanceof TokenDocument ? playerOf(found) : null;
  if (!player) throw new Refusal(uuid.startsWith("Compendium.") ? "in-compendium" : "no-actor");
  return player;
}

/** Whether a user can know of a player: from the sidebar, or by a token that isn't hidden. */
export function isKnownTo({ actor, uuid }: Player, user: User): boolean {
  const found = documentAt(uuid);
  return actor.testUserPermission(user, "LIMITED") || (found instanceof TokenDocument && !found.hidden);
}

/** Each actor once, under the first name given for it. */
export function distinct(players: (Player | null)[]): Player[] {
  const seen = new Map<string | null, Player>();
  for (const player of players)
    if (player && !seen.has(player.actor.uuid)) seen.set(player.actor.uuid, player);
  return [...seen.values()];
}

export function idsOf(users: User[]): string[] {
  return [...new Set(users.flatMap(({ id }) => id ?? []))];
}

export function gameMasters(): User[] {
  return game.users.filter((user) => user.isGM);
}
