// Each kind of stored thing has a format: a version, a schema, and a migration from every older version.
// The same schema checks what is read and what is written, so nothing is written that can't be read back.

import * as v from "valibot";
import { tryOr, dig } from "../core/data.ts";
import { Refusal } from "../core/refusal.ts";
import { type Game, type GameId, getGame } from "../games/index.ts";

export interface StoredFormat<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** The first takes version 1 to version 2, and so on. What they are given is unchecked, and they may throw. */
  migrations: readonly ((old: never) => object)[];
}

export function defineFormat<T>(
  schema: v.GenericSchema<unknown, T>,
  ...migrations: StoredFormat<T>["migrations"]
): StoredFormat<T> {
  return { version: migrations.length + 1, schema, migrations };
}

/** The migration to a version that only adds keys. An older module then refuses the data, and doesn't drop them. */
export const unchanged = (old: object): object => old;

/** Whose data it is, for a refusal: a name, or the key of a word such as "card". */
export type Subject = { name: string } | { name: string; uuid: string } | { what: string };

/** With its UUID, so that the name can be kept from those who may not know it. */
export function asSubject({ name, uuid }: { name: string; uuid: string }): Subject {
  return { name, uuid };
}

/** The largest game's log is well under this. */
export const MAX_STORED_LENGTH = 4_000_000;

/** Reads stored data, which may be JSON text. Its refusal stops any write over that data. */
export function parseStored<T>(format: StoredFormat<T>, stored: unknown, subject: Subject): T {
  const data = typeof stored === "string" ? parseJson(stored) : stored;
  // Logs and rounds were first stored without a version.
  const version = dig(data, "version") ?? 1;
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1)
    throw new Refusal("damaged", { ...subject, detail: "version" });
  if (version > format.version) throw new Refusal("newer", subject);
  const migrate = (): unknown =>
    format.migrations.slice(version - 1).reduce((old, migration) => migration(old as never), data);
  return checkShape(format, tryOr(migrate, data), "damaged", subject);
}

/** The plain JSON to store for a value. */
export function toStored<T>(format: StoredFormat<T>, value: T, subject: Subject): T & { version: number } {
  return { version: format.version, ...checkShape(format, value, "unstorable", subject) };
}

/** As text, which Foundry neither merges with what was there nor expands the keys of. */
export function toStoredText<T>(format: StoredFormat<T>, value: T, subject: Subject): string {
  const text = JSON.stringify(toStored(format, value, subject));
  if (text.length > MAX_STORED_LENGTH) throw new Refusal("unstorable", { ...subject, detail: "length" });
  return text;
}

function checkShape<T>(
  { schema }: StoredFormat<T>,
  data: unknown,
  code: "damaged" | "unstorable",
  subject: Subject,
): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refusal(code, { ...subject, detail: (v.getDotPath(result.issues[0]) ?? "JSON").slice(0, 80) });
}

function parseJson(text: string): unknown {
  return text.length > MAX_STORED_LENGTH ? undefined : tryOr<unknown>(() => JSON.parse(text), undefined);
}

/** Builds a schema or a format once for each game. */
export function perGame<T>(build: (game: Game) => T): (gameId: GameId) => T {
  const built = new Map<GameId, T>();
  return (gameId) => {
    const value = built.get(gameId) ?? build(getGame(gameId));
    built.set(gameId, value);
    return value;
  };
}
