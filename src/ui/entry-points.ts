// Our buttons in Foundry's own controls, sheets and menus.

import { isRefusal, orRefusal } from "../core/refusal.ts";
import { reportErrors } from "../foundry/errors.ts";
import { askReferee } from "../foundry/refereeing.ts";
import { asDoc, tabletop } from "../foundry/tabletop.ts";
import { menuEntry } from "../foundry/versions.ts";
import type { GameId } from "../games/index.ts";
import {
  type ActorDoc,
  type Character,
  findMatch,
  isTournament,
  parseTournament,
  readSeating,
  recordKeeperOf,
  requireCharacter,
  requireJournal,
  requireTournament,
} from "../referee/queries.ts";
import { MODULE_ID } from "../storage/flags.ts";
import { isOpen } from "../storage/match.ts";
import { t } from "../text/localize.ts";
import { DEFAULT_GAME, DEFAULT_TOURNAMENT_GAME } from "./games/index.ts";
import { askToConfirm, openWindow } from "./kit/open.ts";

const GAME_ICON = "fa-solid fa-chess-board";
const RECORD_ICON = "fa-solid fa-chess-rook";
const TROPHY_ICON = "fa-solid fa-trophy";

function mayRead(actor: unknown): actor is Actor {
  return actor instanceof Actor && !actor.pack && actor.testUserPermission(game.user, "OBSERVER");
}

function openRecordOf(actor: Actor): void {
  void openWindow.record(recordKeeperOf(tabletop, asDoc<ActorDoc>(actor)).uuid);
}

/** A GM is asked to adopt an entry that was deleted and put back. */
async function openEntry(entry: string): Promise<void> {
  const isUnverified = isRefusal(
    orRefusal(() => requireTournament(tabletop, entry)),
    "tournament-unverified",
  );
  if (!isUnverified || !game.user.isGM) return openWindow.tournament(entry);
  const { id } = parseTournament(requireJournal(tabletop, entry));
  if (!(await askToConfirm(t("button.adopt"), t("confirm.adoptTournament")))) return;
  await askReferee({ type: "adopt-tournament", entry });
  await openWindow.tournament(id);
}

/** Opens the game that a token's character is in, or else the set-up of one for which it has the stats. */
function openGameOf({ actor, uuid }: Character): Promise<void> {
  const current = tabletop
    .unsettledCardsOf(actor.uuid)
    .flatMap((id) => findMatch(tabletop, id) ?? [])
    .findLast(isOpen);
  if (current) return openWindow.game(current.id);
  const isReady = (gameId: GameId): boolean => readSeating(tabletop, actor, gameId).missing.length === 0;
  return openWindow.setup([DEFAULT_GAME, DEFAULT_TOURNAMENT_GAME].find(isReady) ?? DEFAULT_GAME, uuid);
}

function addHudButton(token: TokenDocument | undefined, hud: HTMLElement): void {
  if (!token?.actor) return;
  const label = t("scene.hud");
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon",
    title: label,
    ariaLabel: label,
    innerHTML: `<i class="${GAME_ICON}"></i>`,
    onclick: () => reportErrors(() => openGameOf(requireCharacter(tabletop, token.uuid ?? ""))),
  });
  hud.querySelector(".col.left")?.append(button);
}

/** Foundry builds and renders a menu's class itself. This one opens the real window as any button does. */
function addMenu(key: "mapping" | "selfTest" | "welcome", icon: string, restricted: boolean): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await openWindow[key]();
      return this;
    }
  }
  const name = `GG.menu.${key}.name`;
  const label = `GG.menu.${key}.label`;
  const hint = `GG.menu.${key}.hint`;
  game.settings.registerMenu(MODULE_ID, key, { name, label, hint, icon, type: Launcher, restricted });
}

/** The ways in, besides the macros. Sheets get a header button, and nothing inside them is touched. */
export function addEntryPoints(): void {
  addMenu("welcome", GAME_ICON, false);
  addMenu("mapping", "fa-solid fa-link", true);
  addMenu("selfTest", "fa-solid fa-stethoscope", true);

  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens?.tools) return;
    tokens.tools.ggTournament = {
      name: "ggTournament",
      title: "GG.tournament.control",
      icon: TROPHY_ICON,
      order: Object.keys(tokens.tools).length,
      button: true,
      visible: game.user.isGM,
      onChange: () => void openWindow.tournament(),
    };
  });

  Hooks.on("renderTokenHUD", ({ object }, element) => addHudButton(object?.document, element));

  Hooks.on("getActorSheetHeaderButtons", ({ document: actor }, buttons) => {
    if (!mayRead(actor)) return;
    const onclick = (): void => openRecordOf(actor);
    buttons.unshift({ label: t("record.button"), class: "gg-record-button", icon: RECORD_ICON, onclick });
  });

  Hooks.on("getHeaderControlsActorSheetV2", (sheet, controls) => {
    const actor: unknown = sheet.document;
    if (!mayRead(actor)) return;
    const onClick = (): void => openRecordOf(actor);
    // The types declare one entry here, where Foundry passes the list.
    const list: unknown = controls;
    if (Array.isArray(list))
      list.push({ label: "GG.record.button", icon: RECORD_ICON, action: "ggRecord", onClick });
  });

  Hooks.on("getActorContextOptions", (_, entries) => {
    const actorOf = (row: HTMLElement): unknown => game.actors.get(row.dataset.entryId ?? "");
    const show = (row: HTMLElement): void => {
      const actor = actorOf(row);
      if (mayRead(actor)) openRecordOf(actor);
    };
    entries.push(
      menuEntry({
        label: "GG.record.title",
        icon: RECORD_ICON,
        isVisible: (row) => mayRead(actorOf(row)),
        open: show,
      }),
    );
  });

  Hooks.on("getJournalEntryContextOptions", (_, entries) => {
    const isVisible = (row: HTMLElement): boolean => {
      const entry = game.journal.get(row.dataset.entryId ?? "");
      return !!entry && isTournament(entry);
    };
    const show = (row: HTMLElement): void => void reportErrors(() => openEntry(row.dataset.entryId ?? ""));
    entries.push(menuEntry({ label: "GG.tournament.open", icon: TROPHY_ICON, isVisible, open: show }));
  });
}
