// The stats that are typed over an actor's sheet.

import { fromKeys, isSame, keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { ALL_STATS } from "../../games/catalogue.ts";
import { TYPED_FORMAT, type TypedStats, type TypedValues } from "../../storage/actor.ts";
import { flagPath, readFlag } from "../../storage/flags.ts";
import { asSubject, parseStored, toStored } from "../../storage/format.ts";
import { isSwitchedOn } from "../store/settings.ts";
import type { ActorDoc, WritableTabletop } from "../tabletop.ts";
import { requireOwner } from "./characters.ts";

function baseOf(actor: ActorDoc): ActorDoc | null {
  return (actor.isToken && actor.token?.baseActor) || null;
}

function usesBase(actor: ActorDoc): boolean {
  return readFlag(actor, "typed.usesBase") === true;
}

export function readTyped(actor: ActorDoc): TypedStats {
  const stored = readFlag((usesBase(actor) && baseOf(actor)) || actor, "typed");
  if (stored === undefined || stored === null) return { stats: {}, byGM: [] };
  return parseStored(TYPED_FORMAT, stored, asSubject(actor));
}

/** Whether an unlinked token has typed stats apart from its base actor's. */
export function hasOwnTyped(actor: ActorDoc): boolean {
  const base = baseOf(actor);
  return base !== null && !usesBase(actor) && !isSame(readFlag(actor, "typed"), readFlag(base, "typed"));
}

/** Has a token with typed stats of its own use its base actor's again, as its copies do. */
export async function shareTyped(tabletop: WritableTabletop, actor: ActorDoc): Promise<void> {
  if (hasOwnTyped(actor)) await tabletop.update(actor, { [flagPath("typed.usesBase")]: true });
}

/**
 * Types stats over the sheet's; null clears one. An unlinked token's go on its base actor, and so to
 * its copies, unless it is to differ from them or already does. Its owner does this, without the referee.
 */
export async function saveTyped(
  tabletop: WritableTabletop,
  actor: ActorDoc,
  changes: TypedValues,
  apart = false,
): Promise<void> {
  const user = tabletop.user();
  requireOwner(tabletop, actor, user);
  const base = !apart && !hasOwnTyped(actor) ? baseOf(actor) : null;
  const holder = base?.testUserPermission(user, "OWNER") ? base : actor;
  const old = readTyped(holder);
  const fixed = old.byGM.find((stat) => stat in changes);
  if (fixed && !user.isGM && !isSwitchedOn(tabletop, "playersTypeOver"))
    throw new Refusal("typed-by-gm", { name: actor.name, stat: fixed });
  const stats: TypedValues = { ...fromKeys(ALL_STATS, () => null), ...old.stats, ...changes };
  const byGM = keysOf(stats).filter(
    (stat) => stats[stat] !== null && (stat in changes ? user.isGM : old.byGM.includes(stat)),
  );
  const typed = { stats, byGM, ...(usesBase(holder) && { usesBase: false }) };
  await tabletop.update(holder, {
    [flagPath("typed")]: toStored(TYPED_FORMAT, typed, asSubject(actor)),
  });
}
