// How Spirit Frog is shown.

import type { GameEvent } from "../../../core/events.ts";
import { at } from "../../../core/lists.ts";
import { chanceToReach } from "../../../core/odds/pool-chances.ts";
import { startOf } from "../../../core/play.ts";
import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import { dueFrogRoll, FROG, type FrogTypes } from "../../../games/spirit-frog/rules.ts";
import { percentText, t, tCount } from "../../../text/localize.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import { type ExaltedAction, exaltedButtonMoves } from "../exalted/move.ts";
import { exaltedQuestion } from "../exalted/prompt.ts";
import {
  briefRollText,
  exaltedPresenter,
  exaltedRollView,
  peripheralNotes,
  poolView,
  stuntLines,
  unusualRollText,
} from "../exalted/roll.ts";
import { namesIn, phraseFor } from "../narration.ts";
import type { GamePresenter, GameView } from "../presenter.ts";
import { drawFrogBoard } from "./board.ts";

export const frogPresenter: GamePresenter<FrogTypes, ExaltedAction> = {
  ...exaltedPresenter,
  decidingRolls: () => 1,
  seatDetails(view, seat) {
    const counts = { banked: view.position.banked, needed: FROG.successesToWin };
    const filled = Array.from({ length: counts.needed }, (_, pip) => pip < counts.banked);
    const label = t("card.banked", counts);
    return { role: label, pips: { filled, label }, notes: peripheralNotes(view, seat) };
  },
  reason: ({ position: { result, banked } }) =>
    result?.how === "banked"
      ? t(result.winner === null ? "reason.notBanked" : "reason.banked", { banked })
      : "",
  highlights: frogHighlights,
  board: drawFrogBoard,

  question({ match, config, position }, input) {
    const due = dueFrogRoll(config, position);
    const { frogBanks } = config.rules;
    const toBank = due.difficulty + Number(frogBanks === "threshold");
    const banks = t(`stake.banks.${frogBanks}`, { difficulty: due.difficulty });
    return exaltedQuestion(due, position.offer, input, {
      question: t("ask.meditate", { name: at(match.seats, input.seat).name }),
      stake: `${banks} ${tCount("stake.frog", due.difficulty - FROG.lostAt)}`,
      help: t(due.pool.extra ? "stake.diceOfExtra" : "stake.dice"),
      rollsOnUntil: t("prompt.rollOnFrog"),
      chanceOf: (pool) => t("chance.meditation", { chance: percentText(chanceToReach(pool, toBank)) }),
    });
  },
  moves: exaltedButtonMoves(({ config, position }: GameView<FrogTypes>) => dueFrogRoll(config, position)),

  narrate(match, event) {
    const names = namesIn(match, event);
    if (event.type === "exit") return { text: t(`say.exit.${event.exit}`, names) };
    if (event.type === "bank") return { text: tCount("say.bank", event.successes, names) };
    return {
      text: unusualRollText(event, names) ?? t(`say.meditation.made.${phraseFor(event.round)}`, names),
      brief: briefRollText(event, names),
      roll: exaltedRollView(["intelligence", "lore", "doctrine"], event),
    };
  },

  pools: (config) => [
    poolView(t("seat.pool"), dueFrogRoll(config, startOf(config)).pool, at(config.seatModifiers, 0)),
  ],
};

/** Each of its few rounds, as the log tells it. */
function frogHighlights({ match }: GameView<FrogTypes>, events: GameEvent[]): GameHighlight[] {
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
