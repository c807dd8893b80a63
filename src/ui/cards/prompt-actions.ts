// What the controls of a seat's prompt do.

import type { Bonus } from "../../core/bonus.ts";
import { fromKeys } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { requireMatch } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { type FieldTexts, parseBonus } from "../bonus-fields.ts";
import type { Actions, Dataset } from "../controls.ts";
import { presenterOf } from "../games/index.ts";
import { togglePanel } from "../panels.ts";
import type { PromptInput } from "../prompt.ts";
import { redraw } from "../redraw.ts";
import { sendFromCard } from "./card-requests.ts";
import { fieldsOf, markFieldsSent, previousFieldsOf, setFields } from "./drafts.ts";
import { gameViewOf } from "./viewer.ts";

/** A button whose move uses up what was entered in the prompt. */
const ROLL_ACTIONS = ["roll", "rollOn"];

export function promptInput(match: Match, seat: number, bonus: Bonus): PromptInput {
  return { seat, fields: fieldsOf(match, seat), previous: previousFieldsOf(match, seat), bonus };
}

/** Any button that isn't the card's own is the game's. Its revision is the one that it was drawn for. */
export function sendMove(
  card: string,
  action: string,
  { seat: seatText, revision, value }: Dataset,
): Promise<void> {
  const [match, seat] = [requireMatch(tabletop, card), Number(seatText)];
  const view = gameViewOf(match);
  if (!view) throw new Refusal("stale");
  const isRoll = ROLL_ACTIONS.includes(action);
  const bonus = isRoll ? parseBonus(view.config.game, fieldsOf(match, seat)) : {};
  const move = presenterOf(match.game).move(view, promptInput(match, seat, bonus), { action, value });
  if (isRoll) markFieldsSent(match, seat);
  return sendFromCard(card, {
    type: "move",
    card,
    seat,
    revision: Number(revision),
    move,
    rollOn: action === "rollOn",
  });
}

export function promptActions(card: string): Actions {
  const fill = (seat: string | undefined, changes: FieldTexts): void => {
    setFields(requireMatch(tabletop, card), Number(seat), changes);
    redraw("drafts", card);
  };
  return {
    choose: ({ seat, sets = "{}" }) => fill(seat, JSON.parse(sets) as FieldTexts),
    bonus({ seat }) {
      const { game: gameId } = requireMatch(tabletop, card);
      togglePanel(card, `bonus${seat}`);
      // Closing the fields empties them, so that no roll takes a bonus unseen.
      fill(
        seat,
        fromKeys([...getGame(gameId).bonusParts, ...presenterOf(gameId).foldedFields], () => ""),
      );
    },
  };
}
