// A match in words, for its card and for what is stored as the card's content.

import { at } from "../core/lists.ts";
import { getGame } from "../games/index.ts";
import { gamesIn, type Tally } from "../records/tally.ts";
import { minutesPlayed } from "../referee/match/match.ts";
import type { Rivalry } from "../referee/visible.ts";
import { shortName } from "../storage/identity.ts";
import { isTimedInWeeks, type Match, type Seat, type Wager } from "../storage/match.ts";
import { daysText, findText, gameName, listText, minutesText, t, tCount } from "./localize.ts";
import { paragraphs } from "./stored-html.ts";

export function titleOf(match: Match): string {
  if (isTimedInWeeks(match)) return t("downtime.window");
  return match.downtime ? t("downtime.title", { game: gameName(match.game) }) : gameName(match.game);
}

/** The game's own title, if it was given one. */
export function headlineOf(match: Match): string {
  return match.title || titleOf(match);
}

export function stakesText({ stakes }: Match): string {
  return stakes && t("card.stakes", { stakes });
}

/** Some of a match's story time. */
export function storyTimeText(match: Match, minutes: number): string {
  return match.downtime && isTimedInWeeks(match)
    ? daysText(minutes, match.downtime.pace)
    : minutesText(minutes);
}

/** In downtime, those who are there only as tutors or partners. */
function tutorsOf({ seats, downtime }: Match): Seat[] {
  return seats.filter((_, seat) => downtime?.rows[seat]?.isTrainee === false);
}

function downtimeVerdict(match: Match): string {
  const time = storyTimeText(match, minutesPlayed(match));
  const names = tutorsOf(match).map(({ name }) => name);
  // More names than two would crowd the card.
  const rows = match.downtime?.rows ?? [];
  const taughtAll = rows.every(
    ({ isTrainee, partner }) => !isTrainee || rows[partner ?? -1]?.isTrainee === false,
  );
  const hasNames = taughtAll && (names.length === 1 || names.length === 2);
  return t(hasNames ? "downtime.trainedWith" : "downtime.trained", { time, names: listText(names) });
}

export function namesOf(match: Match): string {
  const names = match.seats.filter((seat) => !tutorsOf(match).includes(seat)).map(({ name }) => name);
  return names.length === 2 && !isTimedInWeeks(match)
    ? t("card.versus", { a: at(names, 0), b: at(names, 1) })
    : listText(names);
}

/** How a match stands, in a sentence that gives no secret away. */
export function verdictOf(match: Match): string {
  const { stage, position, seats, downtime, calledOffBy } = match;
  if (calledOffBy) return t("stage.calledOff", { name: calledOffBy });
  if (stage === "challenge" || stage === "cancelled") return t(`stage.${stage}`);
  if (isTimedInWeeks(match) && stage === "finished") return downtimeVerdict(match);
  if (downtime) return tCount("downtime.played", downtime.games, { played: downtime.gamesPlayed });
  if (!position?.result) return t("stage.playing");

  const { ending, winner, how, margin } = position.result;
  const name = at(seats, winner ?? 0).name;
  if (ending === "embarrassment") return t("result.embarrassment");
  if (ending === "loss") return t(how === "resignation" ? "result.gaveUp" : "result.lost", { name });
  if (ending === "draw") return findText("result.drawn", how) ?? t("result.draw");
  const isOnPoints = how === "limit" || how === "called";
  return (
    ((seats.length <= 2 || isOnPoints) && findText("result.win", margin ?? how, { name })) ||
    t("result.win.lastIn", { name })
  );
}

export function tallyText(tally: Tally): string {
  const columns = ["wins", "losses", "draws", "embarrassments"] as const;
  const parts = columns
    .filter((column) => tally[column] > 0)
    .map((column) => tCount(`tally.${column}`, tally[column]));
  return gamesIn(tally) > 0 ? listText(parts) : t("tally.none");
}

/** The card's stored content, which is all that shows with the module off. */
export function describeMatch(match: Match): string {
  const { position, seats, downtime } = match;
  const scores = seats.flatMap(({ name }, seat) => {
    if (downtime?.gamesPlayed) return t("card.line", { name, text: tallyText(at(downtime.tallies, seat)) });
    const score = position && getGame(match.game).score(position, seat);
    return score ? t("card.line", { name, text: tCount("card.points", score.points) }) : [];
  });
  const lines = [match.title, namesOf(match), verdictOf(match), stakesText(match), ...scores];
  return paragraphs(titleOf(match), ...lines.filter(Boolean));
}

export function describeEnding(match: Match): string {
  return paragraphs(headlineOf(match), ...[verdictOf(match), stakesText(match)].filter(Boolean));
}

/** The score between two players, and their last stakes unless those are at stake again. */
export function rivalryText({ seats, stakes }: Match, { wins, lastStakes }: Rivalry): string {
  const high = Math.max(...wins);
  const low = Math.min(...wins);
  const { name } = at(seats, wins.indexOf(high));
  const score = t(high > low ? "rivals.lead" : "rivals.level", { name, high, low });
  if (!lastStakes || lastStakes === stakes) return score;
  return `${score} ${t("rivals.stakes", { stakes: shortName(lastStakes) })}`;
}

export function wagerText({ name, wager }: Wager, player: string, isOver: boolean): string {
  return t(`backing.${isOver ? "backed" : "backs"}${wager ? "With" : ""}`, { name, player, wager });
}
