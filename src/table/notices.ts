import { idsOf } from "./actors/players.ts";
import { mustBeReferee } from "./relay/election.ts";
import type { Notice } from "./schemas/match.ts";
import { flagOf, ourFlags, VERSION, written } from "./stored.ts";
import { t } from "./text.ts";

export interface Posting {
  id: string;
  content: string;
  flags: Record<string, unknown>;
  /** Empty for everyone. */
  whisper: string[];
  author: string | null;
}

/** Posts a message under an id of our choosing. It carries no rolls, on which some systems trip. */
export function post({ id, content, flags, whisper, author }: Posting): Promise<ChatMessage> {
  mustBeReferee();
  const data = { _id: id, author, content, whisper, speaker: { alias: t("title") }, ...ourFlags(flags) };
  return written(t("what.card"), () => ChatMessage.create(data, { keepId: true }));
}

type Unversioned<Each> = Each extends unknown ? Omit<Each, "version"> : never;

/** Does nothing if the message is there already. Tournament results take the place of any that they correct. */
export async function postNotice(
  id: string,
  notice: Unversioned<Notice>,
  content: string,
  readers: User[] = [],
): Promise<void> {
  if (game.messages.has(id)) return;
  const flags = { notice: JSON.stringify({ version: VERSION, ...notice }) };
  const outdated =
    notice.kind === "results" ? game.messages.filter((each) => flagOf(each, "notice") === flags.notice) : [];
  await post({ id, content, flags, whisper: idsOf(readers), author: game.user.id });
  for (const message of outdated) await written<unknown>(t("what.card"), () => message.delete());
}
