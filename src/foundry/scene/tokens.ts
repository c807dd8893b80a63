// Finding a character's token on a scene, and moving it.

import { textAt } from "../../core/data.ts";
import { isSame } from "../../core/lists.ts";
import { findActor } from "../../referee/store/actors.ts";
import { hasPlayerOwner } from "../../referee/store/users.ts";
import { type Identity, shortName, withoutCopyNumber } from "../../storage/identity.ts";
import type { Floor, Place } from "../../storage/layout.ts";
import { tabletop } from "../tabletop.ts";
import { viewedLevel } from "../versions.ts";
import { writeOrThrow } from "../writes.ts";

type Who = Pick<Identity, "actor" | "name">;

/** Foundry can number an NPC's tokens, and put an adjective before their names. */
function bearsName(token: TokenDocument, name: string): boolean {
  const unnumbered = (text: string): string => ` ${withoutCopyNumber(text)}`;
  return unnumbered(shortName(token.name)).endsWith(unnumbered(name));
}

/** An NPC's token under another name may be a disguise, and is passed over. A hidden one comes last. */
export function findToken(scene: Scene, { actor, name }: Who, others: Who[]): TokenDocument | undefined {
  const isOwnActor = (uuid: string | null, token: TokenDocument): boolean =>
    uuid?.startsWith(`${token.uuid}.`) ?? false;
  const own = scene.tokens.find((token) => isOwnActor(actor, token));
  const base = own ? null : findActor(tabletop, actor);
  if (!base) return own;
  const isPlayers = hasPlayerOwner(tabletop, base);
  const tokens = scene.tokens.filter(
    (token) =>
      `Actor.${token.actorId}` === actor &&
      (isPlayers || bearsName(token, name)) &&
      !others.some((other) => isOwnActor(other.actor, token)),
  );
  return tokens.find(({ hidden }) => !hidden) ?? tokens[0];
}

/** A token's own fields follow its animation, and its source doesn't. */
export function placeOf({ _source }: TokenDocument): Place {
  const { x, y, elevation } = _source;
  const level = textAt(_source, "level");
  return { x, y, elevation, ...(level && { level }) };
}

/** The level in view, or with no canvas the first token's, at the height where most of its tokens stand. */
export function floorOf(scene: Scene): Floor {
  const places = scene.tokens.contents.map(placeOf);
  const { level, bottom } = viewedLevel() ?? { level: places[0]?.level, bottom: null };
  const heights = places
    .flatMap((place) => (place.level === level ? place.elevation : []))
    .sort((a, b) => a - b);
  // The median, since one token may be flying, or sunk under the map.
  const elevation = heights[Math.floor((heights.length - 1) / 2)] ?? bottom ?? 0;
  return { elevation, ...(level && { level }) };
}

/** Resolves to whether the token got there. Displacing is instant, and no wall stops it. */
export async function moveToken(token: TokenDocument, place: Place): Promise<boolean> {
  const isThere = (): boolean => isSame(placeOf(token), { ...placeOf(token), ...place });
  const move = (): Promise<boolean> =>
    token.move({ ...place, action: "displace" }, { autoRotate: false, showRuler: false });
  return isThere() || writeOrThrow({ name: token.name }, move).catch(isThere);
}
