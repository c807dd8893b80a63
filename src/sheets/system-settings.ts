// The game system's own world settings, which can change what its sheets mean. Outside Foundry there are none.

import { tryOr } from "../core/data.ts";

let lookUp: ((key: string) => unknown) | undefined;

export function provideSystemSettings(provider: typeof lookUp): void {
  lookUp = provider;
}

/** Undefined for a setting that this version of the system doesn't have. */
export function systemSetting(key: string): unknown {
  return tryOr(() => lookUp?.(key), undefined);
}
