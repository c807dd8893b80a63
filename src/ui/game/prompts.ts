// What a game asks of this user's seats, and what the controls of those prompts do.

import type { Bonus } from "../../core/bonus.ts";
import { at, fromKeys } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { awaitedSeats, findMatch, isAllowed, requireMatch } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView } from "../games/presenter.ts";
import type { PromptInput, Question } from "../games/prompt.ts";
import { type BonusField, bonusFields, type FieldTexts, parseBonus } from "../kit/bonus-fields.ts";
import { sendFromCard } from "../kit/card-requests.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { isPanelOpen, togglePanel } from "../kit/panels.ts";
import { redraw } from "../kit/redraw.ts";
import { fieldsOf, markFieldsSent, previousFieldsOf, setFields } from "./drafts.ts";
import { gameViewOf } from "./seats-view.ts";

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

/** A button whose move uses up what was entered in the prompt. */
const ROLL_ACTIONS = ["roll", "rollOn"];

export function promptInput(match: Match, seat: number, bonus: Bonus): PromptInput {
  return { seat, fields: fieldsOf(match, seat), previous: previousFieldsOf(match, seat), bonus };
}

/** The game's own buttons. Each sends the revision that it was drawn for. */
export function moveActions(card: string): Actions {
  const match = findMatch(tabletop, card);
  const moves = Object.entries(match ? presenterOf(match.game).moves : {});
  return Object.fromEntries(
    moves.map(([action, makeMove]) => [
      action,
      ({ seat: seatText, revision, value }: Dataset) => {
        const [view, seat] = [match && gameViewOf(match), Number(seatText)];
        if (!view) throw new Refusal("stale");
        const isRoll = ROLL_ACTIONS.includes(action);
        const bonus = isRoll ? parseBonus(view.config.game, fieldsOf(view.match, seat)) : {};
        const move = makeMove(view, promptInput(view.match, seat, bonus), value);
        if (isRoll) markFieldsSent(view.match, seat);
        return sendFromCard(card, {
          type: "move",
          card,
          seat,
          revision: Number(revision),
          move,
          rollOn: action === "rollOn",
        });
      },
    ]),
  );
}

export function promptActions(card: string): Actions {
  const fill = (seat: string | undefined, changes: FieldTexts): void => {
    setFields(requireMatch(tabletop, card), Number(seat), changes);
    redraw("local", card);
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
