import { FROG, type FrogPosition } from "../../../games/spirit-frog/rules.ts";
import { t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";

export interface PondView<Pad> {
  label: string;
  count: string;
  pads: (Pad & { difficulty: number; passed: boolean })[];
  petals: { angle: number; banked: boolean }[];
}

/** The pad that the frog is on, and the picture in words. */
export function readPond({ round, banked, result }: Pick<FrogPosition, "round" | "banked" | "result">): {
  here: number;
  label: string;
  count: string;
} {
  const here = result ? Math.max(0, round - 1) : round;
  const data = { difficulty: FROG.firstDifficulty - here, banked, needed: FROG.successesToWin };
  return { here, label: t("picture.pond", data), count: t("picture.banked", data) };
}

export function drawPond(position: FrogPosition): string {
  const { here, ...texts } = readPond(position);
  const pads = Array.from({ length: FROG.firstDifficulty - FROG.lostAt }, (_, pad) => ({
    x: 28 + 48 * pad,
    difficulty: FROG.firstDifficulty - pad,
    passed: pad < here,
    frog: pad === here,
  }));
  const petals = Array.from({ length: FROG.successesToWin }, (_, petal) => ({
    angle: 36 * (petal - 2),
    banked: petal < position.banked,
  }));
  return template<PondView<{ x: number; frog: boolean }>>("games/spirit-frog/pond")({
    ...texts,
    pads,
    petals,
  });
}
