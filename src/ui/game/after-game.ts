// What More offers once a game is over: its write-up, and an actor for each guest.

import { at } from "../../core/lists.ts";
import { turnIntoActor } from "../../foundry/guest-actor.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { requireMatch } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import type { ButtonView } from "../games/prompt.ts";
import type { Actions } from "../kit/controls.ts";
import { writeUpButtons, writeUpGame } from "./write-up.ts";

export type AfterGameAction = "writeUp" | "makeActor";

export function afterGameButtons({ stage, settled, position, seats }: Match): ButtonView<AfterGameAction>[] {
  if (stage !== "finished" || !settled) return [];
  const guests = seats.flatMap(({ actor, name }, seat): ButtonView<AfterGameAction>[] =>
    actor || !game.user.isGM
      ? []
      : [{ action: "makeActor", value: String(seat), label: t("rivals.makeActor", { name }) }],
  );
  return [...(position ? writeUpButtons() : []), ...guests];
}

export function afterGameActions(card: string): Actions<AfterGameAction> {
  return {
    writeUp: ({ value }) => writeUpGame(card, value),
    makeActor: ({ value }) => turnIntoActor(at(requireMatch(tabletop, card).seats, Number(value))),
  };
}
