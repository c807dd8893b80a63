// The self-test's checks of markers, tokens and effects on a scene.

import { createMarkers, deleteMarkers, findMarker, labelMarkers, markersOn } from "../scene/markers.ts";
import { markerBoxes, seatAt } from "../scene/places.ts";
import { moveToken, placeOf } from "../scene/tokens.ts";
import { type Check, expectThat } from "./check.ts";

const NO_TOURNAMENT = "selfTest00000000";

/** On a scene that isn't in view, which is the harder case. */
const tables: Check = async (scratch) => {
  if (!game.scenes.active) return "skipped";
  const token = await scratch.token(await scratch.actor());
  const scene = token.parent as Scene;
  const home = placeOf(token);
  const [box] = markerBoxes(scene, { x: 900, y: 500 }, [[1, 1]], []) ?? [];
  await createMarkers(scene, NO_TOURNAMENT, box ? [{ index: 0, box, text: "1" }] : [], home);
  await labelMarkers(scene, NO_TOURNAMENT, ["2"]);
  const marker = findMarker(scene, NO_TOURNAMENT, 0);
  if (!marker) throw new Error("the marker didn't keep its id");
  const seat = { ...home, ...seatAt(marker, 1, token) };
  await moveToken(token, seat);
  expectThat(
    "text, place beyond the wall, hidden",
    [marker.text, placeOf(token), token.hidden],
    ["2", seat, true],
  );
  await moveToken(token, home);
  await deleteMarkers(scene, markersOn(scene, NO_TOURNAMENT, 1));
  expectThat("place, markers", [placeOf(token), scene.drawings.size], [home, 0]);
  return undefined;
};

const effects: Check = async () => {
  if (!canvas.ready) return "skipped";
  expectThat(
    "floating text, sound, middle of the view",
    [canvas.interface?.createScrollingText, foundry.audio.AudioHelper.play, canvas.stage?.pivot.x].map(
      (each) => typeof each,
    ),
    ["function", "function", "number"],
  );
  return undefined;
};

export const SCENE_CHECKS = { tables, effects };
