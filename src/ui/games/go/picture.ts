import { at } from "../../../core/lists.ts";
import type { GoTypes } from "../../../games/go/types.ts";
import { t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";
import type { GameView } from "../presenter.ts";

const [COLUMNS, ROWS, GAP, MARGIN] = [13, 7, 14, 12];

/** A plausible opening, black and white by turns. Later stones take the remaining points in a fixed scatter. */
const OPENING = [28, 62, 36, 54, 45, 46, 58, 32, 31, 59, 71, 19, 18, 72, 41, 49];
const POINTS = [
  ...new Set([...OPENING, ...Array.from({ length: COLUMNS * ROWS }, (_, i) => (i * 37) % (COLUMNS * ROWS))]),
];

const GRID = [
  ...Array.from({ length: ROWS }, (_, row) => `M${MARGIN} ${MARGIN + row * GAP}h${(COLUMNS - 1) * GAP}`),
  ...Array.from(
    { length: COLUMNS },
    (_, column) => `M${MARGIN + column * GAP} ${MARGIN}v${(ROWS - 1) * GAP}`,
  ),
].join("");

interface GobanView {
  label: string;
  grid: string;
  stones: { seat: number; x: number; y: number; failed: boolean }[];
  tn: number;
}

/** A stone for each Focus, crossed if it failed, and the TN beside the board. */
export function drawGoban({ match: { seats }, position }: GameView<GoTypes>): string {
  const stones = position.seats.flatMap(({ focuses, stones: made }, seat) =>
    POINTS.filter((_, index) => index % 2 === seat)
      .slice(0, focuses)
      .map((point, index) => ({
        seat,
        x: MARGIN + GAP * (point % COLUMNS),
        y: MARGIN + GAP * Math.floor(point / COLUMNS),
        failed: index >= made,
      })),
  );
  const [black, white] = [0, 1].map((seat) => at(position.seats, seat).focuses) as [number, number];
  const label = t("picture.goban", {
    tn: position.tn,
    a: at(seats, 0).name,
    black,
    b: at(seats, 1).name,
    white,
  });
  return template<GobanView>("games/go/goban")({ label, grid: GRID, stones, tn: position.tn });
}
