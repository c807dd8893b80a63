import type { GameEvent } from "../../../core/events.ts";
import { at } from "../../../core/lists.ts";
import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import type { FrogTypes } from "../../../games/spirit-frog/rules.ts";
import { t, tCount } from "../../../text/localize.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import { stuntLines } from "../exalted/highlights.ts";
import { unusualRollText } from "../exalted/roll.ts";
import { phraseFor } from "../narration.ts";
import type { GameView } from "../presenter.ts";

/** Each of its few rounds, as the log tells it. */
export function frogHighlights({ match }: GameView<FrogTypes>, events: GameEvent[]): GameHighlight[] {
  const names = { name: at(match.seats, 0).name };
  const rolls = events.filter(isExaltedRoll).filter(({ reroll }) => reroll !== "worse");
  const rounds = rolls
    .filter(({ round }, index) => rolls[index + 1]?.round !== round)
    .map((roll): GameHighlight => {
      const index = events.indexOf(roll);
      const plain = { ...roll, line: undefined, reroll: undefined };
      const text = unusualRollText(plain, names) ?? t(`say.meditation.made.${phraseFor(roll.round)}`, names);
      return { at: index, text, rank: 2 };
    });
  const banks = (events as FrogTypes["event"][]).flatMap((event, index): GameHighlight[] =>
    event.type === "bank" ? [{ at: index, text: tCount("say.bank", event.successes, names), rank: 2 }] : [],
  );
  return [...rounds, ...banks, ...stuntLines(match, events)];
}
