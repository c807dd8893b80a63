// Our chat messages that are no game.

import * as v from "valibot";
import { isSame } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { deriveId, ourFlags, parseFlagText, readFlag } from "../../storage/flags.ts";
import { toStoredText } from "../../storage/format.ts";
import { isRetiredNotice } from "../../storage/migrations/from-2.ts";
import { type Notice, NOTICE_FORMAT } from "../../storage/notice.ts";
import type { MessageDoc, Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { idsOf } from "./users.ts";

/** Null for a message that is no notice. Throws for one that is damaged or forged. */
export function readNotice(message: MessageDoc): Notice | null {
  const stored = readFlag(message, "notice");
  if (stored === undefined || isRetiredNotice(stored)) return null;
  const notice = parseFlagText(message, "notice", NOTICE_FORMAT, { what: "card" });
  // A player's client posts only that its own target is full, or its own game over.
  if (notice.kind !== "full" && notice.kind !== "ended" && !message.author?.isGM) throw new Refusal("forged");
  return notice;
}

/** Anyone can work out a notice's id from its key, so an id that another message has taken is passed over. */
export function findNoticeMessage(
  tabletop: Tabletop,
  key: unknown,
  notice: Notice,
): { id: string; message: MessageDoc | null } {
  for (let id = deriveId(key); ; id = deriveId(id)) {
    const message = tabletop.findMessage(id);
    if (!message || isOwnNotice(tabletop, message, notice)) return { id, message };
  }
}

function isOwnNotice(tabletop: Tabletop, message: MessageDoc, notice: Notice): boolean {
  const isTrusted = message.author?.isGM === true || message.author?.id === tabletop.user().id;
  return (
    isTrusted &&
    isSame(
      orNull(() => readNotice(message)),
      v.parse(NOTICE_FORMAT.schema, notice),
    )
  );
}

/** Posts a notice once for its `key`. A round's results take the place of its pairings, and of any that they correct. */
export async function postNotice(
  tabletop: WritableTabletop,
  key: unknown,
  notice: Notice,
  readers: UserDoc[] = [],
): Promise<void> {
  const { id, message } = findNoticeMessage(tabletop, key, notice);
  if (!message)
    await tabletop.postMessage({
      id,
      content: tabletop.describeNotice(notice),
      whisper: idsOf(readers),
      author: tabletop.user().id,
      ...ourFlags({ notice: toStoredText(NOTICE_FORMAT, notice, { what: "card" }) }),
    });
  if (notice.kind !== "results") return;
  const isOutdated = (each: MessageDoc): boolean =>
    each.id !== id &&
    [notice, { ...notice, kind: "round" as const }].some((old) => isOwnNotice(tabletop, each, old));
  for (const outdated of tabletop.messages().filter(isOutdated)) await tabletop.deleteMessage(outdated);
}
