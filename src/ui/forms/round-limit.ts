// A limit on a game's length, typed in rounds or in story time.

import { MAX_ROUNDS } from "../../core/position.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { t } from "../../text/localize.ts";
import { parseTypedNumber, requireNumber } from "../kit/fields.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";

const LIMIT_UNITS = ["rounds", "minutes", "hours"] as const;

export function limitUnitOptions(chosen: string): OptionView[] {
  return optionsOf(LIMIT_UNITS, chosen, (unit) => t(`setup.limitUnit.${unit}`));
}

/** The whole rounds that fit the limit. Null for a blank, or for a game that takes no limit. Refuses by name. */
export function parseRoundLimit(text: string, unit: string, gameId: GameId): number | null {
  const { isPlayedInRounds, minutesPerRound } = getGame(gameId);
  if (!isPlayedInRounds || parseTypedNumber(text) === null) return null;
  const name = t("setup.limit");
  if (unit !== "minutes" && unit !== "hours")
    return requireNumber(text, { name, min: 1, max: MAX_ROUNDS, isWhole: true });
  const perRound = minutesPerRound / (unit === "hours" ? 60 : 1);
  const min = Math.ceil(perRound * 100) / 100;
  const max = Math.floor(perRound * MAX_ROUNDS);
  // A quotient such as 0.3 / 0.1 falls just short of whole.
  return Math.floor(requireNumber(text, { name, min, max }) / perRound + 1e-9);
}
