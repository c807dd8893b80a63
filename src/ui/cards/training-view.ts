import { at } from "../../engine/at.ts";
import type { Game } from "../../engine/stats.ts";
import { type Award, type Pupil, targetFor } from "../../engine/training/award.ts";
import { type Ratings, type Target, targetsOf, whyClosed } from "../../engine/training/hours.ts";
import { withoutEntry } from "../../engine/training/record.ts";
import { actorAt } from "../../table/actors/players.ts";
import { chosenTarget, recordOf } from "../../table/actors/records.ts";
import { gamesEarned } from "../../table/match/settle.ts";
import { orNull } from "../../table/refusal.ts";
import type { Match } from "../../table/schemas/match.ts";
import { trainingRules } from "../../table/settings.ts";
import { listText, numberText, t } from "../../table/text.ts";
import type { Option } from "../controls.ts";

export interface TargetPicker {
  options: Option[];
  /** Why there is nothing to pick, if every target is closed. */
  closed: string;
}

export function awardText({ target, tutored, untutored }: Award): string {
  const data = { hours: numberText(tutored + untutored), target: t(`target.${target}`) };
  return t(tutored ? "training.tutored" : "training.untutored", data);
}

/** Where an actor's hours go. `without` leaves a game's own hours out, as when they are to be moved. */
export function targetPicker(
  actor: Actor,
  played: Game,
  ratings: Ratings,
  without = "",
  current?: Target,
): TargetPicker | null {
  if (played === "go") return null;
  return orNull(() => {
    const pupil: Pupil = {
      training: withoutEntry(recordOf(actor), without).training,
      ratings,
      rules: trainingRules(),
    };
    const chosen = current ?? targetFor(played, pupil, chosenTarget(actor, played));
    const options = targetsOf(played).map((value): Option => {
      const why = whyClosed(value, pupil.training[value], ratings[value], pupil.rules);
      const target = t(`target.${value}`);
      return {
        value,
        label: why ? t(`closed.${why}`, { target }) : target,
        selected: value === chosen,
        disabled: why !== null,
      };
    });
    const reasons = options.map(({ label }) => label).join("; ");
    return { options, closed: chosen ? "" : t("training.closed", { reasons }) };
  });
}

/** What a seat's owner is told of its training: where the hours will go, or where they went. */
export function trainingView(match: Match, seat: number): object | null {
  const { name, actor: uuid, stats, hours, accepted } = at(match.seats, seat);
  const actor = actorAt(uuid);
  if (match.game === "go" || !actor || !accepted) return null;
  const picker = targetPicker(actor, match.game, stats, match.id, hours[0]?.target);
  const label = t("training.pick", { name });
  if (match.stage !== "finished")
    return { seat, label, text: picker?.closed, options: !picker?.closed && picker?.options };
  if (hours.length > 0)
    return {
      seat,
      label,
      text: t("card.line", { name, text: listText(hours.map(awardText)) }),
      options: picker?.options,
    };
  const why = gamesEarned(match, seat) === 0 ? t("training.unearned") : picker?.closed || t("training.none");
  return { seat, text: t("card.line", { name, text: why }) };
}
