// Our pages in the journal: standings and write-ups. The GM may write on them too, so each is kept as a list of blocks
// (paragraphs, tables, lists), and only those that we wrote are replaced.

import { listOf } from "../core/data.ts";
import { fromKeys } from "../core/lists.ts";
import { ownersOf } from "../referee/store/users.ts";
import type { Doc } from "../referee/tabletop.ts";
import { deriveId, ourFlags, readFlag } from "../storage/flags.ts";
import { findBlocksOfVersion1 } from "../storage/migrations/from-1.ts";
import { t } from "../text/localize.ts";
import { inertHtml } from "../text/stored-html.ts";
import { type WriteUp, writeUpHtml } from "../text/write-up/formats.ts";
import { asDoc, tabletop } from "./tabletop.ts";
import { updateDocument, writeOrThrow } from "./writes.ts";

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

export function newPage(name: string, content: string): object {
  return {
    name,
    type: "text",
    text: { content, format: 1 },
    ...ourFlags(marksOf(content)),
  };
}

function findOurPage({ pages }: JournalEntry): JournalEntryPage | undefined {
  return pages.find((page) => readFlag(page, "mark") !== undefined);
}

/** A page that the GM deleted stays so. */
export async function updatePage(journalId: string, content: string): Promise<void> {
  const entry = game.journal.get(journalId);
  const page = entry && findOurPage(entry);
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

/** The one entry of a game or a tournament, for everyone or for these users only. Resolves to its name. */
export async function saveWriteUp(
  subject: string,
  writeUp: WriteUp,
  readers: readonly string[],
): Promise<string> {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isPublic = readers.length === 0;
  const content = (isPublic ? "" : `<h2>${inertHtml(writeUp.title)}</h2>`) + writeUpHtml(writeUp);
  // Players can make entries, and must not be handed a private game by flagging one.
  const earlier = game.journal.find(
    (entry) =>
      readFlag(entry, "writeUp") === subject &&
      findOurPage(entry) !== undefined &&
      (isPublic || ownersOf(tabletop, asDoc<Doc>(entry)).length === 0),
  );
  if (earlier?.id) {
    await updatePage(earlier.id, content);
    return earlier.name;
  }
  // Foundry has let the names of hidden entries slip, so a private game's says nothing.
  const name = isPublic ? t("writeUp.name", { title: writeUp.title }) : t("writeUp.private");
  const ownership = { default: isPublic ? OBSERVER : NONE, ...fromKeys(readers, () => OBSERVER) };
  const data = { name, ownership, pages: [newPage(name, content)], ...ourFlags({ writeUp: subject }) };
  await writeOrThrow({ name }, () => JournalEntry.create(data as JournalEntry.CreateData));
  return name;
}
