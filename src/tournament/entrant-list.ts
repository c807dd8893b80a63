// Reads a pasted list: a name first, then any unmistakable details. The rest is description.

import { Refusal } from "../core/refusal.ts";
import { isKnownClan, isMinorClan, WORDS } from "../core/vocabulary.ts";
import { mentions, wordsOf } from "../core/words.ts";
import { cellsOf, rowsOf } from "./csv.ts";
import {
  type Detail,
  detailHeaded,
  detailIn,
  type Details,
  isClan,
  levelHeaded,
  numberIn,
  readDetail,
} from "./list-details.ts";

const MAX_LIST_LENGTH = 50_000;
const MAX_LINE_LENGTH = 1000;

export interface ListOptions {
  /** What a lone whole number after a name is. */
  loneNumber?: Detail;
  /** An actor's name is taken whole, whatever commas or brackets it has. */
  isKnownName?: (name: string) => boolean;
}
export type ListedEntrant = Details & { name: string; uuid?: string };
/** A heading or a note has neither an entrant nor a problem. */
interface Reading {
  entrant?: ListedEntrant;
  /** The description beside the name. */
  leftOut?: string;
  /** Text that could as well be a name as a heading. It has been read as the likelier. */
  doubt?: string;
  problem?: { code: "no-name" | "too-long" | "bad-school" | "bad-startScore"; text: string };
}
/** Lines are numbered from 1, counting blank ones too. */
export type ListLine = Reading & { number: number; text: string };
/** Some text beside a name, and which detail it is, if any. */
type Part = [text: string, detail?: Detail];
type Table = { delimiter: string; names: number[]; details: (Detail | undefined)[] };

const BULLET =
  /^\s*(?:[-*+](?= )|[-•·◦▪‣●○■–—>]+|\*(?!.*\*)|\*{2,3} |\(?[a-zA-Z]\)|[a-z]\. ) *(?:\[[ xX]\])?/;
const PLACE =
  /^\s*(?:[(#=]|T-?)?\d+(?:\.?[-–/]\d+)?(?:st|nd|rd|th|er?|[º°=])?(?: place)?(?:[.):]| [-–—]|(?=[\s,;|]))/;
const SEPARATOR =
  /[\t,;|()[\]{}—，、（）：]| [-–/·]+ |--+|(?<=\p{L})[–-] |–(?=\p{L})| {3,}|(?<!\b(?:clan|level|rank|school|score)):| (?=\d\d? ?(?:[kdp]|kyu|dan)\b)|-(?=novice|competent|expert)|(?<=novice|competent|expert)-/giu;
/** Foundry's links, a wiki's and Markdown's. */
const LINK =
  /@\w{1,12}\[([^[\]]+)\](?:\{([^{}]+)\})?|\[\[(?:[^[\]|]*[|/])?([^[\]|#]+)(?:#[^[\]]*)?\]\]|!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g;
const MARKS = /\[\^\d+\]|(?<=\S)\[\d+\]|[*`]|'{2,}|\b_+|(?<!_)_+\b|\p{Extended_Pictographic}\ufe0f?\u200d?/gu;
const HEADING = /^\s*(#+ |==|; |\/\/)|:[\s*_]*$|^\W{0,9}(totals?[\t,;:|]|~~)/i;
const TITLE = new RegExp(
  `(?<!\\p{L})(${WORDS.group}|clans?)(?![\\p{L}\\d])|^(pl\\S* +)?((\\S+ )?names?|${WORDS.name}|${WORDS.player}|${WORDS.character})$`,
  "iu",
);
const VAGUE_RANK = new RegExp(`^[\\d.]+$|^(\\S+ )?(${WORDS.rank})( \\d+)?$`, "i");
const PROSE = /^(\S+ +){8}|^((\S+ +){3}|(An?|He|She|They) ).*\p{Ll}{3}[.!?]$|:/u;
/** The headings of a column of names, best first: on a sign-up sheet it is the character who plays. */
const NAME_HEADINGS = [
  `(.* your |your |player )?(${WORDS.character})( s)?( name)?`,
  `(.* your |your )?(${WORDS.name})`,
  `(${WORDS.player})( s)?( name)?`,
].map((pattern) => new RegExp(`^${pattern}$`));

export function parseEntrantList(pasted: string, options: ListOptions = {}): ListLine[] {
  if (pasted.length > MAX_LIST_LENGTH) throw new Refusal("too-long", { max: MAX_LIST_LENGTH });
  // Some scripts need the two joiners. Other invisible marks only get in the way.
  const visible = pasted.normalize("NFC").replace(/(?![\u200c\u200d])\p{Cf}/gu, "");
  const text = visible.replace(/\p{Zs}/gu, " ").replace(/\r\n?|[\u2028\u2029]/g, "\n");
  const top = text.split("\n", 10).map(findTable);
  const rows = rowsOf(text, top.find(Boolean)?.delimiter ?? "\t");
  const isBulleted = rows.filter((row) => indentOf(row) >= 0).length > rows.filter(hasWords).length / 2;
  let table: Table | undefined;
  let group: Details = {};
  let lastIndent = -1;

  function read(row: string, index: number): Reading {
    if (row.length > MAX_LINE_LENGTH) return { problem: { code: "too-long", text: "" } };
    const header = findTable(row);
    const indent = indentOf(row);
    table = header ?? table;
    // An item below an entrant's is a note on them.
    if (header || (lastIndent >= 0 && indent > lastIndent + 1)) return {};
    const [name, parts, isCertain] = (table && splitRow(row, table)) ?? splitLine(row, options);
    const isDescribed = parts.some(([part]) => /\p{L}/u.test(part));
    const isClanHeading = !isCertain && !name.includes(":") && isClan(name);
    if (isClanHeading && isDescribed) return { problem: { code: "no-name", text: name } };
    const level = isCertain || parts.length > 0 ? undefined : levelHeaded(name);
    const isHeading = isClanHeading || level || HEADING.test(row) || (!isCertain && TITLE.test(name));
    const isBare = !isCertain && indent < 0 && !parts.some(([, detail]) => detail);
    const isOverTable = index < top.findIndex(Boolean);
    const opensGroup = isMinorClan(name) && !rows[index - 1]?.trim() && hasWords(rows[index + 1] ?? "");
    const isDoubtful = !isHeading && isBare && (isBulleted || opensGroup || standsOverList(rows, index));
    const doubt = isDoubtful ? { doubt: name } : {};
    if (isHeading || (isBare && isOverTable) || (isDoubtful && (!isDescribed || !/\p{L}/u.test(name)))) {
      const clan = isHeading && (isClanHeading || isKnownClan(name)) && `${readDetail("clan", name)}`;
      group = { ...(clan && { clan }), ...(level && { level }) };
      lastIndent = -1;
      return PROSE.test(name) || !/\p{L}/u.test(name) ? {} : doubt;
    }
    if ((!isCertain && PROSE.test(name)) || !/\p{L}/u.test(name))
      return { problem: { code: "no-name", text: name } };
    lastIndent = indent;
    const uuid = linksIn(row).find((link) => link.uuid && name.includes(link.label))?.uuid;
    const tidied = name.replace(/\s+/g, " ").replace(/(?<=\p{Ll}{3})\.$/u, "");
    return { ...withDetails({ name: tidied, ...(uuid && { uuid }), ...group }, parts), ...doubt };
  }
  return rows.flatMap((row, at) => (hasWords(row) ? { number: at + 1, text: row, ...read(row, at) } : []));
}

/** How deep an item of a list is: a numbered one is at the top, and any other line is at -1. */
function indentOf(row: string): number {
  return BULLET.test(row) ? row.replaceAll("\t", "  ").search(/\S/) : PLACE.test(row) ? 0 : -1;
}

/** Whether a line is underlined, bold over plain lines, before the first bullet, or apart at the top. */
function standsOverList(rows: string[], index: number): boolean {
  const [above, below = "", ...further] = [-1, 1, 2, 3].map((step) => rows[index + step]?.trim());
  if (/^\*\*[^*]+\*\*\s*$/.test(rows[index] ?? "") && /^[^*]+[^.*]$/.test(below)) return true;
  if (above) return false;
  return /^[ |:]*[-=]{3}/.test(below) || indentOf(below) >= 0 || (!index && !below && further.every(Boolean));
}

function linksIn(row: string): { label: string; uuid?: string }[] {
  return [...row.matchAll(LINK)].map(([link, uuid, ...labels]) => ({
    label: link.startsWith("!") ? "" : (labels.find(Boolean) ?? uuid ?? "").replace(MARKS, "").trim(),
    uuid: link.startsWith("@UUID") ? uuid : undefined,
  }));
}

function withoutMarkup(row: string): string {
  return row.replace(LINK, (link) => linksIn(link)[0]?.label ?? "").replace(MARKS, "");
}

/** The table that a row is the header of, if it is one. */
function findTable(row: string): Table | undefined {
  const delimiter = ["\t", "|", ";", ",", " - ", "  "].find((each) => row.trim().includes(each));
  if (!delimiter || row.length > MAX_LINE_LENGTH || indentOf(row) >= 0) return undefined;
  const heads = cellsOf(withoutMarkup(row), delimiter).map((cell) =>
    wordsOf(cell.replace(/\(.*/, "")).join(" "),
  );
  const kinds = NAME_HEADINGS.map((form) => [...heads.keys()].filter((at) => form.test(heads[at] ?? "")));
  const names = kinds[0]?.length
    ? kinds[0].slice(0, 1)
    : kinds[1]?.length
      ? kinds[1]
      : (kinds[2] ?? []).slice(0, 1);
  const details = heads.map(detailHeaded);
  // In "Aki, NPC" the second cell is description, so a header needs some further sign.
  const isFirst = heads
    .slice(0, names[0])
    .every((head) => /^(n?o?|nr|id|pl|pos|place|seed|timestamp)$/.test(head));
  const hasSign =
    isFirst || kinds.flat().length > 1 || details.some(Boolean) || / name|name /.test(` ${heads.join(" ")}`);
  if (names.length === 0 || !hasSign || heads.some(detailIn)) return undefined;
  // Unless the table was made for us, "Rank" is a place or a rank in some other school, and "Points" a result.
  const isOurs =
    details.includes("level") ||
    heads.every((head, at) => names.includes(at) || /^(clan|score|notes?)?$/.test(head));
  const vague = heads.includes("school")
    ? /^(school ?)?(rank)?$|^(score|points)$/
    : new RegExp(`^(${WORDS.rank}|${WORDS.score})$`);
  return {
    delimiter,
    names: names.toSorted((a, b) => Number(heads[b] === "family") - Number(heads[a] === "family")),
    details: heads.map((head, at) =>
      vague.test(head) && !(isOurs && at > Math.min(...names)) ? undefined : details[at],
    ),
  };
}

/** A name is certain when it is in a column of names, in a link, in quotes, or is an actor's. */
type Split = [name: string, parts: Part[], isCertain: boolean];

function splitRow(row: string, { delimiter, names, details }: Table): Split | undefined {
  const cells = cellsOf(withoutMarkup(row), delimiter);
  const pieces = names.map((column) => cells[column] ?? "").filter(hasWords);
  // A family's column may repeat what the name's has already.
  const name = pieces.find((piece) => pieces.every((other) => mentions(piece, [other]))) ?? pieces.join(" ");
  const parts = cells.flatMap((cell, at): Part[] => (names.includes(at) ? [] : [[cell, details[at]]]));
  return cells.length > 1 ? [name.replace(/^\d+[.)] /, ""), parts, !isClan(name)] : undefined;
}

function splitLine(row: string, { isKnownName, loneNumber = "school" }: ListOptions): Split {
  const labels = linksIn(row).flatMap(({ label }) => (label && !isClan(label) ? label : []));
  const isKnown = (name: string): boolean => labels.includes(name) || isKnownName?.(name) === true;
  // A name in bold ends where the bold does.
  const item = withoutMarkup(row.replace(BULLET, "").replace(/(\*\*[^* ]+ [^*]+\*\*) (?=\p{L})/u, "$1;"));
  const trimmed = item.replace(/^[\s,;|=]+|^#+ /, "");
  const isNumberedName = /^\d+ /.test(trimmed) && isKnown(trimmed.split(SEPARATOR, 1).join());
  const text = isNumberedName ? trimmed : trimmed.replace(PLACE, "").replace(/^[\s,;|]+/, "");
  const starts = [...`${text.slice(0, 100)};`.matchAll(SEPARATOR)].map(({ 0: mark, index }) =>
    text.slice(0, ")]".includes(mark) ? index + 1 : index).trimEnd(),
  );
  const [quoted, inQuotes] = /^["“]([^"”]+)["”](?! *[\p{L}"])/u.exec(text) ?? [];
  const whole =
    quoted ??
    starts.findLast(isKnown) ??
    labels.find((label) => text.startsWith(label) && /^ \p{Ll}/u.test(text.slice(label.length)));
  const name = whole ?? text.split(SEPARATOR, 1).join();
  return [
    inQuotes ?? name.replace(/ =+$/, "").trim(),
    partsOf(text.slice(name.length), loneNumber),
    whole !== undefined,
  ];
}

function partsOf(rest: string, loneNumber: Detail): Part[] {
  // "1,5" is one number, unless the line's cells are set apart by commas alone.
  const text = /(^|\D),\S/.test(rest) ? rest : rest.replace(/(?<=\d),(?=\d)/g, ".");
  const pieces = text
    .replace(/\.( |$)/g, ";")
    .split(SEPARATOR)
    .map((piece) => piece.trim())
    .filter(hasWords);
  const stated = pieces.map(detailIn);
  const numbers = [...pieces.keys()].filter(
    (at) => !stated[at] && numberIn(pieces[at] ?? "", "school") !== null,
  );
  const isDescribed = stated.some((detail, at) => !detail && !numbers.includes(at));
  return pieces.map((piece, at): Part => {
    // Beside a description, "Rank 3" may be in any school, and a number may be an age.
    if (isDescribed && VAGUE_RANK.test(piece) && !/^school/i.test(piece)) return [piece];
    if (!numbers.includes(at)) return [piece, stated[at]];
    if (!/^\d+$/.test(piece)) return [piece, "startScore"];
    const isRank =
      stated.includes("startScore") || (numbers[1] ? at === numbers[0] : loneNumber === "school");
    const detail = isRank && !stated.includes("school") ? "school" : "startScore";
    return readDetail(detail, piece) === undefined ? [piece] : [piece, detail];
  });
}

function withDetails(entrant: ListedEntrant, parts: Part[]): Reading {
  const details: Details = {};
  const leftOut: string[] = [];
  for (const [text, detail] of parts.filter(
    ([part]) => hasWords(part) && !/^(n\/?a|none|null)$/i.test(part),
  )) {
    const value = detail && readDetail(detail, text);
    if (
      (detail === "school" || detail === "startScore") &&
      value === undefined &&
      /\d(?!\d| ?[kdp]\b)/i.test(text)
    )
      return { problem: { code: `bad-${detail}`, text } };
    // In "cheats the Crane, Lion and so on", neither is the entrant's own Clan.
    const isAnothers = detail === "clan" && isClan(wordsOf(leftOut.at(-1) ?? "").at(-1) ?? "");
    if (!detail || value === undefined || detail in details || isAnothers) leftOut.push(text);
    else Object.assign(details, { [detail]: value });
  }
  return { entrant: { ...entrant, ...details }, leftOut: leftOut.join(", ") };
}

function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
