// Putting our macros on a user's hotbar.

import { keysOf } from "../core/lists.ts";
import { Refusal } from "../core/refusal.ts";
import macros from "../macros/macros.json";
import { ownersOf } from "../referee/store/users.ts";
import type { Doc } from "../referee/tabletop.ts";
import { MODULE_ID, readFlag } from "../storage/flags.ts";
import { t } from "../text/localize.ts";
import { asDoc, tabletop } from "./tabletop.ts";
import { writeOrThrow } from "./writes.ts";

const SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

/** A macro runs with the rights of whoever clicks it, so no other player may have written it, or be able to. */
function isSafe(macro: Macro | undefined): boolean {
  if (!macro?.canExecute || !(macro.isAuthor || macro.author?.isGM)) return false;
  return ownersOf(tabletop, asDoc<Doc>(macro)).every(({ id }) => id === game.user.id);
}

/** v14 would keep the pack's id, and so replace another user's copy. */
export function importMacro(key: keyof typeof macros, changes: object = {}): Promise<Macro.Stored> {
  const pack = game.packs.get(
    `${MODULE_ID}.macros`,
  ) as foundry.documents.collections.CompendiumCollection<"Macro">;
  return writeOrThrow({ what: "macro" }, () =>
    game.macros.importFromCompendium(
      pack,
      macros[key].id,
      { author: game.user.id, ...changes },
      { keepId: false },
    ),
  );
}

/** Puts the Gateway and Go macros on the user's hotbar, and for a GM the Tournament macro, unless they are there. */
export async function installMacros(): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("no-scripts");
  for (const key of keysOf(macros)) {
    if (key === "tournament" && !game.user.isGM) continue;
    const hotbar: Record<number, string | undefined> = game.user.hotbar;
    const copies = game.macros.filter((macro) => readFlag(macro, "macro") === key);
    const held = SLOTS.filter((slot) => copies.some(({ id }) => id === hotbar[slot]));
    const unsafe = held.filter((slot) => !isSafe(game.macros.get(hotbar[slot] ?? "")));
    const slots =
      held.length > 0 ? unsafe : SLOTS.filter((slot) => !game.macros.has(hotbar[slot] ?? "")).slice(0, 1);
    if (held.length + slots.length === 0) throw new Refusal("hotbar-full");
    if (slots.length === 0) continue;
    const macro = copies.find(isSafe) ?? (await importMacro(key));
    for (const slot of slots) await game.user.assignHotbarMacro(macro, slot);
  }
  ui.notifications.info(t("welcome.done"));
}
