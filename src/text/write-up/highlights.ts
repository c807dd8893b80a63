// Choosing what to tell of a game that has more in it than a write-up has room for.

import type { Block } from "./formats.ts";

/** Something worth telling of a game, in whole sentences that stand without the others. */
export interface GameHighlight {
  /** The index of the event that it follows. */
  at: number;
  text: string;
  /** The higher is kept first: 3 for what decided the game, 2 for a turning point, 1 for colour. */
  rank: 1 | 2 | 3;
  /** A player's own words. */
  isQuote?: boolean;
}

const MAX_QUOTES = 3;
const MAX_IN_PARAGRAPH = 5;

export function countWords(text: string): number {
  return text.match(/\S+/g)?.length ?? 0;
}

/** Those that fit, by rank, and among equals the latest first. */
function fit(highlights: GameHighlight[], words: number): GameHighlight[] {
  let left = words;
  return highlights
    .toSorted((a, b) => b.rank - a.rank || b.at - a.at)
    .filter(({ text }) => countWords(text) <= left && (left -= countWords(text)) >= 0);
}

function splitEvenly(group: GameHighlight[]): GameHighlight[][] {
  const count = Math.ceil(group.length / MAX_IN_PARAGRAPH);
  const startOf = (part: number): number => Math.ceil((part * group.length) / count);
  return Array.from({ length: count }, (_, part) => group.slice(startOf(part), startOf(part + 1)));
}

/** The highlights that fit in so many words, in the order of play. The players' own words may take half of them. */
export function highlightBlocks(all: GameHighlight[], words: number): Block[] {
  const quotes = all.filter(({ isQuote }) => isQuote);
  const ours = all.filter(({ isQuote }) => !isQuote);
  const quoted = fit(quotes, words / 2).slice(0, MAX_QUOTES);
  const kept = new Set([
    ...quoted,
    ...fit(ours, words - countWords(quoted.map(({ text }) => text).join(" "))),
  ]);
  const groups: GameHighlight[][] = [];
  for (const each of all.filter((highlight) => kept.has(highlight)).sort((a, b) => a.at - b.at)) {
    const last = groups.at(-1);
    if (last && !each.isQuote && !last[0]?.isQuote) last.push(each);
    else groups.push([each]);
  }
  return groups.flatMap(splitEvenly).map((group) => ({
    kind: group[0]?.isQuote ? "quote" : "paragraph",
    text: group.map(({ text }) => text).join(" "),
  }));
}
