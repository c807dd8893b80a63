// Foundry has no compare-and-swap. Someone's edit of a balance can reach the server just before the referee's
// update, which was worked out without it and overwrites it. The referee hears of such an edit while it
// waits for its own answer, and so can put it back.

import { dig } from "../core/data.ts";
import { parseWhole } from "../sheets/parse.ts";
import { flagPath } from "../storage/flags.ts";

/**
 * Watches the balances that an update is about to set. Returns the way to stop, which gives the further
 * update that puts back what was overwritten, if anything was.
 */
export function watchHandEdits(
  actor: { _source: object },
  update: object,
  hasArrived: () => boolean,
): () => object | undefined {
  const read = (path: string): number => parseWhole(dig(actor._source, path)) ?? 0;
  const balances = Object.entries(update).flatMap(([path, ours]: [string, unknown]) =>
    path.startsWith("system.") && typeof ours === "number" ? { path, ours, last: read(path), edit: 0 } : [],
  );
  if (balances.length === 0) return () => undefined;
  let isWaiting = true;
  const hook = Hooks.on("updateActor", (_, changes) => {
    isWaiting &&= !hasArrived();
    if (!isWaiting) return;
    // Another referee's spend comes together with the record, and is no edit to put back.
    const isReferees = dig(changes, flagPath("record")) !== undefined;
    for (const balance of balances) {
      if (!isReferees) balance.edit += read(balance.path) - balance.last;
      balance.last = read(balance.path);
    }
  });
  return () => {
    Hooks.off("updateActor", hook);
    const corrected = balances.flatMap(({ path, ours, last, edit }) => {
      // A refund that crosses a rest would otherwise overfill the pool.
      const value = Math.max(0, Math.min(ours + edit, Math.max(ours, last)));
      // A balance that has been edited again since is as its owner wants it.
      return value !== ours && read(path) === ours ? [[path, value]] : [];
    });
    return corrected.length > 0 ? Object.fromEntries(corrected) : undefined;
  };
}
