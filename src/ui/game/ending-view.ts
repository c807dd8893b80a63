import { at, fromKeys } from "../../core/lists.ts";
import { getGame } from "../../games/index.ts";
import { isSeason, type Match } from "../../storage/match.ts";
import { minutesText, t } from "../../text/localize.ts";
import { verdictOf } from "../../text/match.ts";
import { amountsText } from "../../text/modifiers.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView } from "../games/presenter.ts";
import { observesSeat, ownedSeats } from "../kit/viewer.ts";
import { trainingView } from "./training-view.ts";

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
  const trained = isFinished && match.settled && isVerified && !isSeason(match) ? ownedSeats(match) : [];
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
