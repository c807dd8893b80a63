// A table's marker is a Drawing. Its id follows from its table, so a copy that the GM makes is never taken for ours.

import { deriveId } from "../../storage/flags.ts";
import type { Floor } from "../../storage/layout.ts";
import { writeOrThrow } from "../writes.ts";
import type { Box } from "./places.ts";

function markerId(tournament: string, table: number): string {
  return deriveId("marker", tournament, table);
}

export function findMarker(scene: Scene, tournament: string, table: number): DrawingDocument | undefined {
  return scene.drawings.get(markerId(tournament, table));
}

/** Those of the first `count` tables that the GM hasn't deleted. */
export function markersOn(scene: Scene, tournament: string, count: number): DrawingDocument[] {
  return Array.from({ length: count }, (_, table) => findMarker(scene, tournament, table) ?? []).flat();
}

export async function createMarkers(
  scene: Scene,
  tournament: string,
  markers: { index: number; box: Box; text: string; hidden?: boolean }[],
  { elevation, level }: Floor,
): Promise<void> {
  const data = markers.map(({ index, box: { x, y, width, height }, text, hidden = false }) => ({
    hidden,
    _id: markerId(tournament, index),
    x,
    y,
    elevation,
    // With no levels, it would be on all of them.
    ...(level && { levels: [level] }),
    shape: { type: "r" as const, width, height },
    fillType: CONST.DRAWING_FILL_TYPES.SOLID,
    fillColor: "#4a3623",
    fillAlpha: 0.9,
    strokeWidth: Math.ceil(height / 30),
    strokeColor: "#c9a74d",
    text,
    fontSize: Math.min(256, Math.max(8, Math.round(height / 5))),
  }));
  if (data.length > 0)
    await writeOrThrow({ name: scene.name }, () =>
      scene.createEmbeddedDocuments("Drawing", data, { keepId: true }),
    );
}

/** `texts` has one for each table. */
export async function labelMarkers(
  scene: Scene,
  tournament: string,
  texts: string[],
  reveals = false,
): Promise<void> {
  const changes = texts.flatMap((text, index) => {
    const marker = findMarker(scene, tournament, index);
    return marker && (marker.text !== text || reveals)
      ? { _id: marker.id, text, ...(reveals && { hidden: false }) }
      : [];
  });
  if (changes.length > 0)
    await writeOrThrow({ name: scene.name }, () => scene.updateEmbeddedDocuments("Drawing", changes));
}

export async function deleteMarkers(scene: Scene, markers: DrawingDocument[]): Promise<void> {
  const ids = markers.flatMap(({ id }) => id ?? []);
  if (ids.length > 0)
    await writeOrThrow({ name: scene.name }, () => scene.deleteEmbeddedDocuments("Drawing", ids));
}
