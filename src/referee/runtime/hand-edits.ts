// Foundry has no compare-and-swap. Someone's edit of a balance can reach the server just before the referee's
// update, which was worked out without it and overwrites it. The referee hears of such an edit while it
// waits for its own answer, and so can put it back.

import { dig } from "../../core/data.ts";
import { isStored, valueAt, valuesIn, withValue } from "../../sheets/items.ts";
import { parseWhole } from "../../sheets/parse.ts";
import { flagPath } from "../../storage/flags.ts";
import type { ActorDoc, Changes, WritableTabletop } from "../tabletop.ts";

/** Updates an actor, and then puts back any edit of a balance that the update overwrote. */
export async function updateKeepingEdits(
  tabletop: WritableTabletop,
  actor: ActorDoc,
  update: Changes,
): Promise<void> {
  const read = (path: string): number => parseWhole(valueAt(actor._source, path)) ?? 0;
  const balances = valuesIn(update).flatMap(([path, ours]) =>
    typeof ours === "number" ? { path, ours, last: read(path), edit: 0 } : [],
  );
  if (balances.length === 0) return tabletop.update(actor, update);

  let hasArrived = false;
  const stopWatching = tabletop.onSheetChange((changes) => {
    hasArrived ||= isStored(actor._source, update);
    if (hasArrived) return;
    // Another referee's spend comes together with the record, and is no edit to put back.
    const isReferees = dig(changes, flagPath("record")) !== undefined;
    for (const balance of balances) {
      if (!isReferees) balance.edit += read(balance.path) - balance.last;
      balance.last = read(balance.path);
    }
  });
  await tabletop.update(actor, update).finally(stopWatching);

  let corrections: Changes | undefined;
  for (const { path, ours, last, edit } of balances) {
    // A refund that crosses a rest would otherwise overfill the pool. Uses that are spent count the other way.
    const value = path.endsWith(".uses.spent")
      ? Math.max(ours + edit, Math.min(ours, last))
      : Math.max(0, Math.min(ours + edit, Math.max(ours, last)));
    // A balance that has been edited again since is as its owner wants it.
    if (value !== ours && read(path) === ours) corrections = withValue(corrections ?? {}, path, value);
  }
  if (corrections && tabletop.isInSync()) await updateKeepingEdits(tabletop, actor, corrections);
}
