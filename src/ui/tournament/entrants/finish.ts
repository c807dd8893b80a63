// The choice of a top cut, in plain words.

import { finishText } from "../../../text/tournament.ts";
import { TOP_CUTS, type TopCut } from "../../../tournament/types.ts";
import { optionsOf, type OptionView } from "../../kit/views.ts";

export function finishOptions(rounds: number, chosen: TopCut | null, entrants: number): OptionView[] {
  const cuts = TOP_CUTS.filter((each) => each <= entrants || each === chosen);
  return optionsOf(["", ...cuts], chosen ?? "", (each) => finishText(rounds, each || null));
}

export function parseTopCut(value: string): TopCut | null {
  return TOP_CUTS.find((each) => String(each) === value) ?? null;
}
