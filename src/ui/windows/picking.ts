import { distinct, type Player, playerOf } from "../../table/actors/players.ts";
import { t, toldApart } from "../../table/text.ts";
import type { Option } from "../controls.ts";

export const GUEST = "guest";
const collator = new Intl.Collator(undefined, { numeric: true });

/** The canvas may be switched off, and then nothing is selected. */
export function selectedTokens(): TokenDocument[] {
  return canvas.tokens?.controlled.map((token) => token.document) ?? [];
}

/** The tokens that this user can see. */
export function sceneTokens(): TokenDocument[] {
  if (game.user.isGM) return game.scenes.current?.tokens.contents ?? [];
  return canvas.tokens?.placeables.filter((token) => token.isVisible).map((token) => token.document) ?? [];
}

/** Who a new game's seats start with: the selected tokens or the user's character, and then the targets. */
export function playersAtHand(): Player[] {
  const selected = selectedTokens();
  const own = selected.length > 0 ? selected : game.user.character ? [game.user.character] : [];
  return distinct([...own, ...[...game.user.targets].map((token) => token.document)].map(playerOf));
}

/** Everyone whom this user can pick, for a select. `taken` are the UUIDs of actors to leave out. */
export function pickerGroups(chosen: string, taken: unknown[] = []): { label: string; options: Option[] }[] {
  const onScene = distinct(sceneTokens().map(playerOf));
  const inSidebar = game.actors.filter((actor) => actor.visible).flatMap((actor) => playerOf(actor) ?? []);
  const optionsFor = (players: Player[]): Option[] =>
    toldApart(players)
      .filter(({ actor }) => !taken.includes(actor.uuid))
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === chosen }))
      .sort((a, b) => collator.compare(a.label, b.label));
  return [
    { label: t("pick.scene"), options: optionsFor(onScene) },
    { label: t("pick.sidebar"), options: optionsFor(inSidebar) },
    {
      label: t("pick.other"),
      options: [{ value: GUEST, label: t("pick.guest"), selected: chosen === GUEST }],
    },
  ].filter(({ options }) => options.length > 0);
}
