// Watching a game from its card. Only students can, so who does is shown to their owners alone.

import { orNull } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { countsDays } from "../../games/catalogue.ts";
import { getGame } from "../../games/index.ts";
import {
  canBeWatched,
  type Character,
  findActor,
  isWatching,
  requireMayWatch,
} from "../../referee/queries.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import type { ButtonView } from "../games/prompt.ts";
import { sendFromCard } from "../kit/card-requests.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { isPanelOpen } from "../kit/panels.ts";
import { isMine, ownedSeats } from "../kit/viewer.ts";
import { askForNewDay, ownStudents } from "./students.ts";

export interface WatchingView {
  notes: string[];
  buttons: ButtonView[];
  inMenu: boolean;
}

export function watchingView(match: Match): WatchingView | null {
  if (!getGame(match.game).study || match.stage === "cancelled") return null;
  const watchers = (match.watchers ?? []).flatMap(({ name, actor: uuid }) => {
    const actor = findActor(tabletop, uuid);
    return actor && isMine(actor) && isWatching(actor, match) ? { name, value: actor.uuid } : [];
  });
  const notes = watchers.map(({ name }) => t(isOpen(match) ? "study.watching" : "study.watched", { name }));
  // A GM could act for any student, and a player has their own game to mind, so their buttons wait under More.
  const isBusy = game.user.isGM || (isOpen(match) && ownedSeats(match).length > 0);
  const inMenu = isBusy && isPanelOpen(match.id, "menu");
  const showsButtons = inMenu || !isBusy;
  const buttons = showsButtons
    ? [...watchButtons(match), ...stopButtons(match, watchers), ...dayButtons(match)]
    : [];
  return notes.length + buttons.length > 0 ? { notes, buttons, inMenu } : null;
}

function watchButtons(match: Match): ButtonView[] {
  const mayWatch = ({ actor }: Character): boolean =>
    !isWatching(actor, match) &&
    orNull(() => requireMayWatch(tabletop, match, actor, tabletop.user())) !== null;
  return (canBeWatched(match) ? ownStudents(match.game) : []).filter(mayWatch).map(({ name, uuid }) => ({
    action: "watch",
    value: uuid,
    label: t("study.watchAs", { name }),
    hint: t("study.watchHint"),
  }));
}

function stopButtons(match: Match, watchers: { name: string; value: string }[]): ButtonView[] {
  return (isOpen(match) ? watchers : []).map(({ name, value }) => ({
    action: "stopWatching",
    value,
    label: watchers.length > 1 ? t("study.stopAs", { name }) : t("study.stop"),
  }));
}

function dayButtons({ game: gameId, seats, watchers = [] }: Match): ButtonView[] {
  const matters = watchers.length > 0 || seats.some(({ stats }) => countsDays(gameId, stats));
  return game.user.isGM && matters
    ? [{ action: "newDay", label: t("study.newDay"), hint: t("study.newDayHint") }]
    : [];
}

export function watchingActions(card: string): Actions {
  const send =
    (watches: boolean) =>
    ({ value = "" }: Dataset) =>
      sendFromCard(card, { type: "watch", card, actor: value, watches });
  return { watch: send(true), stopWatching: send(false), newDay: askForNewDay };
}
