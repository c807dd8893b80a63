import { at, fromKeys } from "../../core/lists.ts";
import { getGame } from "../../games/index.ts";
import type { Match } from "../../storage/match.ts";
import { minutesText, t } from "../../text/localize.ts";
import { stakesText, verdictOf } from "../../text/match.ts";
import { amountsText } from "../../text/modifiers.ts";
import { isPanelOpen } from "../kit/panels.ts";
import { observesSeat, ownedSeats, seesOdds } from "../kit/viewer.ts";
import { type SwingView, swingView } from "./swing-view.ts";
import { type TrainingView, trainingView } from "./training-view.ts";

export interface EndingView {
  verdict: string;
  /** The title and the stakes, again. */
  terms: string[];
  embarrassing: boolean;
  spending: string[];
  swing: SwingView | null;
  training: TrainingView[];
  trainingFold: { open: boolean } | null;
}

/** A GM owns every seat, and more lines of training than this would fill the sidebar. */
const TRAINING_LINES_SHOWN = 2;

export function endingView(match: Match, isVerified: boolean): EndingView {
  const isFinished = match.stage === "finished";
  const trained = isFinished && match.settled && isVerified ? ownedSeats(match) : [];
  const trainingFold =
    trained.length > TRAINING_LINES_SHOWN ? { open: isPanelOpen(match.id, "training") } : null;
  return {
    verdict: verdictOf(match),
    terms: isFinished
      ? [match.title, stakesText(match)].filter(Boolean)
      : match.minutesAdvanced > 0
        ? [t("status.clockKept", { time: minutesText(match.minutesAdvanced) })]
        : [],
    embarrassing: match.position?.result?.ending === "embarrassment",
    spending: spendingTexts(match),
    swing: isFinished && match.swing && seesOdds(match.game, true) ? swingView(match, match.swing) : null,
    training: trainingFold?.open === false ? [] : trained.flatMap((seat) => trainingView(match, seat) ?? []),
    trainingFold,
  };
}

/** What each player spent in a finished game, for those who may see their sheet. */
export function spendingTexts({ stage, seats, position, game: gameId }: Match): string[] {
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
