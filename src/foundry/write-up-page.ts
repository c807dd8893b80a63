import { fromKeys } from "../core/lists.ts";
import { t } from "../text/localize.ts";
import { inertHtml } from "../text/stored-html.ts";
import { type WriteUp, writeUpHtml } from "../text/write-up/formats.ts";
import { writeOrThrow } from "./writes.ts";

/** A journal entry of its own, for everyone or for these users only. Resolves to its name. */
export async function saveWriteUpPage(writeUp: WriteUp, readers: readonly string[]): Promise<string> {
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const isPublic = readers.length === 0;
  // Foundry has let the names of hidden entries slip, so a private game's says nothing.
  const name = isPublic ? writeUp.title : t("writeUp.private");
  const ownership = { default: isPublic ? OBSERVER : NONE, ...fromKeys(readers, () => OBSERVER) };
  const content = (isPublic ? "" : `<h2>${inertHtml(writeUp.title)}</h2>`) + writeUpHtml(writeUp);
  const data = { name, ownership, pages: [{ name, type: "text", text: { content, format: 1 } }] };
  await writeOrThrow({ name }, () => JournalEntry.create(data as JournalEntry.CreateData));
  return name;
}
