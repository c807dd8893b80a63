import { at } from "../../engine/at.ts";
import { gamesIn, type Tally } from "../../engine/training/tally.ts";
import type { Match } from "../schemas/match.ts";
import { paragraphs } from "../stored-html.ts";
import { listText, t, tCount } from "../text.ts";

export function titleOf({ game: played, downtime }: Match): string {
  const name = t(`game.${played}.name`);
  return downtime ? t("downtime.title", { game: name }) : name;
}

export function namesOf({ seats }: Match): string {
  const names = seats.map(({ name }) => name);
  return names.length === 2 ? t("card.versus", { a: at(names, 0), b: at(names, 1) }) : listText(names);
}

/** How a match stands, in a sentence that gives no secret away. */
export function verdictOf({ stage, position, seats, downtime, calledOffBy }: Match): string {
  if (calledOffBy) return t("stage.calledOff", { name: calledOffBy });
  if (stage === "challenge" || stage === "cancelled") return t(`stage.${stage}`);
  if (downtime) return tCount("downtime.played", downtime.games, { played: downtime.played });
  if (!position?.result) return t("stage.playing");
  const { ending, winner, how } = position.result;
  const name = at(seats, winner ?? 0).name;
  if (ending === "embarrassment") return t("result.embarrassment");
  if (ending === "loss") return t(how === "resignation" ? "result.gaveUp" : "result.lost", { name });
  if (ending === "draw") return t(how === "adjournment" ? "result.adjourned" : "result.draw");
  if (how === "adjournment" || how === "tie" || (seats.length > 2 && how !== "banked"))
    return t("result.win.lastIn", { name });
  return t(`result.win.${how === "embarrassment" ? "lastIn" : how}`, { name });
}

export function tallyText(tally: Tally): string {
  const columns = ["wins", "losses", "draws", "embarrassments"] as const;
  const parts = columns
    .filter((column) => tally[column] > 0)
    .map((column) => tCount(`tally.${column}`, tally[column]));
  return gamesIn(tally) > 0 ? listText(parts) : t("tally.none");
}

/** The card's stored content, which is all that shows with the module off. */
export function summaryOf(match: Match): string {
  const { position, seats, downtime } = match;
  const scores = seats.flatMap(({ name }, seat) => {
    if (downtime?.played) return t("card.line", { name, text: tallyText(at(downtime.tallies, seat)) });
    if (position?.kind !== "duel") return [];
    return t("card.line", { name, text: tCount("card.points", at(position.points, seat)) });
  });
  return paragraphs(titleOf(match), namesOf(match), verdictOf(match), ...scores);
}
