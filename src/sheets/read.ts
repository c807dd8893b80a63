// Reading a sheet with its system's reader.

import { addsAnything } from "../core/bonus.ts";
import { dig, isObject, tryOr } from "../core/data.ts";
import { fromKeys } from "../core/lists.ts";
import { isRating } from "../core/stats.ts";
import type { HouseRules, ResourceId } from "../games/index.ts";
import { cleanReading, parseWhole } from "./parse.ts";
import { essence } from "./readers/essence.ts";
import { exaltedSecond, exaltedThird } from "./readers/exalted.ts";
import { customSystemBuilder, worldbuilding } from "./readers/generic.ts";
import { l5r4 } from "./readers/l5r4.ts";
import { l5r5 } from "./readers/l5r5.ts";
import { allWords } from "./skill-names.ts";
import { DEFAULT_SPECIALTY_CAP } from "./specialties.ts";
import type { ActorData, Reader, Reading, Words } from "./types.ts";

const readers: Reader[] = [
  exaltedSecond,
  exaltedThird,
  essence,
  l5r4,
  l5r5,
  worldbuilding,
  customSystemBuilder,
];

function readerOf(systemId: string): Reader | undefined {
  return readers.findLast((reader) => reader.systems.includes(systemId));
}

function faultOf(reader: unknown): string | undefined {
  if (!isObject(reader)) return "must be an object with `systems` and `read`";
  const { systems, read, voidPointsPath: path, specialtyCap: cap } = reader;
  if (!Array.isArray(systems) || systems.length === 0 || !systems.every((id) => typeof id === "string" && id))
    return "needs `systems`, a list of one or more system ids";
  if (typeof read !== "function") return "needs `read`, a function that returns { stats, notes }";
  if (path !== undefined && typeof path !== "function" && !(typeof path === "string" && path.includes(".")))
    return 'takes as `voidPointsPath` a path from the actor, such as "system.void.value", or a function';
  if (
    reader.spendPaths !== undefined &&
    typeof reader.spendPaths !== "function" &&
    !isObject(reader.spendPaths)
  )
    return 'takes as `spendPaths` an object, such as { personalMotes: "system.motes.value" }, or a function';
  if (cap !== undefined && !isRating(cap)) return "takes as `specialtyCap` a whole number from 0 to 20";
  return undefined;
}

/** Adds a reader, which takes the place of any earlier one for its systems. */
export function registerReader(reader: Reader): void {
  const fault = faultOf(reader);
  if (fault) throw new TypeError(`A sheet reader ${fault}.`);
  readers.push(reader);
}

/** The stats on a sheet. One that the actor lacks is absent, and notes explain doubts. Never throws. */
export function readStats(systemId: string, actor: ActorData, options?: { words?: Partial<Words> }): Reading {
  const reader = readerOf(systemId);
  if (!reader) return { stats: {}, notes: [{ code: "unknown-system" }] };
  const raw = tryOr<unknown>(() => reader.read(actor, allWords(options?.words)), undefined);
  const reading = cleanReading(dig(raw, "stats"), dig(raw, "notes"));
  const bonus = fromKeys(
    ["dice", "kept", "flat"] as const,
    (part) => parseWhole(dig(raw, `bonus.${part}`)) ?? 0,
  );
  if (addsAnything(bonus)) reading.bonus = bonus;
  if (dig(raw, "suggested")) reading.suggested = cleanReading(dig(raw, "suggested")).stats;
  if (Object.keys(reading.stats).length + reading.notes.length === 0)
    reading.notes.push({ code: "unreadable" });
  return reading;
}

/** The most dice that one specialty gives in a system. */
export function specialtyCap(systemId: string): number {
  return readerOf(systemId)?.specialtyCap ?? DEFAULT_SPECIALTY_CAP;
}

/** Where the system's reader says that one of an actor's resources is stored. */
export function sheetSpendPath(systemId: string, actor: ActorData, resource: ResourceId): string | null {
  const { spendPaths, voidPointsPath } = readerOf(systemId) ?? {};
  const resolve = (given: unknown): unknown =>
    typeof given === "function" ? tryOr<unknown>(() => given(actor), undefined) : given;
  const path =
    dig(resolve(spendPaths), resource) ?? (resource === "voidPoints" ? resolve(voidPointsPath) : undefined);
  return typeof path === "string" ? path : null;
}

export function hidesExcess(systemId: string): boolean {
  return readerOf(systemId)?.hidesExcess === true;
}

export function systemRules(systemId: string): Partial<HouseRules> {
  return readerOf(systemId)?.rules ?? {};
}

export function hasReader(systemId: string): boolean {
  return Boolean(readerOf(systemId));
}
