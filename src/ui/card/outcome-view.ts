// What a card says around its game: how it ended, and who backed whom.

import { at, fromKeys } from "../../core/lists.ts";
import { outcomeOf } from "../../core/position.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { isAllowed } from "../../referee/queries.ts";
import { isTimedInWeeks, type Match, MAX_LINE } from "../../storage/match.ts";
import { minutesText, t, tCount } from "../../text/localize.ts";
import { verdictOf, wagerText } from "../../text/match.ts";
import { amountsText } from "../../text/modifiers.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView } from "../games/presenter.ts";
import { isFoldOpen } from "../kit/card-state.ts";
import { observesSeat, ownedSeats } from "../kit/viewer.ts";
import type { ButtonView } from "../kit/views.ts";
import { wagerOf } from "./commands.ts";
import { trainingView } from "./training.ts";

export interface EndingView {
  verdict: string;
  reason: string;
  embarrassing: boolean;
  /** What was spent, and the hours that were earned. */
  notes: string[];
}

/** More lines of training than this would fill the sidebar, and are left to More. */
const TRAINING_LINES_SHOWN = 2;

export function endingView(match: Match, view: GameView | null, isVerified: boolean): EndingView {
  const isFinished = match.stage === "finished";
  const trained =
    isFinished && match.settled && isVerified && !isTimedInWeeks(match) ? ownedSeats(match) : [];
  const training = trained.flatMap((seat) => trainingView(match, seat)?.text ?? []);
  const clock =
    !isFinished && match.minutesAdvanced > 0
      ? [t("status.clockKept", { time: minutesText(match.minutesAdvanced) })]
      : [];
  return {
    verdict: verdictOf(match),
    reason: isFinished && view ? presenterOf(match.game).reason(view) : "",
    embarrassing: match.position?.result?.ending === "embarrassment",
    notes: [...clock, ...spendingTexts(match), ...(training.length > TRAINING_LINES_SHOWN ? [] : training)],
  };
}

/** What each player spent in a finished game, for those who may see their sheet. */
function spendingTexts({ stage, seats, position, game: gameId }: Match): string[] {
  if (stage !== "finished" || !position) return [];
  return seats.flatMap((seat, index) => {
    const { spent } = at(position.wallets, index);
    const amounts = amountsText(spent);
    if (!amounts || !observesSeat(seat)) return [];
    const owed = getGame(gameId).resources.flatMap(({ id, setting }) =>
      setting && spent[id] && !seat.deductedFromSheet.includes(id) ? id : [],
    );
    const bill = t("bill.spent", { name: seat.name, amounts });
    if (!seat.actor || owed.length === 0) return bill;
    return t("bill.notTaken", { bill, amounts: amountsText(fromKeys(owed, (id) => spent[id] ?? 0)) });
  });
}

export interface BackingView {
  open: boolean;
  /** The label of its fold. */
  label: string;
  backers: { seat: number; text: string; outcome: string | null; isRight: boolean }[];
  /** For an onlooker, while backing is open. */
  offer: { wager: string; max: number; buttons: ButtonView[] } | null;
}

export function backingView(match: Match, takesClicks: boolean): BackingView | null {
  const { position } = match;
  const result = match.stage === "finished" && position ? position.result : null;
  const backers = (match.stage === "cancelled" ? [] : match.backers).map((backer) => {
    const { seat } = backer;
    const isRight = result?.winner === seat;
    return {
      seat,
      text: wagerText(backer, at(match.seats, seat).name, result !== null),
      outcome:
        result &&
        position &&
        (outcomeOf(position, seat) === "draw"
          ? t("outcome.draw")
          : t(isRight ? "backing.right" : "backing.wrong")),
      isRight,
    };
  });
  const seats = match.seats.flatMap(({ name }, seat) =>
    takesClicks && isAllowed(tabletop, "back", match, seat)
      ? { action: "back", seat, label: t("backing.back", { name }) }
      : [],
  );
  if (seats.length + backers.length === 0) return null;
  const offer = { wager: wagerOf(match), max: MAX_LINE.wager, buttons: seats };
  return {
    open: isFoldOpen(match.id, "backing"),
    label: backers.length > 0 ? tCount("backing.backers", backers.length) : t("backing.offer"),
    backers: backers.toSorted((a, b) => Number(b.isRight) - Number(a.isRight)),
    offer: seats.length > 0 ? offer : null,
  };
}
