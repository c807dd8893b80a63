import type { Stat, Stats } from "../../engine/stats.ts";
import { STATS } from "../../sheets/clean.ts";
import { Refusal } from "../refusal.ts";
import { Typed } from "../schemas/actor.ts";
import { flagOf, isSame, opened, ourFlags, update, VERSION } from "../stored.ts";

export type TypedStats = Typed["stats"];

export const NOTHING_TYPED = Object.fromEntries(STATS.map((stat) => [stat, null])) as Record<Stat, null>;

export function typedOn(actor: Actor): Typed {
  const stored = flagOf(actor, "typed");
  if (stored === undefined || stored === null) return { version: VERSION, stats: NOTHING_TYPED, byGM: [] };
  return opened(Typed, stored, () => actor.name);
}

/** Whether an unlinked token has typed stats apart from its base actor's. */
export function typesApart(actor: Actor): boolean {
  const base = actor.isToken ? actor.token?.baseActor : null;
  return !!base && !isSame(flagOf(actor, "typed"), flagOf(base, "typed"));
}

/**
 * Types stats over the sheet's; null clears one. An unlinked token's go on its base actor, and so to
 * its copies, unless it is to differ from them or already does.
 */
export async function typeStats(
  actor: Actor,
  changes: Partial<TypedStats | Stats>,
  apart = false,
): Promise<void> {
  if (!actor.isOwner) throw new Refusal("not-owner", { name: actor.name });
  const base = actor.isToken && !apart && !typesApart(actor) ? actor.token?.baseActor : null;
  const holder = base?.isOwner ? base : actor;
  const old = typedOn(holder);
  const stats = { ...old.stats, ...changes };
  const byGM = STATS.filter(
    (stat) => stats[stat] !== null && (stat in changes ? game.user.isGM : old.byGM.includes(stat)),
  );
  await update(holder, actor.name, ourFlags({ typed: { version: VERSION, stats, byGM } }));
}
