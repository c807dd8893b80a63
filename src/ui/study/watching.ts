// Watching a game from its card. Only students can, so who does is shown to their owners alone.

import { orNull } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { countsDays, isStudent } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  type ActorDoc,
  canBeWatched,
  type Character,
  findActor,
  hasPlayerOwner,
  isWatching,
  readSeating,
  requireMayWatch,
} from "../../referee/queries.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { charactersOf, selectedTokens } from "../forms/candidates.ts";
import { isFoldOpen } from "../kit/card-state.ts";
import { askToConfirm } from "../kit/open.ts";
import { isMine, ownedSeats } from "../kit/viewer.ts";
import type { ButtonView } from "../kit/views.ts";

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
  const inMenu = isBusy && isFoldOpen(match.id, "menu");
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

/** A tournament's window has its own button, which also refills Void. */
function dayButtons({ game: gameId, seats, tournament, watchers = [] }: Match): ButtonView[] {
  const matters = watchers.length > 0 || seats.some(({ stats }) => countsDays(gameId, stats));
  return game.user.isGM && matters && !tournament
    ? [{ action: "newDay", label: t("study.newDay"), hint: t("study.newDayHint") }]
    : [];
}

/** The students whom this user could have watch a game. A GM owns everyone, so theirs are the players' and those selected. */
export function ownStudents(gameId: GameId): Character[] {
  const { user } = game;
  const actors = game.actors.filter((actor) =>
    user.isGM ? hasPlayerOwner(tabletop, asDoc<ActorDoc>(actor)) : actor.testUserPermission(user, "OWNER"),
  );
  return charactersOf([...actors, ...selectedTokens()]).filter(
    ({ actor }) =>
      isMine(actor) && orNull(() => isStudent(gameId, readSeating(tabletop, actor, gameId).stats)),
  );
}

export async function askForNewDay(): Promise<void> {
  if (!(await askToConfirm(t("study.newDay"), t("study.confirmNewDay")))) return;
  await askReferee({ type: "new-day" });
  ui.notifications.info(t("study.dayBegun"));
}
