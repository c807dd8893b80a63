// Real dice. A device fills in Foundry's prompt, and anyone else types the faces on the card.

import type { Rolling } from "../../core/dice/request.ts";
import { parseFaces } from "../../core/dice/typed.ts";
import { at } from "../../core/lists.ts";
import { costOf } from "../../core/modifiers.ts";
import { play } from "../../core/play.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { askForThrows, rollD10s, usesDiceDevice } from "../../foundry/dice.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { requireMove, requirePosition, type SeatMove } from "../../referee/queries.ts";
import { configOf, type Match } from "../../storage/match.ts";
import { t, tCount } from "../../text/localize.ts";
import { amountsText } from "../../text/modifiers.ts";
import { refusalText } from "../../text/refusals.ts";
import { type Question, spendsText } from "../games/prompt.ts";
import { stateOf } from "../kit/card-state.ts";
import { redraw } from "../kit/redraw.ts";

export type SentMove = SeatMove & { revision: number };

const MAX_TYPED = 400;

/** Plays the move here, only to learn which dice it asks for. The referee plays it again on the same faces. */
function rollingOf(match: Match, sent: SentMove): Rolling<unknown> {
  return play(
    configOf(match),
    requirePosition(tabletop, match),
    sent.seat,
    requireMove(tabletop, match, sent),
  );
}

/** The throws for a move, or null if the card now asks for them. */
export async function collectThrows(match: Match, sent: SentMove): Promise<number[][] | null> {
  const state = stateOf(match.id);
  if (usesDiceDevice() || rollingOf(match, sent).next().done) {
    state.isAwaitingDice = true;
    return askForThrows(rollingOf(match, sent)).finally(() => (state.isAwaitingDice = false));
  }
  state.typing = { sent, text: "" };
  redraw("local", match.id);
  return null;
}

/** Null unless this seat's owner is typing dice for a move that can still be made. */
export function facesQuestion(match: Match, seat: number): Question | null {
  const { typing } = stateOf(match.id);
  const next = typing?.sent.seat === seat && orNull(() => rollingOf(match, typing.sent).next());
  if (!typing || !next || next.done) return null;
  const config = configOf(match);
  const cost = costOf(
    config.game.modifiers(config, requirePosition(tabletop, match), seat, typing.sent.move),
  );
  return {
    question: tCount("ask.faces", next.value),
    stake: t(config.game.explodes(config, seat) ? "stake.explodingFaces" : "stake.faces"),
    warning: typing.fault,
    controls: {
      inputs: [
        {
          field: "faces",
          label: t("prompt.faces"),
          value: typing.text,
          maxLength: MAX_TYPED,
          enter: "useFaces",
        },
      ],
    },
    buttons: [
      {
        action: "useFaces",
        label: t("button.useFaces"),
        detail: spendsText(amountsText(cost)),
        primary: true,
      },
      { action: "stopTyping", label: t("button.back"), detail: t("prompt.back") },
    ],
  };
}

/** The move with the dice that were typed. Null if they are wrong, which the card then says. */
export async function typedMove(match: Match): Promise<SentMove | null> {
  const { typing } = stateOf(match.id);
  if (!typing) return null;
  const { sent, text } = typing;
  const config = configOf(match);
  const rolling = rollingOf(match, sent);
  let next = rolling.next();
  const count = next.done ? 0 : next.value;
  const throws = orRefusal(() => parseFaces(text, count, config.game.explodes(config, sent.seat)));
  typing.fault = throws instanceof Refusal ? refusalText(throws) : undefined;
  redraw("local", match.id);
  if (throws instanceof Refusal) return null;
  for (let nth = 0; !next.done; nth++) {
    // A roll-off that follows from the move is nobody's own roll.
    throws[nth] ??= await rollD10s(next.value);
    next = rolling.next(at(throws, nth));
  }
  return { ...sent, throws };
}
