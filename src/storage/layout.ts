// Where a tournament's tables are set out, and where each token stood before. It is kept on the tournament's
// journal entry, so that clearing the tables leaves nothing of ours on the scene.

import * as v from "valibot";
import { Count, DocumentId, ShortText } from "../core/schemas.ts";
import { defineFormat } from "./format.ts";

const Coordinate = v.pipe(v.number(), v.finite());

/** Only v14 has levels. */
const Floor = v.object({ elevation: Coordinate, level: v.optional(ShortText) });
export type Floor = v.InferOutput<typeof Floor>;

/** A token's top left corner. */
const Place = v.object({ x: Coordinate, y: Coordinate, ...Floor.entries });
export type Place = v.InferOutput<typeof Place>;

const Layout = v.object({
  scene: DocumentId,
  centre: v.object({ x: Coordinate, y: Coordinate }),
  /** The map's corner when these places were taken. Foundry moves everything when the scene's padding changes. */
  corner: v.optional(v.object({ x: Coordinate, y: Coordinate })),
  floor: Floor,
  /** Whether the markers were hidden, as a draft's are. */
  isHidden: v.optional(v.boolean()),
  /** How many markers have been made. One of these that is missing was deleted by the GM. */
  markers: Count,
  /** How many rounds had begun when the tokens were last moved. */
  seatedAfter: Count,
  /** By the token's id. */
  homes: v.record(DocumentId, Place),
  /** The tokens at the tables. The others have been sent back once, and then stay wherever the GM puts them. */
  seated: v.optional(v.array(DocumentId)),
});
export type Layout = v.InferOutput<typeof Layout>;

export const LAYOUT_FORMAT = defineFormat(Layout);
