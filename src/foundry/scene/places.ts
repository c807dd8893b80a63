// Where on a scene the tables stand, and the tokens at them and aside. All is in pixels.

import type { Place } from "../../storage/layout.ts";

/** In grid spaces. */
const MARKER = { width: 3, height: 1 };

interface Point {
  x: number;
  y: number;
}

interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxOf({ x, y, shape }: DrawingDocument): Box {
  return { x, y, width: shape.width ?? 0, height: shape.height ?? 0 };
}

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The middle of the GM's view, or with no canvas that of the scene. */
export function middleOf({ dimensions }: Scene): Point {
  const { x, y } = (canvas.ready && canvas.stage?.pivot) || {
    x: dimensions.sceneX + dimensions.sceneWidth / 2,
    y: dimensions.sceneY + dimensions.sceneHeight / 2,
  };
  return { x: Math.round(x), y: Math.round(y) };
}

export function mapOf({ dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }: Scene): Box {
  return { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight };
}

function isFree(scene: Scene, box: Box, taken: Box[]): boolean {
  const { x, y, width, height } = mapOf(scene);
  const isOnMap =
    box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;
  return isOnMap && !taken.some((other) => overlap(box, other));
}

export function grown({ x, y, width, height }: Box, across: number, down: number): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The corner of each of the map's squares, nearest to a point first, or else row by row. */
function squaresOf(scene: Scene, near?: Point): Point[] {
  const { size } = scene.dimensions;
  const map = mapOf(scene);
  const columns = Math.floor(map.width / size);
  const squares = Array.from({ length: columns * Math.floor(map.height / size) }, (_, index) => ({
    x: map.x + (index % columns) * size,
    y: map.y + Math.floor(index / columns) * size,
  }));
  const distanceOf = ({ x, y }: Point): number => (near ? Math.hypot(x - near.x, y - near.y) : 0);
  return squares.sort((a, b) => distanceOf(a) - distanceOf(b));
}

/** The squares that a table's two seats take, each way. */
export type SeatSizes = [number, number];

/** A marker for each table, with room for its seats. Null if they don't all fit. */
function fitTables(
  scene: Scene,
  tables: SeatSizes[],
  obstacles: Box[],
  gap: number,
  centre?: Point,
): Box[] | null {
  const { size } = scene.dimensions;
  const squares = squaresOf(
    scene,
    centre && { x: centre.x - (MARKER.width * size) / 2, y: centre.y - size / 2 },
  );
  const taken = obstacles.map((box) => grown(box, gap * size, gap * size));
  const markers: Box[] = [];
  for (const [left, right] of tables) {
    const rows = Math.max(left, right);
    const roomAt = ({ x, y }: Point): Box => ({
      x: x - left * size,
      y: y - Math.floor(rows / 2) * size,
      width: (left + MARKER.width + right) * size,
      height: rows * size,
    });
    const square = squares.find((each) => isFree(scene, roomAt(each), taken));
    if (!square) return null;
    taken.push(grown(roomAt(square), gap * size, gap * size));
    markers.push({ ...square, width: MARKER.width * size, height: MARKER.height * size });
  }
  return markers;
}

/** Tables stand near the centre, apart, and fit for the largest token. On a small map each of those gives way in turn. */
export function markerBoxes(
  scene: Scene,
  centre: Point,
  tables: SeatSizes[],
  obstacles: Box[],
): Box[] | null {
  const largest = Math.max(1, ...tables.flat());
  return (
    fitTables(
      scene,
      tables.map(() => [largest, largest]),
      obstacles,
      1,
      centre,
    ) ??
    fitTables(scene, tables, obstacles, 1, centre) ??
    fitTables(scene, tables, obstacles, 1) ??
    fitTables(scene, tables, obstacles, 0, centre) ??
    fitTables(scene, tables, obstacles, 0)
  );
}

function snapped(token: TokenDocument, corner: Point): Point {
  const { x, y } = token.getSnappedPosition(corner);
  return { x: Math.round(x), y: Math.round(y) };
}

/** The first seat is at the marker's left end and the second at its right, however the GM has turned it. */
export function seatAt(marker: DrawingDocument, seat: number, token: TokenDocument): Point {
  const box = boxOf(marker);
  const { width, height } = token.getSize();
  const { x, y } = centreOf(box);
  const angle = (marker.rotation * Math.PI) / 180 + (seat === 0 ? Math.PI : 0);
  return snapped(token, {
    x: x + (Math.cos(angle) * (box.width + width)) / 2 - width / 2,
    y: y + (Math.sin(angle) * (box.width + height)) / 2 - height / 2,
  });
}

/** Gives each token the place that it wants or, if that is taken or off the map, the nearest free one. */
export function freePlaces(
  scene: Scene,
  wanted: [TokenDocument, Place][],
  obstacles: Box[],
): [TokenDocument, Place][] {
  const taken = [...obstacles];
  const slack = scene.dimensions.size * 0.45;
  return wanted.map(([token, place]) => {
    const size = token.getSize();
    // On a hex grid, a token reaches a little into its neighbours' boxes.
    const fits = (corner: Point): boolean =>
      isFree(scene, grown({ ...corner, ...size }, -slack, -slack), taken);
    const square = fits(place)
      ? undefined
      : squaresOf(scene, place).find((each) => fits(snapped(token, each)));
    const free = square ? { ...place, ...snapped(token, square) } : place;
    taken.push({ ...free, ...size });
    return [token, free];
  });
}
