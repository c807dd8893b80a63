// An actor's hours, wherever they are shown: where they go, moving them, and claiming a dot.

import { orNull, Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { targetsOf } from "../../games/catalogue.ts";
import { type GameId, getGame, type Target } from "../../games/index.ts";
import { type Award, hoursIn, targetFor, type Trainee } from "../../records/award.ts";
import { findClaim } from "../../records/claims.ts";
import { HOURS_A_GAME, type Ratings, whyClosed } from "../../records/hours.ts";
import { withoutEntry } from "../../records/record.ts";
import {
  type ActorDoc,
  nameOf,
  planMove,
  readChosenTarget,
  readRecord,
  readTrainee,
  type RefereeRequest,
} from "../../referee/queries.ts";
import { findText, numberText, t, tCount } from "../../text/localize.ts";
import { askToConfirm } from "../kit/open.ts";
import type { OptionView } from "../kit/views.ts";

export async function askToClaim(actor: ActorDoc, target: Target): Promise<void> {
  const trainee = readTrainee(tabletop, actor);
  const claim = findClaim(target, trainee);
  if (!claim) throw new Refusal("cannot-claim", { name: nameOf(tabletop, actor), target });
  const held = trainee.training[target];
  const question = t("record.claimQuestion", {
    name: nameOf(tabletop, actor),
    target: t(`target.${target}`),
    dot: claim.rating + 1,
    tutored: numberText(claim.tutored),
    untutored: numberText(claim.untutored),
    tutoredLeft: numberText(held.tutored - claim.tutored),
    untutoredLeft: numberText(held.untutored - claim.untutored),
  });
  if (await askToConfirm(t("record.claimTarget", { target: t(`target.${target}`) }), question))
    await askReferee({ type: "claim", actor: actor.uuid, target, shown: claim });
}

/** The request that moves a line's hours, or null if some would be lost and the user won't have that. */
export async function askToMoveHours(
  actor: ActorDoc,
  entry: string,
  target: Target,
): Promise<RefereeRequest | null> {
  const { lost } = planMove(tabletop, actor, entry, target);
  const question = tCount("record.moveQuestion", lost, { target: t(`target.${target}`) });
  if (lost > 0 && !(await askToConfirm(t("record.move"), question))) return null;
  return { type: "retarget", actor: actor.uuid, entry, target, mayLose: lost };
}

export interface TargetPicker {
  options: OptionView[];
  /** Why there is nothing to pick, if every target is closed. */
  closed: string;
}

export function awardText({ target, tutored, untutored }: Award, wording: "full" | "brief" = "full"): string {
  const data = {
    hours: numberText(tutored + untutored),
    tutored: numberText(tutored),
    target: findText("target", target) ?? target,
  };
  return t(`award.${wording}.${!tutored ? "untutored" : untutored ? "partly" : "tutored"}`, data);
}

/** The hours of so many games that no target could take. Empty if there are none. */
export function unplacedText(games: number, awards: Award[]): string {
  const hours = games * HOURS_A_GAME - hoursIn(awards);
  return hours > 0 ? tCount("training.unplaced", hours) : "";
}

/** Where an actor's hours go. `without` leaves a game's own hours out, as when they are to be moved. */
export function targetPicker(
  actor: ActorDoc,
  gameId: GameId,
  ratings: Ratings,
  without = "",
  current?: Target,
): TargetPicker | null {
  if (!getGame(gameId).trains) return null;
  return orNull(() => {
    const { training } = withoutEntry(readRecord(tabletop, actor), without);
    const trainee: Trainee = { ...readTrainee(tabletop, actor), training, ratings };
    const chosen = current ?? targetFor(gameId, trainee, readChosenTarget(actor, gameId));
    const options = targetsOf(gameId).map((value): OptionView => {
      const why = whyClosed(value, training[value], ratings[value], trainee.rules);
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
