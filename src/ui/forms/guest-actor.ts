// Making an actor of the world out of a guest.

import { at, fromKeys, keysOf, sum } from "../../core/lists.ts";
import { type Preset, PRESETS } from "../../core/stats.ts";
import { save } from "../../foundry/saves.ts";
import { definitionOf, neededStats, presetStats } from "../../games/catalogue.ts";
import type { GameId, Stat, Stats } from "../../games/index.ts";
import { TYPED_FORMAT, type TypedValues } from "../../storage/actor.ts";
import { ourFlags } from "../../storage/flags.ts";
import { toStored } from "../../storage/format.ts";
import { type Identity, pictureOf } from "../../storage/identity.ts";
import { t } from "../../text/localize.ts";
import { variantsOf } from "../games/index.ts";
import { askToConfirm, askYesOrNo } from "../kit/open.ts";

/** A guest's seat, or their place among a tournament's entrants. */
interface Guest extends Identity {
  stats: Partial<Stats>;
}

/** A guest's portrait can be any address, but Foundry refuses an actor whose picture has no known extension. */
function isImagePath(path: string): boolean {
  const extension = /\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "";
  return Object.hasOwn(CONST.IMAGE_FILE_EXTENSIONS, extension);
}

function findNamesake({ name }: Guest): Actor | undefined {
  return game.actors.find((actor) => actor.name.trim().toLowerCase() === name.toLowerCase());
}

/** A guest has the stats of one game. The rest of its variants' come from the preset that is nearest to those. */
function withEveryVariant(stats: Partial<Stats>, gameId: GameId): Partial<Stats> {
  const distanceTo = (preset: Preset): number =>
    sum(
      Object.entries(presetStats(preset, gameId)).map(([stat, value]) =>
        Math.abs(Number(value) - Number(stats[stat as Stat] ?? 0)),
      ),
    );
  const nearest = at(
    PRESETS.toSorted((a, b) => distanceTo(a) - distanceTo(b)),
    0,
  );
  const needed = variantsOf(gameId).map((each) =>
    fromKeys(neededStats(each), (stat) => presetStats(nearest, each)[stat]),
  );
  return Object.assign({}, ...needed, stats);
}

/** The stats are typed over the sheet, since each system keeps its own in a different place. */
function createGuestActor({ name, img, stats: given }: Guest, gameId: GameId): Promise<Actor> {
  const stats = withEveryVariant(given, gameId);
  const byGM = keysOf(stats).filter((stat) => !definitionOf(stat).isCounted);
  const values: TypedValues = Object.fromEntries(byGM.map((stat) => [stat, stats[stat]]));
  const typed = toStored(TYPED_FORMAT, { stats: values, byGM }, { name });
  const picture = pictureOf({ name, img: isImagePath(img) ? img : "" });
  return save.actor({ _id: foundry.utils.randomID(), name, img: picture, ...ourFlags({ typed }) });
}

/** Asks the GM, and then has `seat` give the guest's place to the actor with this UUID. */
export async function askToMakeActor(
  guest: Guest,
  gameId: GameId,
  scope: "game" | "tournament",
  seat: (uuid: string) => Promise<unknown>,
): Promise<void> {
  const { name } = guest;
  const title = t("rivals.makeActor", { name });
  const carried = t(`rivals.carried.${scope}`, { name });
  const namesake = findNamesake(guest);
  const usesNamesake = namesake && (await askYesOrNo(title, t("rivals.namesake", { name, carried })));
  if (usesNamesake === null) return;
  if (!usesNamesake && !(await askToConfirm(title, t("rivals.newActor", { name, carried })))) return;
  const actor = usesNamesake ? namesake : await createGuestActor(guest, gameId);
  await seat(actor.uuid ?? "");
  ui.notifications.info(foundry.utils.escapeHTML(t("rivals.madeActor", { name })));
}
