// A seat's stats, from the sheet, the mapping and what was typed.

import { textAt } from "../core/data.ts";
import { ALL_STATS, isPower, neededStats } from "../games/catalogue.ts";
import { type GameId, getGame, type Rating, type ResourceId, type Stat, type Stats } from "../games/index.ts";
import { itemNames, itemsNamed } from "./items.ts";
import { type Layer, type MergedStats, mergeLayers } from "./layers.ts";
import { mappedSpendPath, readMapping } from "./mapping.ts";
import { cleanReading } from "./parse.ts";
import { readStats, sheetSpendPath } from "./read.ts";
import { powerNotes } from "./readers/exalted-powers.ts";
import { holdsRating } from "./spend-paths.ts";
import type { ActorData, Mapping, Note, Reading, Words } from "./types.ts";

export interface SeatRequest {
  game: GameId;
  systemId: string;
  /** Null for a guest. */
  actor: ActorData | null;
  words?: Partial<Words>;
  mapping?: Mapping;
  /** As stored, or straight from a form: a blank leaves the sheet's value in place. */
  typed?: Partial<Record<Stat, unknown>>;
}

export interface SeatStats extends MergedStats {
  /** What `stats` would be with nothing typed. */
  sheet: Partial<Stats>;
  /** Needed, but absent or invalid. */
  missing: Rating[];
  canPlay: boolean;
  /** For the missing stats that the sheet hints at. */
  suggested: Partial<Stats>;
  /** Where the sheet keeps each resource that can be spent from it, whether or not it is typed over. */
  spendPaths: Partial<Record<ResourceId, string>>;
}

/** The notes that explain why stats are missing. They are dropped once none is. */
const ABOUT_GAPS: readonly string[] = ["unknown-system", "unreadable", "pools-only"];

/** A seat works these out afresh, from its own game's stats and with what was typed or mapped. */
const ABOUT_POWERS: readonly string[] = ["no-motes", "no-excellency"];

const NOTHING: Reading = { stats: {}, notes: [] };

/** The stats that a player sits down with: typed over mapped over the sheet's, then defaults. */
export function seatStats(request: SeatRequest): SeatStats {
  const { game, systemId, actor, words, mapping = {}, typed } = request;
  const sheet = actor ? readStats(systemId, actor, { words }) : NOTHING;
  const layers: Layer[] = [
    ["mapping", actor ? readMapping(mapping, actor) : NOTHING],
    ["sheet", withSkillBonus(sheet)],
  ];
  const untyped = mergeLayers(game, layers);
  const { stats, sources, notes } = typed
    ? mergeLayers(game, [["typed", cleanReading(typed)], ...layers])
    : untyped;
  const missing = neededStats(game).filter((stat) => stats[stat] === undefined);
  const usesSheet = neededStats(game).some((stat) => sources[stat] === "sheet");
  const aboutSheet = sheet.notes.filter(
    ({ code, stat }) =>
      !stat &&
      !ABOUT_POWERS.includes(code) &&
      (code === "cannot-play" || (ABOUT_GAPS.includes(code) ? missing.length > 0 : usesSheet)),
  );
  const spending = findSpendPaths(request, untyped.sources);
  return {
    stats,
    sources,
    sheet: { ...untyped.stats },
    missing,
    notes: [
      ...aboutSheet,
      ...notes.filter((note) => !isAnswered(note, request)),
      ...spending.notes,
      ...powerNotes(stats),
      ...((getGame(game).study?.notesOn(stats) ?? []) as Note[]),
    ],
    canPlay: !sheet.notes.some((note) => note.code === "cannot-play"),
    spendPaths: spending.spendPaths,
    suggested: Object.fromEntries(
      Object.entries(sheet.suggested ?? {}).filter(([stat]) => missing.some((each) => each === stat)),
    ),
  };
}

function withSkillBonus({ bonus, ...sheet }: Reading): Reading {
  if (!bonus) return sheet;
  const { stats, notes } = cleanReading({
    skillDice: bonus.dice,
    skillKept: bonus.kept,
    skillFlat: bonus.flat,
  });
  return { stats: { ...sheet.stats, ...stats }, notes: [...sheet.notes, ...notes] };
}

/** A resource that is read from a rating gets a note in place of a path. */
function findSpendPaths(
  request: SeatRequest,
  sources: MergedStats["sources"],
): Pick<SeatStats, "spendPaths" | "notes"> {
  const { game, systemId, actor, words, mapping = {} } = request;
  const found: Pick<SeatStats, "spendPaths" | "notes"> = { spendPaths: {}, notes: [] };
  if (!actor) return found;
  const read = (sheet: ActorData): Partial<Stats> => ({
    ...readStats(systemId, sheet, { words }).stats,
    ...readMapping(mapping, sheet).stats,
  });
  for (const { id } of getGame(game).resources) {
    const mapped = sources[id] === "mapping" ? mappedSpendPath(mapping, actor, id) : null;
    const path = sources[id] === "sheet" ? sheetSpendPath(systemId, actor, id) : mapped;
    if (!path) continue;
    // A reader that lists its paths knows what they hold. One that was mapped or found by name may be a rating.
    const isDoubtful = mapped !== null || !isPower(id);
    if (isDoubtful && holdsRating(actor, path, id, read))
      found.notes.push({ code: "points-are-rating", stat: id, detail: path });
    else found.spendPaths[id] = path;
  }
  return found;
}

/** A custom Ability that any stat is mapped to is counted after all. */
function isAnswered({ code, detail = "" }: Note, { actor, mapping }: SeatRequest): boolean {
  if (code !== "custom-ability") return false;
  const mapped = ALL_STATS.flatMap((stat) => itemsNamed(actor, textAt(mapping, `${stat}.item`)));
  return mapped.flatMap(itemNames).includes(detail);
}
