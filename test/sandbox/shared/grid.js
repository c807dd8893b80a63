// A scene's geometry, as the types describe `BaseGrid` and `BaseToken`. Hexes lie in rows, with the odd ones shifted.

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2 };

const hexHeight = ({ size }) => (2 * size) / Math.sqrt(3);

export function sizeOf(grid, { width, height }) {
  const isHex = grid.type === GRID_TYPES.HEXODDR;
  return {
    width: width * grid.size,
    height: isHex ? (0.75 * height + 0.25) * hexHeight(grid) : height * grid.size,
  };
}

/** The nearest top left corner at which a token fills whole spaces. */
export function snap(grid, { x, y }) {
  const { type, size } = grid;
  if (type === GRID_TYPES.GRIDLESS) return { x, y };
  const rowHeight = type === GRID_TYPES.SQUARE ? size : 0.75 * hexHeight(grid);
  const row = Math.round(y / rowHeight);
  const shift = type === GRID_TYPES.HEXODDR && row % 2 === 0 ? size / 2 : 0;
  return { x: Math.round((x - shift) / size) * size + shift, y: row * rowHeight };
}

/** Whether a wall lies across the straight way between two points. */
export function isBlocked(walls, from, to) {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  return walls.some(({ c: [x1, y1, x2, y2] }) => {
    const [a, b] = [
      { x: x1, y: y1 },
      { x: x2, y: y2 },
    ];
    return side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b);
  });
}
