import { at } from "../../core/lists.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { findActor, gamesEarned, hasPlayerOwner, hoursOf } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { listText, t } from "../../text/localize.ts";
import { awardText, targetPicker, unplacedText } from "../forms/hours.ts";
import type { OptionView } from "../kit/views.ts";

export interface TrainingView {
  seat: number;
  text: string;
  label?: string;
  options?: OptionView[];
}

/** Where a player's character's hours will go, or where they went. An NPC's are kept, but shown only in its record. */
export function trainingView(match: Match, seat: number): TrainingView | null {
  const { name, actor: uuid, stats, accepted } = at(match.seats, seat);
  const actor = findActor(tabletop, uuid);
  if (!getGame(match.game).trains || !actor || !accepted || !hasPlayerOwner(tabletop, actor)) return null;
  const hours = hoursOf(tabletop, match, seat);
  const picker = targetPicker(actor, match.game, stats, match.id, hours[0]?.target);
  const label = t("training.pick", { name });
  if (match.stage !== "finished")
    return picker?.closed
      ? { seat, text: picker.closed }
      : { seat, label, text: "", options: picker?.options };
  const unplaced = unplacedText(gamesEarned(match, seat), hours);
  if (hours.length > 0)
    return {
      seat,
      label,
      text: t("card.line", { name, text: listText([...hours.map(awardText), unplaced].filter(Boolean)) }),
      options: picker?.options,
    };
  const why = gamesEarned(match, seat) === 0 ? t("training.unearned") : picker?.closed || t("training.none");
  return {
    seat,
    text: t("card.line", { name, text: match.downtime && unplaced ? `${unplaced} · ${why}` : why }),
  };
}
