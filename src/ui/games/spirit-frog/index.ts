import { at } from "../../../core/lists.ts";
import { startOf } from "../../../core/play.ts";
import { dueFrogRoll, type FrogTypes } from "../../../games/spirit-frog/rules.ts";
import { t, tCount } from "../../../text/localize.ts";
import { type ExaltedAction, exaltedButtonMoves } from "../exalted/move.ts";
import { exaltedQuestion } from "../exalted/prompt.ts";
import { exaltedPresenter, exaltedRollView, poolView, unusualRollText } from "../exalted/roll.ts";
import { namesIn } from "../narration.ts";
import type { GamePresenter, GameView } from "../presenter.ts";
import { drawPond } from "./picture.ts";
import { drawPondScene } from "./scene.ts";

export const frogPresenter: GamePresenter<FrogTypes, ExaltedAction> = {
  ...exaltedPresenter,

  decidingRolls: 1,
  seatDetails: () => ({}),
  picture: ({ position }) => drawPond(position),
  scene: drawPondScene,

  question({ match, config, position }, input) {
    const { name } = at(match.seats, input.seat);
    const due = dueFrogRoll(config, position);
    const question = t("ask.meditate", { name, difficulty: due.difficulty });
    return exaltedQuestion(due, position.offer, input, { question }, name);
  },
  moves: exaltedButtonMoves(({ config, position }: GameView<FrogTypes>) => dueFrogRoll(config, position)),

  narrate(match, event) {
    const names = namesIn(match, event);
    if (event.type === "exit") return { text: t(`say.exit.${event.exit}`, names) };
    if (event.type === "bank") return { text: tCount("say.bank", event.successes, names) };
    const roll = exaltedRollView(["intelligence", "lore", "doctrine"], event);
    return {
      text: unusualRollText(event, names) ?? t(`say.meditation.made.${event.round % 2 ? "a" : "b"}`, names),
      roll,
    };
  },

  pools: (config) => [
    poolView(t("seat.pool"), dueFrogRoll(config, startOf(config)).pool, at(config.seatBonuses, 0)),
  ],
};
