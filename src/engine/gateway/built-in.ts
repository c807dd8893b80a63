import { at } from "../at.ts";
import type { Terms } from "../setup.ts";
import { type DuelPosition, targetsOf } from "./position.ts";

/**
 * Hunts the strongest, so as to meet a weak rival at the end; finishing off the wounded measures worse
 * than chance. Strength is War, which every attacker is told as a difficulty, less the Points against.
 * Ties go round the table from the attacker, which favours no seat.
 */
export function chooseTarget({ players }: Terms, position: DuelPosition): number {
  const strength = (seat: number): number => at(players, seat).war - at(position.against, seat);
  return targetsOf(position).reduce((best, seat) => (strength(seat) > strength(best) ? seat : best));
}
