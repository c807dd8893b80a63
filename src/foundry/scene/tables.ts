// A tournament's tables on a scene. A GM's tab does this beside the referee, who never waits for it.

import { at } from "../../core/lists.ts";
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
import { seatsOf } from "../../tournament/types.ts";
import { showError, warn } from "../errors.ts";
import { tabletop } from "../tabletop.ts";
import { writableTabletop } from "../writable-tabletop.ts";
import { createMarkers, deleteMarkers, findMarker, labelMarkers, markersOn } from "./markers.ts";
import { markerBoxes, middleOf, placesAside, seatAt } from "./places.ts";
import { findToken, floorOf, moveToken, placeOf } from "./tokens.ts";

let lastJob: Promise<unknown> = Promise.resolve();

/** One job at a time, since each reads the layout that the last one saved. */
function inTurn(job: () => Promise<void>): Promise<void> {
  const done = lastJob.then(job);
  lastJob = done.catch(() => undefined);
  return done;
}

export function areTablesOut(id: string): boolean {
  const entry = tabletop.findJournal(id);
  return entry !== null && readFlag(entry, "layout") !== undefined;
}

function readLayout(id: string): Layout | null {
  const entry = requireJournal(tabletop, id);
  return areTablesOut(id) ? parseFlagText(entry, "layout", LAYOUT_FORMAT, { name: entry.name }) : null;
}

function saveLayout(id: string, layout: Layout): Promise<void> {
  const entry = requireJournal(tabletop, id);
  const text = toStoredText(LAYOUT_FORMAT, layout, { name: entry.name });
  return writableTabletop.update(entry, { [flagPath("layout")]: text });
}

/** Also makes again any marker that was deleted, and seats anyone who has wandered off. */
export function setOutTables(id: string): Promise<void> {
  return inTurn(async () => {
    requireGM(tabletop.user());
    const [tournament, scene] = [requireChangeable(tabletop, id), game.scenes.current];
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
    await seatRound(tournament, scene, readLayout(id) ?? fresh, 0);
  });
}

export function clearTables(id: string): Promise<void> {
  return inTurn(async () => {
    requireGM(tabletop.user());
    await putAway(requireChangeable(tabletop, id).id);
  });
}

/** Keeps the tables up with their tournament, in the tab of the GM who referees. */
export function followTables(): void {
  Hooks.on("updateJournalEntry", ({ id }) => {
    if (id && game.user.isGM && isReferee(tabletop) && areTablesOut(id))
      inTurn(() => updateTables(id)).catch(showError);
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
      inTurn(() => restoreScene(scene, id, layout)).catch(showError);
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
  if (layout.seatedAfter < tournament.rounds.length)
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
    const [number, table] = [t("scene.table", { table: index + 1 }), games.get(index)];
    return table ? `${number}\n${tableText(tournament, table)}` : number;
  });
}

/** Makes the markers that are missing from `firstNew` on, and moves every entrant's token. */
async function seatRound(
  tournament: Tournament,
  scene: Scene,
  before: Layout,
  firstNew: number,
): Promise<void> {
  const { id, entrants, rounds } = tournament;
  const tokens = new Map(
    entrants.flatMap((entrant) => {
      const token = findToken(scene, entrant, entrants);
      // Beside a marker that names it, a hidden token's place would be known.
      return token && !token.hidden ? [[entrant.id, token] as const] : [];
    }),
  );
  const games = gamesOnShow(tournament);
  const needed = rounds.length > 0 ? (games.at(-1)?.[0] ?? 0) + 1 : Math.floor(entrants.length / 2);
  const markers = Math.max(before.markers, needed);
  const homes = { ...homesOf(scene, rounds.length > 0 ? [...tokens.values()] : []), ...before.homes };
  // Saved first, so that whatever is then made or moved can be cleared.
  await saveLayout(id, { ...before, markers, seatedAfter: rounds.length, homes });

  const texts = markerTexts(tournament, markers);
  const missing = markerBoxes(scene, before.centre, markers, [...tokens.values()])
    .map((box, index) => ({ index, box, text: at(texts, index) }))
    .filter(({ index }) => index >= firstNew && !findMarker(scene, id, index));
  await createMarkers(scene, id, missing, before.floor);
  await labelMarkers(scene, id, texts);

  const seated = new Map<TokenDocument, Place>();
  const unseated: string[] = [];
  for (const [index, table] of games) {
    const marker = findMarker(scene, id, index);
    if (!marker) warn(t("scene.markerGone", { table: index + 1 }));
    else
      seatsOf(table).forEach((entrant, seat) => {
        const [token, { actor, name }] = [tokens.get(entrant), entrantOf(tournament, entrant)];
        if (token) seated.set(token, { ...seatAt(marker, seat, token), ...before.floor });
        else if (actor) unseated.push(name);
      });
  }
  if (unseated.length > 0) warn(t("scene.noToken", { names: listText(unseated), scene: scene.name }));
  const idle = placesOnScene(scene, homes).filter(([token]) => !seated.has(token) && !token.hidden);
  await moveAll([...seated, ...placesAside(markersOn(scene, id, markers), seated, new Map(idle))]);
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
  await deleteMarkers(scene, id, markers);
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
