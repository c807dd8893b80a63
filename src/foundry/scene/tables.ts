// A tournament's tables on a scene. A GM's tab does this beside the referee, who never waits for it.

import { at, fromKeys, keysOf } from "../../core/lists.ts";
import { Queue } from "../../core/queue.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { isReferee } from "../../referee/runtime/election.ts";
import { allTournaments, requireChangeable, requireJournal } from "../../referee/store/tournaments.ts";
import { requireGM } from "../../referee/store/users.ts";
import { flagPath, parseFlagText, readFlag } from "../../storage/flags.ts";
import { toStoredText } from "../../storage/format.ts";
import { type Layout, LAYOUT_FORMAT, type Place } from "../../storage/layout.ts";
import {
  currentTables,
  entrantOf,
  type StoredPairing,
  type Tournament,
  withoutSpoilers,
} from "../../storage/tournament.ts";
import { listText, t } from "../../text/localize.ts";
import { tableText } from "../../text/tournament.ts";
import { proposedTables } from "../../referee/store/pairings.ts";
import { firstKnockoutRound, hasKnockoutBegun, totalRounds } from "../../tournament/schedule.ts";
import { seatsOf } from "../../tournament/types.ts";
import { showError, warn } from "../errors.ts";
import { tabletop } from "../tabletop.ts";
import { writableTabletop } from "../writable-tabletop.ts";
import { createMarkers, deleteMarkers, findMarker, labelMarkers, markersOn } from "./markers.ts";
import {
  type Box,
  boxOf,
  freePlaces,
  grown,
  mapOf,
  markerBoxes,
  middleOf,
  seatAt,
  type SeatSizes,
} from "./places.ts";
import { findToken, floorOf, moveToken, placeOf } from "./tokens.ts";

/** Each job reads the layout that the last one saved. */
const queue = new Queue();

export function areTablesOut(id: string): boolean {
  const entry = tabletop.findJournal(id);
  return entry !== null && readFlag(entry, "layout") !== undefined;
}

function readLayout(id: string): Layout | null {
  const entry = requireJournal(tabletop, id);
  return areTablesOut(id)
    ? onMapNow(parseFlagText(entry, "layout", LAYOUT_FORMAT, { name: entry.name }))
    : null;
}

function onMapNow(layout: Layout): Layout {
  const scene = game.scenes.get(layout.scene);
  if (!scene) return layout;
  const { x, y } = mapOf(scene);
  const { corner = { x, y }, centre, homes } = layout;
  const moved = <Each extends typeof corner>(place: Each): Each => ({
    ...place,
    x: place.x + x - corner.x,
    y: place.y + y - corner.y,
  });
  return {
    ...layout,
    corner: { x, y },
    centre: moved(centre),
    homes: fromKeys(keysOf(homes), (id) => moved(homes[id] as Place)),
  };
}

function saveLayout(id: string, layout: Layout): Promise<void> {
  const entry = requireJournal(tabletop, id);
  const text = toStoredText(LAYOUT_FORMAT, layout, { name: entry.name });
  return writableTabletop.update(entry, { [flagPath("layout")]: text });
}

/** Also makes again any marker that was deleted, and seats anyone who has wandered off. */
export function setOutTables(id: string): Promise<void> {
  return queue.add(async () => {
    requireGM(tabletop.user());
    const tournament = requireChangeable(tabletop, id);
    const scene = game.scenes.current;
    if (!scene?.id) throw new Refusal("no-scene");
    if (readLayout(id)?.scene !== scene.id) await putAway(id);
    const fresh = {
      scene: scene.id,
      centre: middleOf(scene),
      floor: floorOf(scene),
      markers: 0,
      seatedAfter: 0,
      homes: {},
    };
    await seatRound(tournament, scene, readLayout(id) ?? onMapNow(fresh), 0);
  });
}

export function clearTables(id: string): Promise<void> {
  return queue.add(async () => {
    requireGM(tabletop.user());
    await putAway(requireChangeable(tabletop, id).id);
  });
}

/** Keeps the tables up with their tournament, in the tab of the GM who referees. */
export function followTables(): void {
  Hooks.on("updateJournalEntry", ({ id }) => {
    if (id && game.user.isGM && isReferee(tabletop) && areTablesOut(id))
      queue.add(() => updateTables(id)).catch(showError);
  });
  // The tokens' old places would be lost with the entry. A copy of an entry has its layout, but no markers.
  Hooks.on("deleteJournalEntry", (entry) => {
    const { id, name } = entry;
    const layout = orNull(() => parseFlagText(entry, "layout", LAYOUT_FORMAT, { name }));
    const scene = layout && game.scenes.get(layout.scene);
    if (
      id &&
      scene &&
      game.user.isGM &&
      isReferee(tabletop) &&
      markersOn(scene, id, layout.markers).length > 0
    )
      queue.add(() => restoreScene(scene, id, onMapNow(layout))).catch(showError);
  });
}

async function updateTables(id: string): Promise<void> {
  const tournament = orNull(() => requireChangeable(tabletop, id));
  const layout = tournament && readLayout(id);
  if (!tournament || !layout) return;
  const scene = game.scenes.get(layout.scene);
  if (!scene) {
    await putAway(id);
    throw new Refusal("scene-gone", { name: tournament.name });
  }
  if (layout.seatedAfter < tournament.rounds.length || (layout.isHidden && !tournament.isDraft))
    await seatRound(tournament, scene, layout, layout.markers);
  else await labelMarkers(scene, id, markerTexts(tournament, layout.markers));
}

/** The latest round's games, as players may know them. A bye has no table. */
function gamesOnShow(tournament: Tournament): [index: number, table: StoredPairing][] {
  return currentTables(withoutSpoilers(tournament)).filter(([, { b }]) => b !== null);
}

function markerTexts(tournament: Tournament, count: number): string[] {
  const games = new Map(gamesOnShow(tournament));
  return Array.from({ length: count }, (_, index) => {
    const number = t("scene.table", { table: index + 1 });
    const table = games.get(index);
    return table ? `${number}\n${tableText(tournament, table)}` : number;
  });
}

/** How many tables a later round can need. */
function tablesToCome(tournament: Tournament): number {
  const { rounds, entrants, topCut } = tournament;
  if (rounds.length >= totalRounds(tournament)) return 0;
  const current = rounds.at(-1) ?? proposedTables(tournament);
  if (hasKnockoutBegun(tournament) || tournament.format === "knockout")
    return 1 + Math.floor(Math.max(...current.map(({ slot = 0 }) => slot)) / 2);
  const stillIn = entrants.filter(({ withdrawn }) => !withdrawn).length;
  return Math.floor(
    Math.min(stillIn, rounds.length >= firstKnockoutRound(tournament) ? (topCut ?? 0) : stillIn) / 2,
  );
}

function boxAt([token, place]: [TokenDocument, Place]): Box {
  return { ...place, ...token.getSize() };
}

/** What tables and seats must keep clear of: every tournament's markers, and the tokens that aren't being moved. */
function obstaclesOn(
  scene: Scene,
  { floor }: Layout,
  moving: TokenDocument[],
): { markers: Box[]; tokens: Box[] } {
  const markers = allTournaments(tabletop).flatMap(({ id }) =>
    markersOn(scene, id, orNull(() => readLayout(id))?.markers ?? 0),
  );
  const staying = scene.tokens.filter(
    (token) => !moving.includes(token) && (placeOf(token).level ?? floor.level) === floor.level,
  );
  return {
    markers: markers.map(boxOf),
    tokens: staying.map((token) => boxAt([token, placeOf(token)])),
  };
}

/** Takes away the tables that are done with, makes those that are missing from `firstNew` on, and seats the round. */
async function seatRound(
  tournament: Tournament,
  scene: Scene,
  before: Layout,
  firstNew: number,
): Promise<void> {
  const { id, entrants, rounds, isDraft } = tournament;
  const tokens = new Map(
    entrants.flatMap((entrant) => {
      const token = findToken(scene, entrant, entrants);
      // Beside a marker that names it, a hidden token's place would be known.
      return token && !token.hidden ? [[entrant.id, token] as const] : [];
    }),
  );
  const tables = rounds.at(-1) ?? proposedTables(tournament);
  const toCome = tablesToCome(tournament);
  const wanted = Array.from({ length: Math.max(tables.length, toCome) }, (_, index) => index).filter(
    (index) => index < toCome || tables[index]?.b,
  );
  const sizeOf = (entrant?: string | null): number => {
    const { width = 1, height = 1 } = tokens.get(entrant ?? "") ?? {};
    return Math.ceil(Math.max(width, height));
  };
  const unwanted = markersOn(scene, id, before.markers).filter(
    (marker) => !wanted.some((index) => findMarker(scene, id, index) === marker),
  );
  await deleteMarkers(scene, unwanted);

  const missing = wanted.filter((index) => index >= firstNew && !findMarker(scene, id, index));
  const around = obstaclesOn(scene, before, [...tokens.values()]);
  const homes = { ...homesOf(scene, [...tokens.values()]), ...before.homes };
  const sizes = missing.map((index): SeatSizes => [sizeOf(tables[index]?.a), sizeOf(tables[index]?.b)]);
  const taken = [...around.tokens, ...around.markers.map((box) => grown(box, scene.dimensions.size, 0))];
  // On a small map, tables go where entrants stand, since those are about to move.
  const boxes =
    markerBoxes(scene, before.centre, sizes, [...taken, ...placesOnScene(scene, homes).map(boxAt)]) ??
    markerBoxes(scene, before.centre, sizes, taken);
  const noRoom = new Refusal("no-room", { count: missing.length, name: scene.name });
  if (!boxes && firstNew === 0) throw noRoom;

  const games = gamesOnShow(tournament);
  const players = games.flatMap(([, table]) =>
    seatsOf(table).flatMap((entrant) => tokens.get(entrant) ?? []),
  );
  // Until round 1, the GM may still move the entrants about.
  const kept = rounds.length > 0 ? homes : before.homes;
  const markers = 1 + (wanted.at(-1) ?? 0);
  const seated = players.flatMap((token) => token.id ?? []);
  // Saved first, so that whatever is then made or moved can be cleared.
  await saveLayout(id, {
    ...before,
    markers,
    seatedAfter: rounds.length,
    homes: kept,
    seated,
    isHidden: isDraft,
  });
  const texts = markerTexts(tournament, markers);
  const made = (boxes ?? []).map((box, nth) => ({
    index: at(missing, nth),
    box,
    text: at(texts, at(missing, nth)),
    hidden: isDraft,
  }));
  await createMarkers(scene, id, made, before.floor);
  await labelMarkers(scene, id, texts, before.isHidden === true && !isDraft);
  if (!boxes) showError(noRoom);

  const seats: [TokenDocument, Place][] = [];
  const unseated: string[] = [];
  for (const [index, table] of games) {
    const marker = findMarker(scene, id, index);
    if (!marker && !missing.includes(index)) warn(t("scene.markerGone", { table: index + 1 }));
    seatsOf(table).forEach((entrant, seat) => {
      const token = tokens.get(entrant);
      const { actor, name } = entrantOf(tournament, entrant);
      if (marker && token) seats.push([token, { ...seatAt(marker, seat, token), ...before.floor }]);
      else if (marker && actor) unseated.push(name);
    });
  }
  if (unseated.length > 0) warn(t("scene.noToken", { names: listText(unseated), scene: scene.name }));
  // Before the first round, an entrant may be standing where a table now is.
  const wasMoved = (token: TokenDocument): boolean =>
    before.seatedAfter === 0 || (before.seated?.includes(token.id ?? "") ?? true);
  const leaving = placesOnScene(scene, kept).filter(
    ([token]) => !token.hidden && wasMoved(token) && !seats.some(([each]) => each === token),
  );
  const moves = [...seats, ...leaving];
  const fixed = obstaclesOn(
    scene,
    before,
    moves.map(([token]) => token),
  );
  // A hex grid may snap a seat some way over the end of its marker.
  const markerCores = fixed.markers.map((box) => grown(box, -scene.dimensions.size / 2, 0));
  await moveAll(freePlaces(scene, moves, [...markerCores, ...fixed.tokens]));
}

/** A token that another tournament has moved has its home in that one's layout. */
function homesOf(scene: Scene, tokens: TokenDocument[]): Layout["homes"] {
  const layouts = allTournaments(tabletop).flatMap(({ id }) => orNull(() => readLayout(id)) ?? []);
  const homeOf = (token: TokenDocument): Place =>
    layouts.flatMap((each) => (each.scene === scene.id && each.homes[token.id ?? ""]) || [])[0] ??
    placeOf(token);
  return Object.fromEntries(tokens.map((token) => [token.id, homeOf(token)]));
}

function placesOnScene(scene: Scene, homes: Layout["homes"]): [TokenDocument, Place][] {
  return Object.entries(homes).flatMap(([id, home]): [TokenDocument, Place][] => {
    const token = scene.tokens.get(id);
    return token ? [[token, home]] : [];
  });
}

/** Resolves to whether every token got to its place. The GM is told of those that didn't. */
async function moveAll(moves: [TokenDocument, Place][]): Promise<boolean> {
  const arrived = await Promise.all(moves.map(([token, place]) => moveToken(token, place)));
  const names = moves.flatMap(([{ name }], index) => (arrived[index] ? [] : name));
  if (names.length > 0) warn(t("scene.notMoved", { names: listText(names) }));
  return names.length === 0;
}

async function restoreScene(scene: Scene, id: string, { markers, homes }: Layout): Promise<void> {
  await deleteMarkers(scene, markersOn(scene, id, markers));
  if (!(await moveAll(placesOnScene(scene, homes)))) throw new Refusal("not-cleared");
}

/** The layout stays while any token has yet to get home, so that the GM can try again. */
async function putAway(id: string): Promise<void> {
  const layout = readLayout(id);
  if (!layout) return;
  const scene = game.scenes.get(layout.scene);
  if (scene) await restoreScene(scene, id, layout);
  await writableTabletop.removeFlag(requireJournal(tabletop, id), "layout");
}
