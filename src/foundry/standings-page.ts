// The page of a tournament's journal entry. The GM may write on it too, so it is kept as a list of blocks
// (paragraphs, tables, lists), and only those that we wrote are replaced.

import { listOf } from "../core/data.ts";
import { deriveId, ourFlags, readFlag } from "../storage/flags.ts";
import { findBlocksOfVersion1 } from "../storage/migrations/from-1.ts";
import type { Tournament } from "../storage/tournament.ts";
import { t } from "../text/localize.ts";
import { standingsHtml } from "../text/standings.ts";
import { updateDocument } from "./writes.ts";

const BLOCKS_KNOWN = 100;

function parseBlocks(html: string): ChildNode[] {
  return [...new DOMParser().parseFromString(html, "text/html").body.childNodes];
}

/** Foundry's editor rewrites the markup, so a block is known by its words. */
function digestOf({ textContent }: ChildNode): string {
  return deriveId(textContent?.replace(/\s/g, ""));
}

/** Older blocks stay known, since saving an editor that was opened before a result brings them back. */
function marksOf(content: string, earlier: unknown[] = []): Record<string, unknown> {
  const current = parseBlocks(content).map(digestOf);
  const blocks = [...new Set([...current, ...earlier])];
  return { mark: deriveId(content), blocks: blocks.slice(0, current.length + BLOCKS_KNOWN) };
}

export function newStandingsPage(tournament: Tournament): object {
  const content = standingsHtml(tournament);
  return {
    name: t("tournament.standings"),
    type: "text",
    text: { content, format: 1 },
    ...ourFlags(marksOf(content)),
  };
}

/** A page that the GM deleted stays so. */
export async function saveStandingsPage(journalId: string, tournament: Tournament): Promise<void> {
  const page = game.journal.get(journalId)?.pages.find((each) => readFlag(each, "mark") !== undefined);
  const content = standingsHtml(tournament);
  if (!page || readFlag(page, "mark") === deriveId(content)) return;

  const blocks = parseBlocks(page.text.content ?? "");
  const digests = readFlag(page, "blocks");
  const ours: ChildNode[] = Array.isArray(digests)
    ? blocks.filter((block) => digests.includes(digestOf(block)))
    : findBlocksOfVersion1(blocks.filter((block) => block instanceof Element));
  const first = Math.max(
    0,
    blocks.findIndex((block) => ours.includes(block)),
  );
  const notesAmong = (some: ChildNode[]): string => {
    const holder = new DOMParser().parseFromString("", "text/html").body;
    holder.append(...some.filter((block) => !ours.includes(block)));
    return holder.innerHTML;
  };
  const merged = notesAmong(blocks.slice(0, first)) + content + notesAmong(blocks.slice(first));
  await updateDocument(page, {
    text: { content: merged },
    ...ourFlags(marksOf(content, [...ours.map(digestOf), ...listOf(digests)])),
  });
}
