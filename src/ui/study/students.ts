import { orNull } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { isStudent } from "../../games/catalogue.ts";
import type { GameId } from "../../games/index.ts";
import { type ActorDoc, type Character, hasPlayerOwner, readSeating } from "../../referee/queries.ts";
import { t } from "../../text/localize.ts";
import { charactersOf, selectedTokens } from "../forms/candidates.ts";
import { askToConfirm } from "../kit/confirm.ts";
import { isMine } from "../kit/viewer.ts";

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
