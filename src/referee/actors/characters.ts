// Who an actor or a token is at the table: their name, their picture and whose record they have.

import { textAt } from "../../core/data.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Opponent } from "../../records/record.ts";
import { shortName } from "../../storage/identity.ts";
import { findActor } from "../store/actors.ts";
import { hasPlayerOwner } from "../store/users.ts";
import type { ActorDoc, Tabletop, TokenDoc, UserDoc } from "../tabletop.ts";

/** Someone who can sit down, as the other players see them. */
export interface Character {
  /** The actor that keeps the record. */
  actor: ActorDoc;
  name: string;
  img: string;
  /** The token or actor by which they were picked. */
  uuid: string;
}

/** A player's character records on its sidebar actor, so that deleting a token never costs training. */
export function recordKeeperOf(tabletop: Tabletop, actor: ActorDoc): ActorDoc {
  const base = actor.isToken ? actor.token?.baseActor : null;
  return base && hasPlayerOwner(tabletop, base) ? base : actor;
}

/** A token can be a video, which an image can't show. */
const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** By the UUID of an actor or a token. */
export function findCharacter(tabletop: Tabletop, uuid: string): Character | null {
  const picked = tabletop.findToken(uuid);
  const shown = picked ? picked.actor : tabletop.findActor(uuid);
  if (!shown) return null;
  // A token's name and picture may be all that the players know of an NPC.
  const token = picked ?? (shown.isToken ? shown.token : null);
  const isNPC = !hasPlayerOwner(tabletop, shown);
  const tokenImage = (isNPC && token?.texture.src) || "";
  const img = tokenImage && !VIDEO.test(tokenImage) ? tokenImage : (shown.img ?? "");
  const actor = recordKeeperOf(tabletop, shown);
  const name = shortName(token?.name || (isNPC && textAt(shown, "prototypeToken.name")) || shown.name);
  const copy = token && actor.isToken ? copyNumber(token) : 1;
  return {
    actor,
    name: copy > 1 ? `${name} (${copy})` : name,
    img,
    uuid: (token ?? shown).uuid,
  };
}

/** A token's number among its namesakes on the scene, hidden or not, so that hiding one renames no other. */
function copyNumber(token: TokenDoc & { parent?: { tokens: Iterable<TokenDoc> } | null }): number {
  return [...(token.parent?.tokens ?? [])].filter(({ name }) => name === token.name).indexOf(token) + 1;
}

/** What an actor is called in lists, windows and whispers. */
export function nameOf(tabletop: Tabletop, actor: ActorDoc): string {
  return findCharacter(tabletop, actor.uuid)?.name ?? shortName(actor.name);
}

export function requireCharacter(tabletop: Tabletop, uuid: string): Character {
  const character = findCharacter(tabletop, uuid);
  if (!character) throw new Refusal(uuid.startsWith("Compendium.") ? "in-compendium" : "no-actor");
  return character;
}

/** Whether a user can know of a character: from the sidebar, or by a token that isn't hidden. */
export function isKnownTo(tabletop: Tabletop, { actor, uuid }: Character, user: UserDoc): boolean {
  return actor.testUserPermission(user, "LIMITED") || tabletop.findToken(uuid)?.hidden === false;
}

/** The characters with these UUIDs. An actor that is named twice appears once. */
export function distinctCharacters(tabletop: Tabletop, uuids: string[]): Character[] {
  const byActor = new Map<string, Character>();
  for (const character of uuids.flatMap((uuid) => findCharacter(tabletop, uuid) ?? []))
    if (!byActor.has(character.actor.uuid)) byActor.set(character.actor.uuid, character);
  return [...byActor.values()];
}

/** Marks an opponent who is an NPC, and so is known by the name that it plays under. */
export function markNPC<Each extends Opponent>(tabletop: Tabletop, opponent: Each): Each {
  const actor = findActor(tabletop, opponent.id);
  return actor && !hasPlayerOwner(tabletop, actor) ? { ...opponent, isNPC: true } : opponent;
}

export function requireOwner(tabletop: Tabletop, actor: ActorDoc, user: UserDoc): void {
  if (!actor.testUserPermission(user, "OWNER"))
    throw new Refusal("not-owner", { name: nameOf(tabletop, actor) });
}
