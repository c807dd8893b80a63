import { stakesText, verdictOf } from "../../foundry/match-text.ts";
import { minutesText, t } from "../../foundry/text.ts";
import type { Match } from "../../storage/match.ts";
import { isPanelOpen } from "../panels.ts";
import { spendingTexts } from "./spending-view.ts";
import { type SwingView, swingView } from "./swing-view.ts";
import { type TrainingView, trainingView } from "./training-view.ts";
import { ownedSeats, seesOdds } from "./viewer.ts";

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
