// What a game asks of this user's seats, and what the controls of those prompts do.

import type { Bonus } from "../../core/bonus.ts";
import { at } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { entersOwnDice } from "../../foundry/dice.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import type { GameId } from "../../games/index.ts";
import { awaitedSeats, findMatch, isAllowed, requireMatch } from "../../referee/queries.ts";
import { gameAt, type Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView } from "../games/presenter.ts";
import type { PromptInput, Question } from "../games/prompt.ts";
import { isFoldOpen, type RollDraft, sendFromCard, stateOf, toggleFold } from "../kit/card-state.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { type BonusField, bonusFields, type FieldTexts, parseBonus } from "../kit/fields.ts";
import { redraw } from "../kit/redraw.ts";
import { isMineToPlay } from "../kit/viewer.ts";
import { collectThrows, facesQuestion, typedMove } from "./own-dice.ts";
import { gameViewOf } from "./seats-view.ts";

export interface PromptView extends Omit<Question, "spending"> {
  seat: number;
  spending: SpendingView | null;
}

interface SpendingView extends NonNullable<Question["spending"]> {
  open: boolean;
  isRareOpen: boolean;
  bonus: BonusField[];
}

/** What the game asks of this user. A GM is asked for one seat at a time, and first for those that no player online will play. */
export function promptView(match: Match, view: GameView | null): PromptView | null {
  // Approving downtime accepts it for everyone.
  if (game.user.isGM && match.downtime?.approved === false) return null;
  const seats = awaitedSeats(match).filter((each) =>
    isAllowed(tabletop, view ? "move" : "accept", match, each),
  );
  const seat = seats.find((each) => isMineToPlay(at(match.seats, each))) ?? seats[0];
  if (seat === undefined) return null;
  if (!view) return invitation(match, seat, gameAt(match, seat));
  const fields = fieldsOf(view, seat);
  // A bonus that is half typed counts as none, until the roll is asked for.
  const bonus = orNull(() => parseBonus(view.config.game, fields)) ?? {};
  const { spending, ...asked } =
    facesQuestion(match, seat) ?? presenterOf(match.game).question(view, promptInput(view, seat, bonus));
  const folds = {
    open: isFoldOpen(match.id, "spending"),
    isRareOpen: !spending?.usual || isFoldOpen(match.id, "rare"),
    bonus: bonusFields(view.config.game, fields),
  };
  const buttons = asked.buttons.map((button) => ({ ...button, seat, revision: match.revision }));
  return { ...asked, buttons, seat, spending: spending ? { ...spending, ...folds } : null };
}

function invitation({ seats }: Match, seat: number, gameId: GameId): PromptView {
  const buttons = [
    { action: "accept", seat, label: t("button.accept"), primary: true },
    { action: "cancel", label: t("button.decline") },
  ];
  return {
    seat,
    question: t("ask.accept", { name: at(seats, seat).name }),
    stake: t(`game.${gameId}.blurb`),
    buttons,
    spending: null,
  };
}

/** A button whose move uses up what was entered in the prompt. */
const ROLL_ACTIONS = ["roll", "rollOn"];

function promptInput(view: GameView, seat: number, bonus: Bonus): PromptInput {
  return {
    seat,
    fields: fieldsOf(view, seat),
    previous: previousFieldsOf(view.match, seat),
    bonus,
    isByHand: entersOwnDice(),
  };
}

/** The moves whose dice are all their own player's. Roll on is a choice to have them rolled. */
const OWN_DICE_ACTIONS = ["roll", "reroll", "keep"];

/** The game's own buttons. Each sends the revision that it was drawn for. */
export function moveActions(card: string): Actions {
  const match = findMatch(tabletop, card);
  const moves = Object.entries(match ? presenterOf(match.game).moves : {});
  return Object.fromEntries(
    moves.map(([action, makeMove]) => [
      action,
      async ({ seat: seatText, revision, value }: Dataset) => {
        const view = match && gameViewOf(match);
        const seat = Number(seatText);
        if (!view) throw new Refusal("stale");
        if (stateOf(card).isAwaitingDice) return;
        const isRoll = ROLL_ACTIONS.includes(action);
        const bonus = isRoll ? parseBonus(view.config.game, fieldsOf(view, seat)) : {};
        const sent = {
          seat,
          revision: Number(revision),
          move: makeMove(view, promptInput(view, seat, bonus), value),
        };
        const isByHand = OWN_DICE_ACTIONS.includes(action) && entersOwnDice();
        // A further click would ask for the same dice again.
        if (isByHand && stateOf(card).requests.isBusy) return;
        const throws = isByHand ? await collectThrows(view.match, sent) : undefined;
        if (throws === null) return;
        if (isRoll) markFieldsSent(view.match, seat);
        await sendFromCard(card, { type: "move", card, ...sent, throws, rollOn: action === "rollOn" });
      },
    ]),
  );
}

export function promptActions(card: string): Actions {
  return {
    choose({ seat, sets = "{}" }) {
      setFields(requireMatch(tabletop, card), Number(seat), JSON.parse(sets) as FieldTexts);
      redraw("local", card);
    },
    async useFaces() {
      const match = requireMatch(tabletop, card);
      const sent = stateOf(card).requests.isBusy ? null : await typedMove(match);
      if (!sent) return;
      markFieldsSent(match, sent.seat);
      await sendFromCard(card, { type: "move", card, ...sent });
      stateOf(card).typing = undefined;
    },
    stopTyping() {
      stateOf(card).typing = undefined;
      redraw("local", card);
    },
    spending({ seat }) {
      toggleFold(card, "spending");
      // Closing the fold empties it, so that no roll spends anything unseen.
      clearFields(requireMatch(tabletop, card), Number(seat));
      redraw("local", card);
    },
  };
}

/** Fields are for one roll. The card, not the referee's answer, says whether that roll was made. */
function draftOf(match: Match, seat: number): RollDraft {
  const draft = stateOf(match.id).drafts[seat] ?? { fields: {} };
  const { fields, previous, sentAt = Infinity } = draft;
  if (at(match.seats, seat).since <= sentAt) return draft;
  // A roll with nothing added doesn't take the place of the last spending.
  const hadChoices = Object.entries(fields).some(
    ([field, value]) => value && !(field in keptOf(match, fields)),
  );
  return { fields: keptOf(match, fields), previous: hadChoices ? fields : previous };
}

function keptOf(match: Match, fields: FieldTexts): FieldTexts {
  const { keptFields } = presenterOf(match.game);
  return Object.fromEntries(Object.entries(fields).filter(([field]) => keptFields.includes(field)));
}

/** What is typed, over what the game has stored. */
function fieldsOf(view: GameView, seat: number): FieldTexts {
  return { ...presenterOf(view.match.game).savedFields(view, seat), ...draftOf(view.match, seat).fields };
}

/** Empties what was entered for the next roll, and leaves the choices that last. */
function clearFields(match: Match, seat: number): void {
  const { fields, previous } = draftOf(match, seat);
  stateOf(match.id).drafts[seat] = { fields: keptOf(match, fields), previous };
}

function previousFieldsOf(match: Match, seat: number): FieldTexts {
  return draftOf(match, seat).previous ?? {};
}

export function setFields(match: Match, seat: number, changes: FieldTexts): void {
  const { fields, previous } = draftOf(match, seat);
  stateOf(match.id).drafts[seat] = { fields: { ...fields, ...changes }, previous };
}

function markFieldsSent(match: Match, seat: number): void {
  stateOf(match.id).drafts[seat] = { ...draftOf(match, seat), sentAt: match.revision };
}
