// The characters that a window can offer: those selected, on the scene, or in a folder.

import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { statsOf } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  type ActorDoc,
  type Character,
  distinctCharacters,
  hasPlayerOwner,
  readSeating,
  type TokenDoc,
} from "../../referee/queries.ts";
import { shortName } from "../../storage/identity.ts";
import { listText, t } from "../../text/localize.ts";
import { statText } from "../../text/stats.ts";
import { isMine } from "../kit/viewer.ts";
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

export interface TokenSheet {
  /** Of the token's actor. */
  uuid: string;
  differences: string;
}

/**
 * A player's unlinked token has a sheet of its own, on which they may have raised dots. This finds one on the
 * scene whose stats differ from the sidebar actor's. `picked` is the UUID of the token that was chosen, if one was.
 */
export function findDifferingToken(actor: ActorDoc, gameId: GameId, picked = ""): TokenSheet | null {
  if (actor.isToken || !isMine(actor) || !hasPlayerOwner(tabletop, actor)) return null;
  const tokens = game.scenes.current?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
  const chosen = tokens.filter(({ uuid }) => uuid === picked);
  const own = readSeating(tabletop, actor, gameId).stats;
  const resources: string[] = getGame(gameId).resources.map(({ id }) => id);
  for (const { actor: copy } of (chosen.length > 0 ? chosen : tokens).map(asDoc<TokenDoc>)) {
    if (!copy?.isToken) continue;
    const { stats } = readSeating(tabletop, copy, gameId);
    const differences = statsOf(gameId)
      .filter((stat) => !resources.includes(stat) && stats[stat] !== own[stat])
      .map((stat) =>
        t("seat.tokenStat", {
          stat: t(`stat.${stat}`),
          token: statText(stats[stat]),
          actor: statText(own[stat]),
        }),
      );
    if (differences.length > 0) return { uuid: copy.uuid, differences: listText(differences) };
  }
  return null;
}
