import { tabletop } from "../../foundry/tabletop.ts";
import { saveWriteUpPage } from "../../foundry/write-up-page.ts";
import { t } from "../../text/localize.ts";
import { type WriteUp, writeUpMarkdown } from "../../text/write-up/formats.ts";
import { requireVisibleCard } from "../kit/viewer.ts";
import { writeUpOfGame, writeUpOfTournament } from "./write-up-view.ts";

export type Destination = "journal" | "clipboard";

async function deliver(writeUp: WriteUp, to: Destination, readers: readonly string[]): Promise<void> {
  const tell = (text: string): unknown => ui.notifications.info(foundry.utils.escapeHTML(text));
  if (to === "journal") {
    tell(t("writeUp.saved", { name: await saveWriteUpPage(writeUp, readers) }));
  } else {
    await game.clipboard.copyPlainText(writeUpMarkdown(writeUp));
    tell(t("writeUp.copied"));
  }
}

export function writeUpGame(id: string, to: Destination): Promise<void> {
  const { card } = requireVisibleCard(id);
  return deliver(writeUpOfGame(tabletop, id), to, card.whisper);
}

export function writeUpTournament(id: string, to: Destination): Promise<void> {
  return deliver(writeUpOfTournament(tabletop, id), to, []);
}
