import { asStrings, type Fillings, t, type TextKey } from "./text.ts";

type Codes<Key> = Key extends `refusal.${infer Code}` ? Code : never;
export type RefusalCode = Codes<TextKey>;

/** Something that can't be done, with a cause that the user is shown in their own language. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly data: Fillings = {},
  ) {
    super(t(`refusal.${code}`, data));
    this.name = "Refusal";
  }
}

/** Anything else that was thrown is a fault of ours, so it goes to the console as well. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal("unexpected", { detail: error instanceof Error ? error.message : String(error) });
}

/** For reading something that may be damaged, where the caller shows the cause in its place. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    return asRefusal(error);
  }
}

export function orNull<T>(read: () => T): T | null {
  const value = orRefusal(read);
  return value instanceof Refusal ? null : value;
}

export function tellUser(error: unknown): void {
  const { code, data } = asRefusal(error);
  // A notification is HTML, and Foundry escapes what it fills in.
  ui.notifications.warn(`GG.refusal.${code}`, { format: asStrings(data), console: false });
}

/** Does every job, even after one fails, and then throws the first failure. */
export async function allDespiteFailures<T>(jobs: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}
