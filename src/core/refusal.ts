// A reason why something can't be done, which the user is told in their own language.

import type english from "../../lang/en.json";

export type RefusalCode = keyof English["refusal"];

/** `what`, `game`, `stat`, `stats` and `target` hold ids, which are put into words where the refusal is shown. */
export type RefusalData = Record<string, string | number>;

/** Something that can't be done. Each user is shown its cause in their own language. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly data: RefusalData = {},
  ) {
    super(`${code} ${JSON.stringify(data)}`);
    this.name = "Refusal";
  }
}

export function isRefusal(error: unknown, code: RefusalCode): boolean {
  return error instanceof Refusal && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For reading something that may be damaged, where the caller shows the cause in its place. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function orNull<T>(read: () => T): T | null {
  const value = orRefusal(read);
  return value instanceof Refusal ? null : value;
}

export type English = (typeof english)["GG"];
