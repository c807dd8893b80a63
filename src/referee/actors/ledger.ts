// One mechanism for everything that is spent. A game's position says what is due, the actor's record says
// what the game has taken from the sheet so far, and settling moves the difference.

import type { Amounts } from "../../core/resources.ts";
import { ALL_RESOURCES } from "../../games/catalogue.ts";
import { allGames, type Game, type GameResource, type ResourceId } from "../../games/index.ts";
import { type ActorRecord, type Charges, entryOf } from "../../records/record.ts";
import { valueAt, withValue } from "../../sheets/items.ts";
import { parseWhole } from "../../sheets/parse.ts";
import { hidesExcess } from "../../sheets/read.ts";
import type { ActorDoc, Changes, Tabletop } from "../tabletop.ts";
import { readRecord } from "../store/actors.ts";
import { readSeating } from "./seating.ts";

/** A resource on one sheet. */
export interface Account {
  path: string;
  /** What a spend comes off: the stored value, less any of it that the sheet doesn't show. */
  balance: number;
  stored: number;
  /** What it holds when full: its maximum, less any committed motes. Null where the sheet gives no maximum. */
  room: number | null;
  /** For an item that stores the uses spent, as in dnd5e: how many it has in all. */
  allUses?: number;
}

function firstGameWith(id: ResourceId): Game | undefined {
  return allGames().find(({ resources }) => resources.some((each) => each.id === id));
}

export function findAccount(
  tabletop: Tabletop,
  actor: ActorDoc,
  { id, maximum }: GameResource,
  charged?: Charges[string],
): Account | null {
  const game = firstGameWith(id);
  const seating = game && readSeating(tabletop, actor, game.id);
  // A game keeps to the field that it first charged, however the mapping has changed since.
  const path = (charged?.amount && charged.path) || seating?.spendPaths[id];
  // An owner can write any path into their record, and must not get the GM to change who owns what.
  if (!seating || !path || path.includes("ownership")) return null;
  const { stored, allUses } = readStored(actor, path);
  if (stored === undefined || stored < 0) return null;
  const beside = (key: string): number | undefined => parseWhole(valueAt(actor, siblingOf(path, key)));
  const most = seating.sheet[maximum] ?? (/\.(value|current)$/.test(path) ? beside("max") : 0) ?? 0;
  const balance = hidesExcess(tabletop.systemId()) ? Math.min(stored, most) : stored;
  // A maximum of 0 was never filled in.
  const room = most > 0 ? Math.max(0, most - (beside("committed") ?? 0)) : null;
  return { path, stored, balance, room, allUses };
}

function siblingOf(path: string, key: string): string {
  return path.replace(/[^.]+$/, key);
}

function readStored(actor: ActorDoc, path: string): { stored?: number; allUses?: number } {
  const stored = parseWhole(valueAt(actor._source, path));
  if (stored !== undefined || !path.endsWith(".uses.value")) return { stored };
  const spent = parseWhole(valueAt(actor._source, siblingOf(path, "spent")));
  const allUses = parseWhole(valueAt(actor, siblingOf(path, "max")));
  return spent === undefined || allUses === undefined ? {} : { stored: allUses - spent, allUses };
}

/** Adds a new balance to an actor's update. */
export function withBalance(changes: Changes, { path, allUses }: Account, balance: number): Changes {
  return allUses === undefined
    ? withValue(changes, path, balance)
    : withValue(changes, siblingOf(path, "spent"), allUses - balance);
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
): { charges: Charges; balances: Changes; refunds: Amounts } {
  const charges = { ...taken };
  const refunds: Amounts = {};
  let balances: Changes = {};
  for (const resource of ALL_RESOURCES) {
    const { amount = 0, before = 0 } = taken[resource.id] ?? {};
    const owed = (due[resource.id] ?? 0) - amount;
    const account = owed === 0 ? null : findAccount(tabletop, actor, resource, taken[resource.id]);
    if (!account) continue;
    const { balance, stored, room } = account;
    // A point that an effect gave isn't on the sheet to be taken, and so is never given back.
    const moved = Math.min(owed, balance);
    if (moved === 0) continue;
    const limit = "isCapped" in resource ? (room ?? before) : Math.max(room ?? 0, before);
    const refunded = Math.max(stored, Math.min(stored - moved, limit));
    const value = moved > 0 ? balance - moved : refunded;
    if (value > stored) refunds[resource.id] = value - stored;
    if (value !== stored) balances = withBalance(balances, account, value);
    charges[resource.id] = {
      amount: amount + moved,
      before: amount === 0 ? balance : before,
      path: account.path,
    };
  }
  return { charges, balances, refunds };
}

/** What cancelling a game would give back, which a pool's maximum may cut short. */
export function refundOf(tabletop: Tabletop, actor: ActorDoc, id: string): Amounts {
  return chargeResources(tabletop, actor, chargesOf(readRecord(actor), id), {}).refunds;
}
