// One mechanism for everything that is spent. A game's position says what is due, the actor's record says
// what the game has taken from the sheet so far, and settling moves the difference.

import { dig } from "../../core/data.ts";
import type { Amounts } from "../../core/resources.ts";
import { ALL_RESOURCES } from "../../games/catalogue.ts";
import { allGames, type Game, type GameResource, type ResourceId } from "../../games/index.ts";
import { type ActorRecord, type Charges, entryOf } from "../../records/record.ts";
import { parseWhole } from "../../sheets/parse.ts";
import { hidesExcess } from "../../sheets/read.ts";
import type { ActorDoc, Changes, Tabletop } from "../tabletop.ts";
import { readSeating } from "./seating.ts";

/** A resource on one sheet. */
export interface Account {
  path: string;
  /** What a spend comes off: the stored value, less any of it that the sheet doesn't show. */
  balance: number;
  stored: number;
  maximum: number;
}

function firstGameWith(id: ResourceId): Game | undefined {
  return allGames().find(({ resources }) => resources.some((each) => each.id === id));
}

/** Everywhere on a sheet that a game may spend from. */
export function allSpendPaths(tabletop: Tabletop, actor: ActorDoc): string[] {
  const games = new Set(ALL_RESOURCES.flatMap(({ id }) => firstGameWith(id) ?? []));
  return [...games].flatMap(({ id }) => Object.values(readSeating(tabletop, actor, id).spendPaths));
}

export function findAccount(
  tabletop: Tabletop,
  actor: ActorDoc,
  { id, maximum }: GameResource,
): Account | null {
  const game = firstGameWith(id);
  const seating = game && readSeating(tabletop, actor, game.id);
  const path = seating?.spendPaths[id];
  const stored = path ? parseWhole(dig(actor._source, path)) : undefined;
  if (!seating || !path || stored === undefined || stored < 0) return null;
  const most = seating.sheet[maximum] ?? 0;
  const balance = hidesExcess(tabletop.systemId()) ? Math.min(stored, most) : stored;
  return { path, stored, balance, maximum: most };
}

/** What a game has taken from the sheet so far. */
export function chargesOf(record: ActorRecord, id: string): Charges {
  return (record.playing.find((line) => line.id === id) ?? entryOf(record, id))?.charges ?? {};
}

/** The charges once `due` has been taken in all, and the changes to the sheet that go with them. */
export function chargeResources(
  tabletop: Tabletop,
  actor: ActorDoc,
  taken: Charges,
  due: Amounts,
): { charges: Charges; balances: Changes } {
  const charges = { ...taken };
  const balances: Changes = {};
  for (const resource of ALL_RESOURCES) {
    const { amount = 0, before = 0 } = taken[resource.id] ?? {};
    const owed = (due[resource.id] ?? 0) - amount;
    const account = owed === 0 ? null : findAccount(tabletop, actor, resource);
    if (!account) continue;
    const { path, balance, stored, maximum } = account;
    // A point that an effect gave isn't on the sheet to be taken, and so is never given back.
    const moved = Math.min(owed, balance);
    if (moved === 0) continue;
    const refunded = Math.max(stored, Math.min(stored - moved, Math.max(maximum, before)));
    const value = moved > 0 ? balance - moved : refunded;
    if (value !== stored) balances[path] = value;
    charges[resource.id] = { amount: amount + moved, before: amount === 0 ? balance : before };
  }
  return { charges, balances };
}
