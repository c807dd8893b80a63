// The standings as a CSV file.

import Papa from "papaparse";

/** Tells a spreadsheet that the file is UTF-8. */
const BYTE_ORDER_MARK = "\uFEFF";

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function toCsv(rows: readonly (readonly (string | number)[])[]): string {
  const quotes = (cell: unknown): boolean => typeof cell === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse(
    rows.map((row) => row.map(withoutFormula)),
    { quotes },
  )}\r\n`;
}

/** The library's own guard misses a formula that follows a space, or has a full-width sign. */
function withoutFormula(cell: string | number): string | number {
  return typeof cell === "string" && /^(\s*[=+\-@]|[\t\r\n])/.test(cell.normalize("NFKC"))
    ? `'${cell}`
    : cell;
}

/** The cells of one row. Quotes that enclose no whole cell, as around a nickname, are ordinary text. */
export function cellsOf(row: string, delimiter: string): string[] {
  // The bar that opens a row of Markdown starts no cell, and neither do the spaces that align a column.
  const bare = row.replace(/^\s*\|/, "").replaceAll(`${delimiter} "`, `${delimiter}"`);
  const { data, errors } = Papa.parse<string[]>(bare, { delimiter, newline: "\n" });
  const cells = (errors.length > 0 ? bare.split(delimiter) : (data[0] ?? [])).map((cell) => cell.trim());
  return delimiter.startsWith(" ") ? cells.filter(Boolean) : cells;
}

/** The lines of a text. A row with line breaks in a quoted cell is joined, and blank lines keep the count. */
export function rowsOf(text: string, delimiter: string): string[] {
  const rows: string[] = [];
  let start = 0;
  Papa.parse(text, {
    delimiter,
    newline: "\n",
    step: ({ errors, meta: { cursor } }) => {
      const lines = text.slice(start, cursor).replace(/\n$/, "").split("\n");
      rows.push(...(errors.length > 0 ? lines : lines.map((_, index) => (index ? "" : lines.join(" ")))));
      start = cursor;
    },
  });
  return rows;
}
