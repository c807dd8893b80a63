// Reading data that isn't ours, such as a system's sheet, which may have any shape.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Runs code that a system or another package wrote, such as a getter, which may throw. */
export function tryOr<T>(run: () => T, fallback: T): T {
  try {
    return run();
  } catch {
    return fallback;
  }
}

/** The value at a dotted path, or undefined. Live sheets have inherited getters, so those count. */
export function dig(root: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown =>
    isObject(value) && key !== "__proto__" ? value[key] : undefined;
  return tryOr(() => path.split(".").reduce(step, root), undefined);
}

/** The members of an array or a Collection, or of the keyed object that a saved form makes of one. */
export function listOf(value: unknown): unknown[] {
  if (!isObject(value)) return [];
  return tryOr(() => {
    if (value instanceof Map) return [...value.values()];
    return Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value);
  }, []);
}

export function textAt(root: unknown, path: string): string {
  const value = dig(root, path);
  return typeof value === "string" ? value.trim() : "";
}
