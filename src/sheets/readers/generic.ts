// The readers for Simple Worldbuilding and Custom System Builder, whose sheets the GM designs.

import { isNamed, mentions, nameKey } from "../../core/words.ts";
import { ALL_STATS, isPower, isRated } from "../../games/catalogue.ts";
import type { Rating } from "../../games/index.ts";
import { namedFor } from "../aliases.ts";
import { type Field, fieldsUnder, isAboutTrait, isCaption, isFormula } from "../fields.ts";
import { isBlank, parseFlag, parseRating, putRating } from "../parse.ts";
import { allWords } from "../skill-names.ts";
import {
  DEFAULT_SPECIALTY_CAP,
  isSpecialty,
  putSpecialties,
  SPECIALTIES,
  type Specialty,
} from "../specialties.ts";
import type { ActorData, Reader, Reading, Words } from "../types.ts";

/** What a key may have around a specialty's name, and still name nothing else. */
const FILLER = "(?:special(?:i?t(?:y|ies))?|specs?|war|lore|dots|ranks?|rating|level|value|has|\\d)*";

function isDerived({ path, names, value, ability }: Field): boolean {
  // In a row's column of ratings, other text is a rating typed badly.
  const isRow = ability !== undefined;
  return (isRow ? isFormula(value) : isCaption(value)) || [path, ...names].some(isAboutTrait);
}

/** The filled-in fields named for a stat. A button or a pool of the same name gives way to the trait. */
function fieldsFor(stat: Rating, fields: Field[], words: Words): { found: Field[]; abbreviated: boolean } {
  const filled = fields.filter((field) => !isBlank(field.value));
  const { found, abbreviated } = namedFor(stat, filled, words);
  const traits = found.filter((field) => !isDerived(field));
  return { found: traits.length > 0 ? traits : found, abbreviated };
}

function putSpecialty(reading: Reading, stat: Specialty, fields: Field[], words: Words): void {
  const plain = new RegExp(
    `^${FILLER}(?:${[stat, ...words[stat]].map(nameKey).filter(Boolean).join("|")})${FILLER}$`,
    "u",
  );
  const isPlain = ({ names }: Field): boolean => names.some((name) => plain.test(nameKey(name)));
  const candidates = fields.filter(
    (field) =>
      (isPlain(field) || field.names.some((name) => mentions(name, words[stat]))) &&
      !field.aside &&
      // The GM's own word for a specialty may be one of those that mark a pool.
      (!isDerived(field) ||
        (!isCaption(field.value) &&
          field.names.every((name) => isAboutTrait(name) && isNamed(name, words[stat])))) &&
      // A table's row is a specialty even when unrated, but a blank field is only a place for one.
      (field.ability !== undefined || !isBlank(field.value)),
  );
  const dotsOf = ({ value }: Field): unknown =>
    parseFlag(value) === undefined ? value : Number(parseFlag(value));
  const sure = candidates.filter((field) => isPlain(field) || field.ability || /special/i.test(field.path));
  // Anything else only mentions the specialty, so it never keeps a player from a seat.
  const loose =
    sure.length > 0 ? undefined : candidates.find((field) => parseRating(dotsOf(field)) !== "invalid");
  if (loose) reading.notes.push({ code: "loose-name", stat, detail: loose.names.join(", ") });
  const rows = (loose ? [loose] : sure).map((field) => ({
    name: words[stat][0] ?? "",
    ability: field.ability || undefined,
    value: dotsOf(field),
  }));
  putSpecialties(reading, rows, words, DEFAULT_SPECIALTY_CAP);
}

function readFields(fields: Field[], words: Words): Reading {
  const reading: Reading = { stats: {}, notes: [] };
  for (const stat of ALL_STATS.filter(isRated)) {
    // Names such as School and Luck mean too many things to guess at, so powers are mapped or typed.
    if (isSpecialty(stat) || isPower(stat)) continue;
    const { found, abbreviated } = fieldsFor(stat, fields, words);
    const [first, ...others] = found;
    if (!first) continue;
    putRating(reading, stat, first.value);
    const rivals = others.map(({ value }) => value);
    if (stat !== "voidPoints" && first.max !== undefined) rivals.push(first.max);
    if (rivals.some((value) => parseRating(value) !== parseRating(first.value)))
      reading.notes.push({ code: "ambiguous", stat, detail: first.path });
    else if (isDerived(first) && stat in reading.stats && !stat.startsWith("void"))
      reading.notes.push({ code: "loose-name", stat, detail: first.path });
    else if (abbreviated) reading.notes.push({ code: "loose-name", stat, detail: first.names.join(", ") });
  }
  for (const stat of SPECIALTIES) putSpecialty(reading, stat, fields, words);
  const extra = parseFlag(namedFor("extra", fields, words).found[0]?.value);
  if (extra !== undefined) reading.stats.extra = extra;
  return reading;
}

/** A system whose keys are whatever the GM typed, all of them under one path. */
function freeForm(systems: string[], root: string): Reader {
  const voidPointsPath = (actor: ActorData): string | undefined =>
    fieldsFor("voidPoints", fieldsUnder(actor, root), allWords()).found[0]?.path;
  return {
    systems,
    voidPointsPath,
    read: (actor, words) =>
      /^_.*template$/i.test(actor.type)
        ? { stats: {}, notes: [{ code: "cannot-play", detail: actor.type }] }
        : readFields(fieldsUnder(actor, root), words),
  };
}

export const worldbuilding: Reader = freeForm(["worldbuilding"], "system.attributes");
export const customSystemBuilder: Reader = freeForm(
  ["custom-system-builder", "custom-system-builder-beta", "custom-system-builder-unstable"],
  "system.props",
);
