import { oddsFrom, QUICK } from "../../engine/odds/odds.ts";
import { minutesOf } from "../../engine/outcome.ts";
import { type Setup, termsOf } from "../../engine/setup.ts";
import { attempt } from "../../sheets/data.ts";
import { minutesText, percentText, t } from "../../table/text.ts";

/** More than a card's, since a GM tunes an opponent by these, and still too short to make typing stutter. */
const EFFORT = { games: QUICK.games * 2.5, rounds: QUICK.rounds * 2 };

let last: { key: string; view: object | null } | undefined;

/** Each side's chances and the expected length. Null while a seat lacks its stats. */
export function setupOdds(setup: Setup, names: string[]): object | null {
  const key = JSON.stringify([setup, names]);
  if (last?.key !== key) last = { key, view: attempt(() => viewOf(setup, names), null) };
  return last.view;
}

function viewOf(setup: Setup, names: string[]): object {
  const { win, draw, embarrassment, rounds, exact } = oddsFrom(termsOf(setup), null, EFFORT);
  const shares = [
    ...win.map((chance, seat) => ({ seat, name: names[seat], chance })),
    ...[
      { name: t("outcome.draw"), chance: draw },
      { name: t("outcome.embarrassment"), chance: embarrassment },
    ]
      .filter(({ chance }) => chance >= 0.005)
      .map((each) => ({ ...each, seat: "none" })),
  ];
  const length = { rounds: Math.round(rounds), time: minutesText(Math.round(minutesOf(setup.game, rounds))) };
  return {
    shares: shares.map((each) => ({
      ...each,
      text: percentText(each.chance),
      width: Math.round(each.chance * 1000) / 10,
    })),
    length: t(setup.game === "go" ? "odds.lengthGo" : "odds.length", length),
    method: t(exact ? "odds.exact" : "odds.estimate"),
  };
}
