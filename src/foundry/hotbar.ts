import { keysOf } from "../core/lists.ts";
import { Refusal } from "../core/refusal.ts";
import macros from "../macros/macros.json";
import { MODULE_ID, readFlag } from "../storage/flags.ts";
import { t } from "../text/localize.ts";
import { writeOrThrow } from "./writes.ts";

const SLOTS = 50;

/** Puts the Gateway and Go macros on the user's hotbar, and for a GM the Tournament macro, unless they are there. */
export async function installMacros(): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Refusal("no-scripts");
  const pack = game.packs.get(
    `${MODULE_ID}.macros`,
  ) as foundry.documents.collections.CompendiumCollection<"Macro">;
  for (const key of keysOf(macros)) {
    if (key === "tournament" && !game.user.isGM) continue;
    const hotbar: Record<number, string | undefined> = game.user.hotbar;
    const copies = game.macros.filter((macro) => readFlag(macro, "macro") === key && macro.canExecute);
    if (copies.some(({ id }) => id && Object.values(hotbar).includes(id))) continue;
    const slot = Array.from({ length: SLOTS }, (_, index) => index + 1).find(
      (each) => !game.macros.has(hotbar[each] ?? ""),
    );
    if (!slot) throw new Refusal("hotbar-full");
    const macro =
      copies[0] ??
      (await writeOrThrow({ what: "macro" }, () => game.macros.importFromCompendium(pack, macros[key].id)));
    await game.user.assignHotbarMacro(macro, slot);
  }
  ui.notifications.info(t("welcome.done"));
}
