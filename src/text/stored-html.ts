// The HTML that we store in messages and journal pages.

/**
 * Text for the stored content of a message or a journal page. Foundry enriches such content, so each
 * character that can open a roll, a link or a URL gets an element of its own, which breaks the pattern.
 */
export function inertHtml(text: string | number): string {
  return String(text)
    .split(/([[@&:])/)
    .map((part, index) => {
      const escaped = foundry.utils.escapeHTML(part);
      return index % 2 ? `<span>${escaped}</span>` : escaped;
    })
    .join("");
}

export function paragraphs(title: string, ...lines: string[]): string {
  return `<p><strong>${inertHtml(title)}</strong></p>${lines.map((line) => `<p>${inertHtml(line)}</p>`).join("")}`;
}

export function htmlTable([head = [], ...rows]: (string | number)[][]): string {
  const row = (cells: (string | number)[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${inertHtml(cell)}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${row(head, "th")}</thead><tbody>${rows.map((cells) => row(cells, "td")).join("")}</tbody></table>`;
}
