// The characters that a window can offer: those selected, on the scene, or in a folder.

import { tabletop } from "../../foundry/tabletop.ts";
import { type Character, distinctCharacters } from "../../referee/queries.ts";
import { shortName } from "../../storage/identity.ts";
import type { OptionView } from "../kit/views.ts";

export const GUEST = "guest";

/** The canvas may be switched off, and then nothing is selected. */
export function selectedTokens(): TokenDocument[] {
  return canvas.tokens?.controlled.map((token) => token.document) ?? [];
}

/** The tokens that this user can see. */
export function sceneTokens(): TokenDocument[] {
  if (game.user.isGM) return game.scenes.current?.tokens.contents ?? [];
  return canvas.tokens?.placeables.filter((token) => token.isVisible).map((token) => token.document) ?? [];
}

/** Whom a new game's seats start with: the selected tokens or the user's character, and then the targets. */
export function charactersAtHand(): Character[] {
  const selected = selectedTokens();
  const own = selected.length > 0 ? selected : game.user.character ? [game.user.character] : [];
  return charactersOf([...own, ...[...game.user.targets].map((token) => token.document)]);
}

/** The names of the selected and targeted tokens that can't be seated, since they have no actor. */
export function actorlessAtHand(): string[] {
  const tokens = new Set([...selectedTokens(), ...[...game.user.targets].map((token) => token.document)]);
  return [...tokens].filter(({ actor }) => !actor).map(({ name }) => shortName(name));
}

/** The characters of some tokens or actors, each once. In v14 a document that was never saved has no UUID. */
export function charactersOf(documents: { uuid: string | null }[]): Character[] {
  return distinctCharacters(
    tabletop,
    documents.flatMap(({ uuid }) => uuid ?? []),
  );
}

function foldersAround({ folder }: Actor): Folder[] {
  return folder ? [folder, ...folder.ancestors] : [];
}

/** Each folder that has an actor in it or below it, by its path. */
export function folderOptions(): OptionView[] {
  const folders = new Set(game.actors.contents.flatMap(foldersAround));
  return [...folders]
    .map((folder) => ({
      value: folder.id ?? "",
      label: [folder, ...folder.ancestors]
        .map(({ name }) => name)
        .reverse()
        .join(" / "),
      selected: false,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

/** With those in the folders below it. */
export function charactersInFolder(id: string): Character[] {
  return charactersOf(game.actors.filter((actor) => foldersAround(actor).some((folder) => folder.id === id)));
}
