// Reads a pasted list of entrants: typed by hand, or copied from a spreadsheet with or without its header.

import { Refusal } from "../core/refusal.ts";
import {
  type Detail,
  type Details,
  findDetailNamed,
  type LevelNames,
  normalizeText,
  readDetail,
  readNumber,
  recognizeDetail,
} from "./list-details.ts";

const MAX_LIST_LENGTH = 50_000;
const MAX_LINE_LENGTH = 1000;
/** A header is looked for among this many lines, below any title. */
const HEADER_DEPTH = 6;

export interface ListOptions {
  levels?: LevelNames;
  /** What a lone whole number after a name is. */
  bareNumber?: "school" | "startScore";
  /** An actor's name is taken whole, whatever commas or brackets it has. */
  isKnownName?: (name: string) => boolean;
}

export interface ListProblem {
  code: "no-name" | "unknown" | "twice" | "too-long" | `bad-${Detail}`;
  text: string;
}

export interface ListLine {
  /** From 1, counting blank lines too. */
  number: number;
  text: string;
  /** Null for a title, a header or a line with a problem. */
  entrant: (Details & { name: string }) | null;
  problem: ListProblem | null;
}

type Reading = Pick<ListLine, "entrant" | "problem">;

interface Header {
  delimiter: RegExp;
  /** Null for a column that is left out, such as notes. */
  columns: (Detail | "name" | null)[];
}

const SKIPPED: Reading = { entrant: null, problem: null };
const NAME_HEADING =
  /^(full |entrant |player |character |npc )?(names?|entrants?|players?|characters?|npcs?|participants?)\W*$/;
const BULLET =
  /^ *(?:[-*+•·◦▪‣●○■–—>]+ *(?:\[[ x]\] *)?|(?:\(?\d+[.):](?!\d)|#\d+[.:]?|\d+ +(?:[-–—] +)?|\(?[a-zA-Z]\)|[a-z]\. ) *)\t?/;
const SEPARATOR = /[\t,;|()[\]{}]| [-–]+ |--+|(?<=\p{L})[–-] |–(?=\p{L})|—| \/ /u;
const DELIMITERS = [/\t/, /;/, /\|/, /,/, / [-–—] /, / {2,}/];
/** Invisible marks, but for the joiners that some scripts need, and Markdown's bold. */
const UNSEEN = /(?![\u200c\u200d])\p{Cf}|\*\*/gu;
const TOTAL_ROW = /^\W*totals?[\t,;|]/i;
const BLANK_CELL = /^(|[-–—]+|n\/?a|none|null)$/i;

export function parseEntrantList(pasted: string, options: ListOptions = {}): ListLine[] {
  if (pasted.length > MAX_LIST_LENGTH) throw new Refusal("too-long", { max: MAX_LIST_LENGTH });
  const lines = splitLines(
    pasted
      .normalize("NFC")
      .replace(UNSEEN, "")
      .replace(/\p{Zs}/gu, " "),
  )
    .map((text, index) => ({ number: index + 1, text }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const headerAt = lines.slice(0, HEADER_DEPTH).findIndex(({ text }) => findHeader(text));
  const found = findHeader(lines[headerAt]?.text ?? "");
  const header = found && found.columns.length > 1 ? found : null;
  return lines.map((line, index) => {
    const { text } = line;
    if (text.length > MAX_LINE_LENGTH)
      return { ...line, ...problemWith("too-long", `${text.slice(0, 20)}…`) };
    const isTitle = /:\s*$|^\s*#+ /.test(text) || (header !== null && index < headerAt);
    if (isTitle || (header && TOTAL_ROW.test(text)) || findHeader(text)) return { ...line, ...SKIPPED };
    const isRow = header?.delimiter.test(text);
    return { ...line, ...(header && isRow ? readRow(text, header, options) : readFreeLine(text, options)) };
  });
}

/** A spreadsheet quotes a cell that has a line break in it. */
function splitLines(text: string): string[] {
  const cell = /(?<=^|[\t,;\r\n])"(?:[^"]|""){0,1000}"(?=$|[\t,;\r\n])/g;
  return text.replace(cell, (quoted) => quoted.replace(/[\r\n]+/g, " ")).split(/\r\n|[\r\n\u2028\u2029]/);
}

function problemWith(code: ListProblem["code"], text: string): Reading {
  return { entrant: null, problem: { code, text } };
}

/** Splits at a delimiter, except within a cell that is in quotes. */
function splitCells(text: string, delimiter: RegExp): string[] {
  const next = new RegExp(
    ` *["“]((?:[^"”]|"")*)["”] *?(?:${delimiter.source}|$)|(.*?)(?:${delimiter.source}|$)`,
    "guy",
  );
  return [...text.matchAll(next)].map(([, quoted, plain = ""]) =>
    (quoted?.replaceAll('""', '"') ?? plain).replace(/\s+/g, " ").trim(),
  );
}

function findHeader(text: string): Header | null {
  for (const delimiter of DELIMITERS) {
    const cells = splitCells(text.slice(0, MAX_LINE_LENGTH), delimiter);
    const nameAt = cells.findIndex((cell) => NAME_HEADING.test(normalizeText(cell.replace(/^[\s#*]+/, ""))));
    const columns = cells.map((cell, index) => (index === nameAt ? "name" : findDetailNamed(cell)));
    // An entrant may be called "Player", but is followed by no other heading.
    const isHeader =
      columns.filter(Boolean).length > 1 || /^\W*names?\W*$/.test(normalizeText(cells[nameAt] ?? ""));
    if (nameAt >= 0 && isHeader) return { delimiter, columns: delimiter.test(text) ? columns : ["name"] };
  }
  return /^(entrants|players|characters|npcs|participants)$/.test(normalizeText(text))
    ? { delimiter: /\t/, columns: ["name"] }
    : null;
}

function readRow(text: string, { delimiter, columns }: Header, options: ListOptions): Reading {
  const cells = splitCells(text, delimiter);
  const name = cells[columns.indexOf("name")] ?? "";
  const stray = cells.slice(columns.length - 1).find((cell) => !BLANK_CELL.test(cell));
  if (stray) return problemWith("unknown", stray);
  const parts = columns.flatMap((column, index): Part[] => {
    const cell = cells[index] ?? "";
    return column === null || column === "name" || BLANK_CELL.test(cell) ? [] : [[column, cell]];
  });
  return readEntrant(/^\d+ \p{L}/u.test(name) ? name : withoutBullet(name, options), parts, options);
}

function withoutBullet(text: string, { isKnownName }: ListOptions): string {
  return isKnownName?.(splitCells(text, SEPARATOR)[0] ?? "") ? text : text.replace(BULLET, "");
}

function readFreeLine(line: string, options: ListOptions): Reading {
  const { levels = {}, isKnownName } = options;
  const text = withoutBullet(line, options).replace(/^(?:[\s,;|]|\d+(?=[\t,;|]))+/, "");
  const ends = [...text.matchAll(new RegExp(SEPARATOR, "gu"))].flatMap(({ index }) => [index, index + 1]);
  const knownEnd = [...ends, text.length].findLast(
    (end) =>
      isKnownName?.(text.slice(0, end)) && /[^\s,;|([{—]$/.test(text.slice(0, end).trimEnd().slice(-1)),
  );
  // "1,5" is one number, unless the line's cells are set apart by commas alone.
  const rest = text.slice(knownEnd ?? 0);
  const cells = splitCells(/\D,\S/.test(rest) ? rest : rest.replace(/(?<=\d),(?=50?\b)/g, "."), SEPARATOR);
  const [name = "", ...attached] =
    knownEnd === undefined
      ? splitName(cells[0] ?? "", levels)
      : [text.slice(0, knownEnd).trim(), (cells[0] ?? "").replace(/^[-–] /, "")];
  const words = [...attached, ...cells.slice(1)].map((cell) => cell.replace(/\.$/, ""));
  const numbers = words.flatMap((word, index) => (readNumber(word) === null ? [] : index));
  const labelled = words.map((word) => recognizeDetail(word, levels));
  const detailOfNumber = (word: string, index: number): Detail => {
    if (!/^\d+$/.test(word) || labelled.includes("school")) return "startScore";
    if (labelled.includes("startScore")) return "school";
    if (numbers.length > 1) return index === numbers[0] ? "school" : "startScore";
    // A spreadsheet's row keeps its empty cells: level, Clan, School rank, starting score.
    if (/[\t;,]\s*[\t;,]|[\t;,] *$/.test(rest) && !/[()[\]]/.test(rest) && [2, 3].includes(index))
      return index === 2 ? "school" : "startScore";
    return options.bareNumber ?? "school";
  };
  const parts = words.flatMap((word, index): Part[] =>
    BLANK_CELL.test(word)
      ? []
      : [[numbers.includes(index) ? detailOfNumber(word, index) : (labelled[index] ?? null), word]],
  );
  return readEntrant(name, parts, options);
}

/** A name may have a hyphen or a colon in it, so those end it only where details follow. */
function splitName(cell: string, levels: LevelNames): string[] {
  const mark = [...cell.matchAll(/[-:]/g)].find(({ index }) =>
    cell
      .slice(index + 1)
      .split("-")
      .every((word) => recognizeDetail(word.trim(), levels)),
  );
  return mark
    ? [cell.slice(0, mark.index), ...cell.slice(mark.index + 1).split("-")].map((each) => each.trim())
    : [cell];
}

/** A cell's text, and which detail it is if that is known. */
type Part = [detail: Detail | null, text: string];

function readEntrant(name: string, parts: Part[], { levels = {} }: ListOptions): Reading {
  if (!/[\p{L}]/u.test(name)) return problemWith("no-name", name);
  const details: Details = {};
  for (const [detail, text] of parts) {
    if (!detail) return problemWith("unknown", text);
    if (detail in details) return problemWith("twice", text);
    const read = readDetail(detail, text, levels);
    if (!read) return problemWith(`bad-${detail}`, text);
    Object.assign(details, read);
  }
  return { entrant: { name, ...details }, problem: null };
}
