import { at } from "../at.ts";
import { type DuelPosition, targetsOf } from "./position.ts";

/** Hunts the most wounded. Ties go round the table from the attacker, which favours no seat. */
export function chooseTarget(position: DuelPosition): number {
  const { against } = position;
  return targetsOf(position).reduce((best, seat) => (at(against, seat) > at(against, best) ? seat : best));
}
