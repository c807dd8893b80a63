// The buttons that send a write-up to the journal or the clipboard.

import { tabletop } from "../../foundry/tabletop.ts";
import { saveWriteUp } from "../../foundry/journal-pages.ts";
import { readCard } from "../../referee/queries.ts";
import { t } from "../../text/localize.ts";
import { type WriteUp, writeUpMarkdown } from "../../text/write-up/formats.ts";
import type { ButtonView } from "../kit/views.ts";
import { writeUpOfGame, writeUpOfTournament } from "./write-up-view.ts";

/** Only a GM is sure to be allowed a journal entry. */
export function writeUpButtons(): ButtonView[] {
  const copy = { action: "writeUp", value: "clipboard", label: t("writeUp.copy") } as const;
  return game.user.isGM
    ? [{ action: "writeUp", value: "journal", label: t("writeUp.journal") }, copy]
    : [copy];
}

async function deliver(
  id: string,
  writeUp: WriteUp,
  to: string | undefined,
  readers: readonly string[],
): Promise<void> {
  const tell = (text: string): unknown => ui.notifications.info(foundry.utils.escapeHTML(text));
  if (to === "journal") {
    tell(t("writeUp.saved", { name: await saveWriteUp(id, writeUp, readers) }));
  } else {
    await game.clipboard.copyPlainText(writeUpMarkdown(writeUp));
    tell(t("writeUp.copied"));
  }
}

export function writeUpGame(id: string, to?: string): Promise<void> {
  const { card } = readCard(tabletop, id);
  return deliver(id, writeUpOfGame(tabletop, id), to, card.whisper);
}

export function writeUpTournament(id: string, to?: string): Promise<void> {
  return deliver(id, writeUpOfTournament(tabletop, id), to, []);
}
