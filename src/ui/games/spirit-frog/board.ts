// Spirit Frog's pond, as the stage draws it.

import { at } from "../../../core/lists.ts";
import { FROG, type FrogTypes } from "../../../games/spirit-frog/rules.ts";
import type { Match } from "../../../storage/match.ts";
import { t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";
import type { GameView } from "../presenter.ts";
import type { Spot } from "../surface.ts";

const PADS: Spot[] = [
  { x: 125, y: 420, scale: 1.15 },
  { x: 225, y: 305, scale: 0.95 },
  { x: 390, y: 340, scale: 1 },
  { x: 505, y: 255, scale: 0.85 },
];
const FAR_BANK: Spot = { x: 622, y: 196, scale: 0.75 };
/** The outer petals first, so that the lotus opens towards its heart. */
const PETAL_ANGLES = [-66, 66, -33, 33, 0];

interface GardenView {
  label: string;
  count: string;
  pads: (Spot & { difficulty: number; passed: boolean })[];
  petals: { angle: number; banked: boolean }[];
  frog: Spot & { leap: number; sunk: boolean | null };
}

export function drawFrogBoard(_: Match, view: GameView<FrogTypes> | null): string {
  const { round = 0, banked = 0, result = null } = view?.position ?? {};
  const here = result ? Math.max(0, round - 1) : round;
  const data = { difficulty: FROG.firstDifficulty - here, banked, needed: FROG.successesToWin };
  const hasCrossed = result?.ending === "win";
  return template<GardenView>("games/spirit-frog/garden")({
    label: t("picture.pond", data),
    count: t("picture.banked", data),
    pads: PADS.map((spot, pad) => ({ ...spot, difficulty: FROG.firstDifficulty - pad, passed: pad < here })),
    frog: { ...(hasCrossed ? FAR_BANK : at(PADS, here)), leap: round % 2, sunk: result && !hasCrossed },
    petals: PETAL_ANGLES.map((angle, petal) => ({ angle, banked: petal < banked })),
  });
}
