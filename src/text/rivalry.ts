import { at } from "../core/lists.ts";
import type { Rivalry } from "../referee/visible.ts";
import { shortName } from "../storage/identity.ts";
import type { Match } from "../storage/match.ts";
import { t } from "./localize.ts";

/** The score between two players, and their last stakes unless those are at stake again. */
export function rivalryText({ seats, stakes }: Match, { wins, lastStakes }: Rivalry): string {
  const [high, low] = [Math.max(...wins), Math.min(...wins)];
  const { name } = at(seats, wins.indexOf(high));
  const score = t(high > low ? "rivals.lead" : "rivals.level", { name, high, low });
  if (!lastStakes || lastStakes === stakes) return score;
  return `${score} ${t("rivals.stakes", { stakes: shortName(lastStakes) })}`;
}
