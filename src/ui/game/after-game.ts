// What More offers once a game is over: its write-up, and an actor for each guest.

import { at } from "../../core/lists.ts";
import { turnIntoActor } from "../../foundry/guest-actor.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { requireMatch } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import type { ButtonView } from "../games/prompt.ts";
import type { Actions } from "../kit/controls.ts";
import { writeUpGame } from "./write-up.ts";

export type AfterGameAction = "writeUp" | "makeActor";

export function afterGameButtons({ stage, settled, position, seats }: Match): ButtonView<AfterGameAction>[] {
  if (stage !== "finished" || !settled) return [];
  const copy = { action: "writeUp", value: "clipboard", label: t("writeUp.copy") } as const;
  if (!game.user.isGM) return position ? [copy] : [];
  return [
    ...(position
      ? [{ action: "writeUp", value: "journal", label: t("writeUp.journal") } as const, copy]
      : []),
    ...seats.flatMap(({ actor, name }, seat): ButtonView<AfterGameAction>[] =>
      actor ? [] : [{ action: "makeActor", value: String(seat), label: t("rivals.makeActor", { name }) }],
    ),
  ];
}

export function afterGameActions(card: string): Actions<AfterGameAction> {
  return {
    writeUp: ({ value }) => writeUpGame(card, value === "journal" ? "journal" : "clipboard"),
    makeActor: ({ value }) => turnIntoActor(at(requireMatch(tabletop, card).seats, Number(value))),
  };
}
