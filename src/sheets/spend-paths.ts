// Finding the field that a resource can be spent from.

import { dig, isObject, listOf, tryOr } from "../core/data.ts";
import { mentions } from "../core/words.ts";
import type { ResourceId } from "../games/index.ts";
import { RATING_KEYS } from "./fields.ts";
import { splitItemPath } from "./items.ts";
import type { ActorData, Reading } from "./types.ts";

const RATING_WORDS = [...RATING_KEYS.filter((key) => key !== "value"), "max", "maximum", "permanent", "ring"];
const TRAIT_GROUPS = ["rings", "traits", "skills"];
const POINTS_WORDS = ["value", "points", "vp", "current", "left"];

function isNamedAsRating(path: string): boolean {
  const keys = path.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").split(".");
  const [last = "", holder = ""] = keys.reverse();
  if (mentions(last, RATING_WORDS)) return true;
  if (last === "value") return mentions(holder, ["max", "maximum", "permanent"]);
  return TRAIT_GROUPS.includes(holder) && !mentions(last, POINTS_WORDS);
}

/** A view of some data with one value replaced. It inherits the rest, so a live sheet's getters still work. */
function withValue(holder: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined || !isObject(holder)) return value;
  return Object.setPrototypeOf({ ...holder, [key]: withValue(holder[key], rest, value) }, holder);
}

function withValueAt(actor: ActorData, path: string, value: number): unknown {
  const parts = splitItemPath(path);
  if (!parts) return withValue(actor, path.split("."), value);
  const items = listOf(actor.items).map((item) =>
    dig(item, "_id") === parts.id ? withValue(item, parts.inner.split("."), value) : item,
  );
  return withValue(actor, ["items"], items);
}

/** Whether spending from a path would lower a rating: it is named as one, or another stat is read from it. */
export function holdsRating(
  actor: ActorData,
  path: string,
  resource: ResourceId,
  read: (actor: ActorData) => Reading["stats"],
): boolean {
  if (isNamedAsRating(path)) return true;
  // Readers don't say where they look, so try two values there and see whether another stat moves.
  const othersWith = (value: number): string =>
    JSON.stringify({ ...read(withValueAt(actor, path, value) as ActorData), [resource]: 0 });
  return tryOr(() => othersWith(1) !== othersWith(2), true);
}
