import { Refusal } from "../core/refusal.ts";
import { ourFlags, parseFlagText, readFlag } from "../storage/flags.ts";
import { toStoredText } from "../storage/format.ts";
import { deriveId } from "../storage/ids.ts";
import { type Notice, NOTICE_FORMAT } from "../storage/notice.ts";
import { idsOf } from "./actors/users.ts";
import type { MessageDoc, Tabletop, UserDoc } from "./tabletop.ts";

/** Null for a message that is no notice. Throws for one that is damaged or forged. */
export function readNotice(message: MessageDoc): Notice | null {
  if (readFlag(message, "notice") === undefined) return null;
  const notice = parseFlagText(message, "notice", NOTICE_FORMAT, { what: "card" });
  // A player's client posts only that its own target is full, or its own game over.
  if (notice.kind !== "full" && notice.kind !== "ended" && !message.author?.isGM) throw new Refusal("forged");
  return notice;
}

/** Posts a notice once for its `key`. A round's results take the place of any that they correct. */
export async function postNotice(
  tabletop: Tabletop,
  key: unknown,
  notice: Notice,
  readers: UserDoc[] = [],
): Promise<void> {
  const author = tabletop.user().id;
  const text = toStoredText(NOTICE_FORMAT, notice, { what: "card" });
  const isThisNotice = (message: MessageDoc): boolean =>
    readFlag(message, "notice") === text && (message.author?.isGM === true || message.author?.id === author);

  // Anyone can work these ids out, so one that another message has taken is passed over.
  let id = deriveId(key);
  for (let taken = tabletop.findMessage(id); taken; taken = tabletop.findMessage(id)) {
    if (isThisNotice(taken)) break;
    id = deriveId(id);
  }
  if (!tabletop.findMessage(id)) {
    const content = tabletop.describeNotice(notice);
    await tabletop.postMessage({
      id,
      content,
      whisper: idsOf(readers),
      author,
      ...ourFlags({ notice: text }),
    });
  }
  if (notice.kind !== "results") return;
  for (const outdated of tabletop.messages().filter((each) => each.id !== id && isThisNotice(each)))
    await tabletop.deleteMessage(outdated);
}
