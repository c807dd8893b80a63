// A match in words, for its card and for what is stored as the card's content.

import { at } from "../core/lists.ts";
import { getGame } from "../games/index.ts";
import { gamesIn, type Tally } from "../records/tally.ts";
import type { Match } from "../storage/match.ts";
import { findText, gameName, listText, t, tCount } from "./localize.ts";
import { paragraphs } from "./stored-html.ts";

export function titleOf({ game: gameId, downtime }: Match): string {
  return downtime ? t("downtime.title", { game: gameName(gameId) }) : gameName(gameId);
}

/** The game's own title, if it was given one. */
export function headlineOf(match: Match): string {
  return match.title || titleOf(match);
}

export function stakesText({ stakes }: Match): string {
  return stakes && t("card.stakes", { stakes });
}

export function namesOf({ seats }: Match): string {
  const names = seats.map(({ name }) => name);
  return names.length === 2 ? t("card.versus", { a: at(names, 0), b: at(names, 1) }) : listText(names);
}

/** How a match stands, in a sentence that gives no secret away. */
export function verdictOf({ stage, position, seats, downtime, calledOffBy }: Match): string {
  if (calledOffBy) return t("stage.calledOff", { name: calledOffBy });
  if (stage === "challenge" || stage === "cancelled") return t(`stage.${stage}`);
  if (downtime) return tCount("downtime.played", downtime.games, { played: downtime.gamesPlayed });
  if (!position?.result) return t("stage.playing");

  const { ending, winner, how } = position.result;
  const name = at(seats, winner ?? 0).name;
  if (ending === "embarrassment") return t("result.embarrassment");
  if (ending === "loss") return t(how === "resignation" ? "result.gaveUp" : "result.lost", { name });
  if (ending === "draw") return findText("result.drawn", how) ?? t("result.draw");
  const isOnPoints = how === "limit" || how === "called";
  return (
    ((seats.length <= 2 || isOnPoints) && findText("result.win", how, { name })) ||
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
