// Who someone is, as a game or a tournament stores it: a name, a picture and perhaps an actor.

import * as v from "valibot";
import { sum } from "../core/lists.ts";
import { MAX_TEXT_LENGTH, ShortText } from "../core/schemas.ts";
import { MODULE_ID } from "./flags.ts";

/** Who sits in a seat or has entered a tournament, as they were then. */
export const Identity = v.object({
  name: ShortText,
  img: ShortText,
  /** The UUID of the actor that keeps the record. Null for a guest. */
  actor: v.nullable(ShortText),
});
export type Identity = v.InferOutput<typeof Identity>;

export const MAX_WATCHERS = 50;

/** A student who watches a game. */
export const Watcher = v.omit(Identity, ["img"]);
export type Watcher = v.InferOutput<typeof Watcher>;

const MAX_NAME = 60;

/** A name as it is stored: on one line, and short enough to copy into every record. */
export function shortName(name: string): string {
  const letters = [...name.slice(0, MAX_TEXT_LENGTH).replace(/\s+/g, " ").trim()];
  return letters.length > MAX_NAME ? `${letters.slice(0, MAX_NAME - 1).join("")}…` : letters.join("");
}

/** A portrait that is embedded in its path is too large to copy, and the name's initial stands in. */
export function storableImage(path: string): string {
  return path.length > MAX_TEXT_LENGTH ? "" : path;
}

const GUEST_FACES = 6;

/** Someone without a picture gets one of our faces, which goes by their name. */
export function pictureOf({ name, img }: Pick<Identity, "name" | "img">): string {
  const face = sum([...name].map((letter) => letter.codePointAt(0) ?? 0)) % GUEST_FACES;
  return img || `modules/${MODULE_ID}/icons/guest-${face + 1}.svg`;
}

/** Copies of one NPC share a name, so the later ones are numbered. */
export function numberDuplicates<Named extends { name: string }>(list: readonly Named[]): Named[] {
  const taken = new Set<string>();
  const lastCopy = new Map<string, number>();
  return list.map((each) => {
    let { name } = each;
    let copy = lastCopy.get(name) ?? 1;
    while (taken.has(name)) name = `${each.name} (${++copy})`;
    lastCopy.set(each.name, copy);
    taken.add(name);
    return { ...each, name };
  });
}

export function withoutCopyNumber(name: string): string {
  return name.replace(/( \(\d+\))+$/, "");
}
