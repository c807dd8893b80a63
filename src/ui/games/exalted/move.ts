// From what is entered in a prompt to the move that it stands for.

import { addsAnything, type Bonus } from "../../../core/bonus.ts";
import { fromKeys } from "../../../core/lists.ts";
import { Refusal } from "../../../core/refusal.ts";
import {
  canAfford,
  isPlanSpent,
  isWithinMeans,
  plannedRoll,
  whyNotSpendable,
} from "../../../games/exalted/spending.ts";
import { POWER_STATS, VIRTUES } from "../../../games/exalted/stats.ts";
import {
  Doubles,
  type DueRoll,
  type ExaltedMove,
  type Excellency,
  type Plan,
  type RollMove,
} from "../../../games/exalted/types.ts";
import { t } from "../../../text/localize.ts";
import { type FieldTexts, parseTypedNumber } from "../../kit/fields.ts";
import type { PromptInput } from "../prompt.ts";

/** The fields that "Same again" repeats. */
export const SPENDING_FIELDS = ["stunt", "willpower", "excellency"] as const;

export function excellencyKey({ dice = 0, successes = 0 }: Excellency): string {
  return dice + successes > 0 ? `${dice},${successes}` : "";
}

function parseExcellency(key = ""): Excellency {
  const [dice = 0, successes = 0] = key.split(",").map(Number);
  return { dice, successes };
}

/** Whether a roll may be made as it is. */
export function isSpendable(due: DueRoll, move: RollMove): boolean {
  return !whyNotSpendable(due, move) && canAfford(due, move);
}

/** A choice that can no longer be paid for is left out. */
export function rollMoveOf(due: DueRoll, fields: FieldTexts, bonus: Bonus): RollMove {
  const stunt = ([1, 2, 3] as const).find((level) => String(level) === fields.stunt);
  let move: RollMove = {
    type: "roll",
    bonus,
    stunt,
    line: stunt && fields.line,
    doubles: Doubles.options.find((face) => String(face) === fields.doubles),
    label: fields.label,
    peripheralFirst: Boolean(fields.peripheralFirst),
    noReroll: Boolean(fields.noReroll),
  };
  const willpower = ["success" as const, ...VIRTUES].find((use) => use === fields.willpower);
  for (const choice of [{ willpower }, { excellency: parseExcellency(fields.excellency) }])
    if (isSpendable(due, { ...move, ...choice })) move = { ...move, ...choice };
  return move;
}

/** Throws if the limit that was typed is no number. An Excellency for which the motes have run out is left out. */
function planOf(due: DueRoll, fields: FieldTexts, target: number | undefined): Plan {
  const moteLimit = parseTypedNumber(fields.moteLimit) ?? undefined;
  const { max } = POWER_STATS.personalMotes;
  if (moteLimit !== undefined && !(Number.isInteger(moteLimit) && moteLimit >= 0 && moteLimit <= max))
    throw new Refusal("bad-whole", { name: t("prompt.moteLimit"), min: 0, max });
  const [attack, defence] = [fields.keepAttack, fields.keepDefence]
    .map((key) => parseExcellency(key))
    .map((purchase) => (isWithinMeans(due, { moteLimit }, purchase) ? purchase : {}));
  return {
    attack,
    defence,
    moteLimit,
    target,
    ...fromKeys(PLAN_SWITCHES, (field) => Boolean(fields[field])),
  };
}

const PLAN_SWITCHES = ["peripheralFirst", "noReroll", "asksWhenRisky"] as const;

export const PLAN_FIELDS = ["target", "keepAttack", "keepDefence", "moteLimit", ...PLAN_SWITCHES];

/** A stored plan as the fields that made it. */
export function planFields(plan: Plan = {}): FieldTexts {
  return {
    target: String(plan.target ?? ""),
    keepAttack: excellencyKey(plan.attack ?? {}),
    keepDefence: excellencyKey(plan.defence ?? {}),
    moteLimit: String(plan.moteLimit ?? ""),
    ...fromKeys(PLAN_SWITCHES, (field) => (plan[field] ? "on" : "")),
  };
}

/** Whether the fields keep an Excellency that rolling on can no longer buy. */
export function hasKeptRunOut(due: DueRoll, fields: FieldTexts): boolean {
  const moteLimit = parseTypedNumber(fields.moteLimit) ?? undefined;
  const attack = parseExcellency(fields.keepAttack);
  const defence = parseExcellency(fields.keepDefence);
  return isPlanSpent(due, { attack, defence, moteLimit: Number.isNaN(moteLimit) ? undefined : moteLimit });
}

/** Rolling on starts with this roll, which takes the kept spending unless another was chosen for it. */
export function rollOnMoveOf(due: DueRoll, { fields, bonus }: PromptInput, target?: number): RollMove {
  const move = rollMoveOf(due, fields, bonus);
  const plan = planOf(due, fields, target);
  const excellency = addsAnything(move.excellency) ? move.excellency : plannedRoll(due, plan).excellency;
  return { ...move, excellency, plan };
}

export type ExaltedAction = "roll" | "rollOn" | "reroll" | "keep" | "spare";

/** The moves of a game from Exalted. `targetOf` gives the defender who is named, or was last. */
export function exaltedButtonMoves<View>(
  dueRoll: (view: View, input: PromptInput) => DueRoll,
  targetOf: (view: View, input: PromptInput) => number | undefined = () => undefined,
): Record<ExaltedAction, (view: View, input: PromptInput) => ExaltedMove> {
  const aimed = (due: DueRoll, move: RollMove): RollMove =>
    due.type === "attack" ? { ...move, target: due.against ?? undefined } : move;
  return {
    roll: (view, input) =>
      aimed(dueRoll(view, input), rollMoveOf(dueRoll(view, input), input.fields, input.bonus)),
    rollOn: (view, input) =>
      aimed(dueRoll(view, input), rollOnMoveOf(dueRoll(view, input), input, targetOf(view, input))),
    reroll: (_, input) => rerollMoveOf(input),
    keep: () => ({ type: "keep" }),
    spare: () => ({ type: "spare" }),
  };
}

export function rerollMoveOf({ fields }: PromptInput): ExaltedMove {
  return { type: "reroll", peripheralFirst: Boolean(fields.peripheralFirst) };
}
