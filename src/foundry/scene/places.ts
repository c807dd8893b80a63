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

function boxOf({ x, y, shape }: DrawingDocument): Box {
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

/** So many markers in rows around a point, with room for the largest token, and on the scene as far as they fit. */
export function markerBoxes(scene: Scene, centre: Point, count: number, tokens: TokenDocument[]): Box[] {
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const largest = Math.ceil(Math.max(1, ...tokens.flatMap(({ width, height }) => [width, height])));
  const [across, down] = [(MARKER.width + 2 * largest + 1) * size, (largest + 1) * size];
  const columns = Math.ceil(Math.sqrt((count * down) / across));
  const startOf = (middle: number, length: number, edge: number, room: number): number =>
    size * Math.round(Math.max(edge, Math.min(middle - length / 2, edge + room - length)) / size);
  const left = startOf(centre.x, columns * across - size, sceneX, sceneWidth) + largest * size;
  const top = startOf(centre.y, Math.ceil(count / columns) * down - size, sceneY, sceneHeight);
  return Array.from({ length: count }, (_, index) => ({
    x: left + (index % columns) * across,
    y: top + Math.floor(index / columns) * down + Math.floor(largest / 2) * size,
    width: MARKER.width * size,
    height: MARKER.height * size,
  }));
}

function snapped(token: TokenDocument, corner: Point): Point {
  const { x, y } = token.getSnappedPosition(corner);
  return { x: Math.round(x), y: Math.round(y) };
}

/** The first seat is at the marker's left end and the second at its right, however the GM has turned it. */
export function seatAt(marker: DrawingDocument, seat: number, token: TokenDocument): Point {
  const [box, { width, height }] = [boxOf(marker), token.getSize()];
  const [{ x, y }, angle] = [centreOf(box), (marker.rotation * Math.PI) / 180 + (seat === 0 ? Math.PI : 0)];
  return snapped(token, {
    x: x + (Math.cos(angle) * (box.width + width)) / 2 - width / 2,
    y: y + (Math.sin(angle) * (box.width + height)) / 2 - height / 2,
  });
}

/** Gives each token without a game its own old place or, if a table is in the way, the first free one below that. */
export function placesAside(
  markers: DrawingDocument[],
  seated: Map<TokenDocument, Place>,
  homes: Map<TokenDocument, Place>,
): Map<TokenDocument, Place> {
  const taken = [
    ...markers.map(boxOf),
    ...[...seated].map(([token, place]) => ({ ...place, ...token.getSize() })),
  ];
  const places = new Map<TokenDocument, Place>();
  for (const [token, home] of homes) {
    const size = token.getSize();
    let place = home;
    for (let step = 1; taken.some((box) => overlap(box, { ...place, ...size })); step++)
      place = { ...home, ...snapped(token, { x: home.x, y: home.y + step * size.height }) };
    if (place !== home) taken.push({ ...place, ...size });
    places.set(token, place);
  }
  return places;
}
