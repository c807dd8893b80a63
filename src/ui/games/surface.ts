// A flat board seen from its front edge, in the units of the stage's picture: 800 wide and 500 high.

export const CENTRE = 400;

export interface Surface {
  /** Where its front edge is, and how wide. */
  front: number;
  width: number;
  /** How far above the front edge the back edge is drawn, and its share of the width. */
  depth: number;
  taper: number;
}

export interface Spot {
  x: number;
  y: number;
  /** How large a thing that stands here is drawn. */
  scale: number;
}

/** Paths. */
export interface SlabView {
  top: string;
  edge: string;
  /** The playing area inside the border, and every other square of it. */
  field: string;
  squares: string;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** `across` runs from 0 at the left to 1, and `down` from 0 at the back to 1. */
export function spotOn({ front, width, depth, taper }: Surface, across: number, down: number): Spot {
  const scale = 1 / (1 + (1 / taper - 1) * (1 - down));
  return {
    x: rounded(CENTRE + (across - 0.5) * width * scale),
    y: rounded(front - (depth * (1 - scale)) / (1 - taper)),
    scale: rounded(scale),
  };
}

export function pathThrough(spots: Spot[]): string {
  return `M${spots.map(({ x, y }) => `${x} ${y}`).join("L")}`;
}

function patch(surface: Surface, left: number, back: number, right: number, front: number): string {
  const corners = [
    spotOn(surface, left, back),
    spotOn(surface, right, back),
    spotOn(surface, right, front),
    spotOn(surface, left, front),
  ];
  return `${pathThrough(corners)}z`;
}

const BORDER = { across: 0.025, down: 0.06 };

export function slabView(surface: Surface, thickness: number, columns = 1, rows = 1): SlabView {
  const across = (column: number): number => BORDER.across + ((1 - 2 * BORDER.across) * column) / columns;
  const down = (row: number): number => BORDER.down + ((1 - 2 * BORDER.down) * row) / rows;
  const squares = Array.from({ length: columns * rows }, (_, square) => {
    const column = square % columns;
    const row = Math.floor(square / columns);
    return (column + row) % 2
      ? patch(surface, across(column), down(row), across(column + 1), down(row + 1))
      : "";
  });
  return {
    top: patch(surface, 0, 0, 1, 1),
    edge: `M${CENTRE - surface.width / 2} ${surface.front}h${surface.width}v${thickness}h${-surface.width}z`,
    field: patch(surface, across(0), down(0), across(columns), down(rows)),
    squares: squares.join(""),
  };
}

/** The transforms that draw one side of a picture, and then its mirror image. */
export const HALVES = ["scale(1)", `translate(${2 * CENTRE} 0) scale(-1 1)`];
