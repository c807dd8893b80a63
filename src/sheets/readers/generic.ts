import { RATINGS } from "../../engine/stats.ts";
import { namedFor } from "../aliases.ts";
import { type Field, fieldsUnder } from "../fields.ts";
import { isBlank, parseFlag, parseRating, putRating } from "../rating.ts";
import { DEFAULT_SPECIALTY_CAP, isSpecialty, putSpecialties } from "../specialties.ts";
import type { ActorData, Reader, Reading, Words } from "../types.ts";
import { allWords } from "../words.ts";

function readFields(fields: Field[], words: Words): Reading {
  const reading: Reading = { stats: {}, notes: [] };
  for (const stat of RATINGS) {
    if (isSpecialty(stat)) continue;
    const { found, abbreviated } = namedFor(stat, fields, words);
    const [first, ...others] = found.filter((field) => !isBlank(field.value));
    if (!first) continue;
    putRating(reading, stat, first.value);
    if (others.some((field) => parseRating(field.value) !== parseRating(first.value)))
      reading.notes.push({ code: "ambiguous", stat, detail: first.path });
    else if (abbreviated) reading.notes.push({ code: "loose-name", stat, detail: first.names.join(", ") });
  }
  // A table's row is a specialty even when unrated, but a blank field is only a place for one.
  const rows = fields
    .filter((field) => !field.aside && (field.ability !== undefined || !isBlank(field.value)))
    .map(({ names, ability, value }) => ({
      name: names.join(", "),
      ability: ability || undefined,
      value: typeof value === "boolean" ? Number(value) : value,
    }));
  putSpecialties(reading, rows, words, DEFAULT_SPECIALTY_CAP);
  const extra = parseFlag(namedFor("extra", fields, words).found[0]?.value);
  if (extra !== undefined) reading.stats.extra = extra;
  return reading;
}

/** A system whose keys are whatever the GM typed, all of them under one path. */
function freeForm(system: string, root: string): Reader {
  const voidPointsPath = (actor: ActorData): string | undefined =>
    namedFor("voidPoints", fieldsUnder(actor, root), allWords()).found.find((field) => !isBlank(field.value))
      ?.path;
  return {
    systems: [system],
    voidPointsPath,
    read: (actor, words) =>
      /^_.*template$/i.test(actor.type)
        ? { stats: {}, notes: [{ code: "cannot-play", detail: actor.type }] }
        : readFields(fieldsUnder(actor, root), words),
  };
}

export const worldbuilding: Reader = freeForm("worldbuilding", "system.attributes");
export const customSystemBuilder: Reader = freeForm("custom-system-builder", "system.props");
