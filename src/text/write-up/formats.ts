// A write-up before it is HTML or Markdown. All of its text is plain, and may be a user's.

import { inertHtml } from "../stored-html.ts";

export type Block =
  { kind: "paragraph" | "note" | "quote" | "result"; text: string } | { kind: "list"; items: string[] };

export interface WriteUp {
  title: string;
  blocks: Block[];
}

function isFilled(block: Block): boolean {
  return (block.kind === "list" ? block.items : block.text).length > 0;
}

export function writeUpHtml({ blocks }: WriteUp): string {
  const htmlOf = (block: Block): string => {
    if (block.kind === "list")
      return `<ul>${block.items.map((item) => `<li>${inertHtml(item)}</li>`).join("")}</ul>`;
    const text = inertHtml(block.text);
    if (block.kind === "quote") return `<blockquote><p>${text}</p></blockquote>`;
    return `<p>${{ paragraph: text, note: `<em>${text}</em>`, result: `<strong>${text}</strong>` }[block.kind]}</p>`;
  };
  return blocks.filter(isFilled).map(htmlOf).join("");
}

/** Escapes whatever would open formatting, a link, a mention, a tag or a list, and leaves other punctuation readable. */
function inertMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_~[\]<>#|@$]|&(?=#?\w+;)|:(?=\/\/)|(?<=www)\.|^[-+]|(?<=^\d+)[.)]/g, "\\$&");
}

export function writeUpMarkdown({ title, blocks }: WriteUp): string {
  const markdownOf = (block: Block): string => {
    if (block.kind === "list") return block.items.map((item) => `- ${inertMarkdown(item)}`).join("\n");
    const text = inertMarkdown(block.text);
    return { paragraph: text, note: `*${text}*`, quote: `> ${text}`, result: `**${text}**` }[block.kind];
  };
  return `${[`## ${inertMarkdown(title)}`, ...blocks.filter(isFilled).map(markdownOf)].join("\n\n")}\n`;
}
