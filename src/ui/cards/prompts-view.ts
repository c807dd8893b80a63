import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { t } from "../../foundry/text.ts";
import { getGame } from "../../games/index.ts";
import { awaitedSeats, isAllowed } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { type BonusField, bonusFields, parseBonus } from "../bonus-fields.ts";
import { presenterOf } from "../games/index.ts";
import { isPanelOpen } from "../panels.ts";
import type { GameView } from "../presenter.ts";
import type { Question } from "../prompt.ts";
import { fieldsOf } from "./drafts.ts";
import { promptInput } from "./prompt-actions.ts";

export interface PromptView extends Question {
  seat: number;
  bonus: { open: boolean; fields: BonusField[] } | null;
}

/** What the game asks of each seat that this user owns. */
export function promptViews(match: Match, view: GameView | null): PromptView[] {
  const definition = getGame(match.game);
  const seats = awaitedSeats(match).filter((seat) =>
    isAllowed(tabletop, view ? "move" : "accept", match, seat),
  );
  return seats.map((seat) => {
    const fields = fieldsOf(match, seat);
    // A bonus that is half typed counts as none, until the roll is asked for.
    const bonus = orNull(() => parseBonus(definition, fields)) ?? {};
    const asked = view
      ? presenterOf(match.game).question(view, promptInput(match, seat, bonus))
      : invitation(match, seat);
    const open = isPanelOpen(match.id, `bonus${seat}`);
    return { ...asked, seat, bonus: asked.folded ? { open, fields: bonusFields(definition, fields) } : null };
  });
}

function invitation({ seats }: Match, seat: number): Question {
  const buttons = [
    { action: "accept", label: t("button.accept"), primary: true },
    { action: "decline", label: t("button.decline") },
  ];
  return { question: t("ask.accept", { name: at(seats, seat).name }), buttons };
}
