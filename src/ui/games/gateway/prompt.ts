// What Gateway, Hunting Cat and Guardian Gate ask of a seat.

import { at } from "../../../core/lists.ts";
import { chanceToReach } from "../../../core/odds/pool-chances.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import type { DueRoll } from "../../../games/exalted/types.ts";
import { chanceToScore, knownDefence } from "../../../games/gateway/chances.ts";
import { isGamePoint } from "../../../games/gateway/ending.ts";
import {
  dueGatewayRoll,
  isRoundOver,
  maySpare,
  POINTS_TO_END,
  possibleDefenders,
  withDefender,
} from "../../../games/gateway/position.ts";
import type { GatewayPosition, GatewayTypes } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import { playersOf } from "../../../referee/queries.ts";
import { type Fillings, percentText, t, tCount } from "../../../text/localize.ts";
import { optionsOf } from "../../kit/views.ts";
import type { ExaltedAction } from "../exalted/move.ts";
import { exaltedQuestion } from "../exalted/prompt.ts";
import type { GameView } from "../presenter.ts";
import { checkbox, type PromptInput, type Question } from "../prompt.ts";

type View = GameView<GatewayTypes>;

/** The defender last picked, while they are still in. Failing that an NPC, so that no friend is attacked by default. */
export function preyOf({ match, position }: View, { seat, fields }: PromptInput): number | undefined {
  const rivals = possibleDefenders({ ...position, attacker: seat });
  const isNPC = (each: number): boolean => playersOf(tabletop, at(match.seats, each)).length === 0;
  return rivals.find((each) => String(each) === fields.target) ?? rivals.find(isNPC) ?? rivals[0];
}

function aimedPosition(view: View, input: PromptInput): GatewayPosition {
  return withDefender(view.position, preyOf(view, input));
}

export function dueRoll(view: View, input: PromptInput): DueRoll {
  return dueGatewayRoll(view.config, aimedPosition(view, input));
}

export function gatewayQuestion(view: View, input: PromptInput): Question<ExaltedAction> {
  const { match, config } = view;
  const position = aimedPosition(view, input);
  const due = dueRoll(view, input);
  const nameAt = (seat: number): string => at(match.seats, seat).name;
  const names = { name: nameAt(due.seat), other: nameAt(due.against ?? 0), difficulty: due.difficulty };
  const isHunt = variantOf(config.game).decidedBy === "elimination";
  const rivals = isRoundOver(position) ? possibleDefenders(position) : [];
  const prey = { field: "target", label: t("ask.prey"), options: optionsOf(rivals, due.against, nameAt) };
  const defence = knownDefence(config, position, view.seen);
  const type = due.type === "attack" || due.type === "defence" ? due.type : "punish";

  const question = exaltedQuestion(due, position.offer, input, {
    question: t(`ask.${type}`, names),
    stake:
      type === "punish"
        ? punishText(view, isHunt)
        : `${exchangeText(view, due, names)} ${goalText(view, due)}`,
    help:
      t(due.pool.extra ? "stake.diceOfExtra" : "stake.dice") +
      (type === "punish" ? "" : ` ${t(isHunt ? "stake.botchHunt" : "stake.botch")}`),
    controls: rivals.length > 1 ? { selects: [prey] } : undefined,
    rollsOnUntil: t(isHunt ? "prompt.rollOnHunt" : "prompt.rollOn"),
    rollOnOptions: isHunt ? [checkbox("asksWhenRisky", t("prompt.asksWhenRisky"), input.fields)] : [],
    chanceOf(pool) {
      if (type !== "attack")
        return t(`chance.${type}`, { chance: percentText(chanceToReach(pool, due.needed)) });
      const chance = percentText(chanceToScore(config, position, pool, defence.pool));
      return t(defence.isGuess ? "chance.attackGuess" : "chance.attack", { chance });
    },
  });
  if (!maySpare(config, position)) return question;
  const spare = {
    action: "spare",
    label: t("button.spare"),
    detail: t("prompt.spare"),
    primary: true,
  } as const;
  const [roll] = question.buttons;
  return { ...question, buttons: [spare, ...(roll ? [{ ...roll, primary: false }] : [])] };
}

function punishText({ config }: View, isHunt: boolean): string {
  if (isHunt) return t("stake.punishHunt");
  return t("stake.punish") + (config.rules.doubleBotch === "ends" ? ` ${t("stake.doubleBotch")}` : "");
}

function exchangeText({ config }: View, { type, difficulty, needed }: DueRoll, names: Fillings): string {
  if (type === "attack") return t(difficulty > 0 ? "stake.attack" : "stake.freeAttack", names);
  if (needed > 0) return tCount("stake.defence", needed, names);
  return t(variantOf(config.game).attackPasses === "seize" ? "stake.safeSeize" : "stake.safe");
}

/** How Points end the game, as far as that matters now. */
function goalText({ config, position }: View, { type, seat }: DueRoll): string {
  const limit = config.roundLimit ? ` ${t("stake.limit", { round: config.roundLimit })}` : "";
  if (variantOf(config.game).decidedBy === "lead") {
    if (isGamePoint(position)) return t(type === "attack" ? "stake.pointWins" : "stake.pointLoses") + limit;
    return t(Math.min(...position.points) >= POINTS_TO_END - 1 ? "stake.lead" : "stake.five") + limit;
  }
  const isLastLife = type === "defence" && at(position.against, seat) >= POINTS_TO_END - 1;
  return t(isLastLife ? "stake.lastLife" : "stake.hunt") + limit;
}
