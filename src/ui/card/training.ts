// What a card says of hours and downtime.

import { at } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { save } from "../../foundry/saves.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame, type Target } from "../../games/index.ts";
import { targetFor } from "../../records/award.ts";
import { GAMES_A_WEEK } from "../../records/hours.ts";
import { addTally, NO_GAMES, reversed } from "../../records/tally.ts";
import {
  downtimeMinutes,
  findActor,
  gamesEarned,
  hasPlayerOwner,
  hoursOf,
  minutesPlayed,
  playersOf,
  ratingsAt,
  readChosenTarget,
  readTrainee,
  requireMatch,
} from "../../referee/queries.ts";
import { type Downtime, gameAt, isOpen, isTimedInWeeks, type Match } from "../../storage/match.ts";
import { daysText, findText, gameName, listText, minutesText, t, tCount } from "../../text/localize.ts";
import { tallyText } from "../../text/match.ts";
import { askToMoveHours, awardText, targetPicker, unplacedText } from "../forms/hours.ts";
import { sendFromCard } from "../kit/card-state.ts";
import { redraw } from "../kit/redraw.ts";
import { observesSeat } from "../kit/viewer.ts";
import type { OptionView } from "../kit/views.ts";

export interface TrainingView {
  seat: number;
  text: string;
  label?: string;
  options?: OptionView[];
}

/** Where a player's character's hours will go, or where they went. An NPC's are kept, but shown only in its record. */
export function trainingView(match: Match, seat: number): TrainingView | null {
  const { name, actor: uuid, accepted } = at(match.seats, seat);
  const actor = findActor(tabletop, uuid);
  if (!getGame(match.game).trains || !actor || !accepted || !hasPlayerOwner(tabletop, actor)) return null;
  const hours = hoursOf(tabletop, match, seat);
  // A row of downtime keeps the target that it was asked for with, until its hours are there to be moved.
  if (match.stage !== "finished" && match.downtime?.rows[seat]?.target) return null;
  const picker = targetPicker(
    actor,
    gameAt(match, seat),
    ratingsAt(at(match.seats, seat)),
    match.id,
    hours[0]?.target,
  );
  const label = t("training.pick", { name });
  if (match.stage !== "finished")
    return picker?.closed
      ? { seat, text: picker.closed }
      : { seat, label, text: "", options: picker?.options };
  const unplaced = unplacedText(gamesEarned(match, seat), hours);
  if (hours.length > 0)
    return {
      seat,
      label,
      text: t("card.line", {
        name,
        text: listText([...hours.map((award) => awardText(award)), unplaced].filter(Boolean)),
      }),
      options: picker?.options,
    };
  const why = gamesEarned(match, seat) === 0 ? t("training.unearned") : picker?.closed || t("training.none");
  return {
    seat,
    text: t("card.line", { name, text: match.downtime && unplaced ? `${unplaced} · ${why}` : why }),
  };
}

/** A seat's line on a card of downtime: what it is to train, and then what came of that. */
export function downtimeRole(match: Match, { rows, tallies }: Downtime, seat: number): string {
  const { game: gameId, partner, target: asked, isTrainee } = at(rows, seat);
  if (!isTrainee) return t("downtime.tutor");
  if (match.stage !== "challenge" && !isTimedInWeeks(match)) return tallyText(at(tallies, seat));
  const player = at(match.seats, seat);
  const actor = observesSeat(player) ? findActor(tabletop, player.actor) : null;
  const pupil = actor && hasPlayerOwner(tabletop, actor) ? actor : null;
  if (pupil && match.settled)
    return (
      hoursOf(tabletop, match, seat)
        .map((award) => awardText(award, "brief"))
        .join("; ") || t("training.none")
    );
  const target =
    pupil &&
    (asked ?? orNull(() => targetFor(gameId, readTrainee(tabletop, pupil), readChosenTarget(pupil, gameId))));
  const what = (target && findText("target", target)) || gameName(gameId);
  const isNamed = partner !== null && isTimedInWeeks(match) && isOpen(match);
  return isNamed ? t("downtime.with", { what, name: at(match.seats, partner).name }) : what;
}

/** How finished downtime went for a trainee, or for a tutor against all their pupils. */
export function downtimeNotes(match: Match, seat: number): string[] {
  const { downtime, stage } = match;
  if (!downtime || stage !== "finished" || !isTimedInWeeks(match)) return [];
  const { rows, tallies } = downtime;
  if (at(rows, seat).isTrainee) return [tallyText(at(tallies, seat))];
  const pupils = tallies
    .filter((_, each) => at(rows, each).partner === seat)
    .reduce((a, b) => addTally(a, b), NO_GAMES);
  return [tallyText(reversed(pupils))];
}

/** Whether a seat has a line on its card. A tutor has one if they are a player's character, are being asked, or are a player's guest whose stats the GM should see. */
export function isSeatListed({ downtime, stage, seats }: Match, seat: number): boolean {
  const { accepted, actor } = at(seats, seat);
  if (downtime?.rows[seat]?.isTrainee !== false) return true;
  if (stage === "finished") return playersOf(tabletop, { ...at(seats, seat), user: null }).length > 0;
  return stage === "challenge" && !accepted && (downtime.approved || !actor);
}

/** How long downtime is to last or, if it is counted in games, how long it has. */
export function downtimeLengthText(match: Match, { length, games, gamesPlayed, pace }: Downtime): string {
  if (length === "games") return gamesPlayed > 0 ? minutesText(minutesPlayed(match)) : "";
  if (!isOpen(match)) return "";
  const time = games > 0 ? daysText(downtimeMinutes(games, pace), pace) : t("downtime.untilDot");
  return pace.gamesPerWeek === GAMES_A_WEEK ? time : tCount("downtime.atPace", pace.gamesPerWeek, { time });
}

export async function chooseTarget(card: string, seat: number, target: Target): Promise<void> {
  const match = requireMatch(tabletop, card);
  const actor = findActor(tabletop, at(match.seats, seat).actor);
  if (!actor) throw new Refusal("no-actor");
  if (match.stage !== "finished") return save.target(actor, gameAt(match, seat), target);
  try {
    const request = await askToMoveHours(actor, card, target);
    if (request) await sendFromCard(card, request);
  } finally {
    // A move that wasn't made must not stay picked.
    redraw("local", card);
  }
}
