// The odds in the set-up dialog.

import { tryOr } from "../../core/data.ts";
import { at } from "../../core/lists.ts";
import { QUICK, reliableOdds } from "../../core/odds/odds.ts";
import { getGame } from "../../games/index.ts";
import { createConfig, type Setup } from "../../games/setup.ts";
import { minutesText, t } from "../../text/localize.ts";
import { roundShares, sharesText } from "../../text/shares.ts";
import { presenterOf } from "../games/index.ts";

/**
 * More work than a card's estimate, since a GM tunes an opponent by these odds, but too little to make typing
 * stutter.
 */
const EFFORT = { games: QUICK.games * 2.5, rounds: QUICK.rounds * 1.25 };

export interface SetupOddsView {
  shares: { seat: number | "none"; name: string; text: string; width: number }[];
  length: string;
  method: string;
  /** What the players could add, which isn't counted. */
  omitted: string;
}

let last: { key: string; view: SetupOddsView | null } | undefined;

/** Each side's chances and the expected length. Null while a seat lacks its stats, or with no good estimate. */
export function setupOdds(setup: Setup, names: string[]): SetupOddsView | null {
  const key = JSON.stringify([setup, names]);
  if (last?.key !== key) last = { key, view: tryOr(() => viewOf(setup, names), null) };
  return last.view;
}

function viewOf(setup: Setup, names: string[]): SetupOddsView | null {
  const config = createConfig(setup);
  const odds = reliableOdds(config, null, EFFORT);
  if (!odds) return null;
  const { win, draw, embarrassment, rounds, exact } = odds;
  // Only a game for one can be lost with nobody winning it.
  const loss = 1 - win.reduce((sum, chance) => sum + chance, draw + embarrassment);
  const outcomes = [
    ...win.map((chance, seat) => ({ seat, name: at(names, seat), chance })),
    { seat: "none" as const, name: t("outcome.draw"), chance: draw },
    { seat: "none" as const, name: t("outcome.embarrassment"), chance: embarrassment },
    { seat: "none" as const, name: t("outcome.loss"), chance: Math.max(0, loss) },
  ];
  const chances = outcomes.map(({ chance }) => chance);
  const percentages = roundShares(chances);
  const texts = sharesText(chances);
  const time = minutesText(Math.round(rounds * getGame(setup.game).minutesPerRound));
  return {
    shares: outcomes
      .map(({ seat, name, chance }, index) => ({
        seat,
        name,
        text: at(texts, index),
        width: Math.round(chance * 1000) / 10,
      }))
      .filter(({ seat }, index) => seat !== "none" || at(percentages, index) > 0),
    length: presenterOf(setup.game).lengthText(Math.round(rounds), time),
    method: t(exact ? "odds.exact" : "odds.estimate"),
    omitted: presenterOf(setup.game).oddsOmit(config),
  };
}
