import { actorAt } from "../actors/players.ts";
import { post, type Posting } from "../notices.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { refereeUpdate } from "../relay/election.ts";
import { LogEntry, Match } from "../schemas/match.ts";
import { flagOf, opened, ourFlags } from "../stored.ts";
import { t } from "../text.ts";
import { summaryOf } from "./summary.ts";

// A match is JSON text in its card's flags, so Foundry neither merges it nor expands its keys.
// Each log entry has a key of its own, so a move sends only what it adds.

const parsed = new WeakMap<ChatMessage, { text: unknown; match: Match | Refusal }>();

export function isCard(message: ChatMessage): boolean {
  return flagOf(message, "match") !== undefined;
}

export function cardAt(id: string): ChatMessage | null {
  const message = game.messages.get(id);
  return message && isCard(message) ? message : null;
}

/** The match on a card, or why it can't be used. */
export function readCard(card: ChatMessage): Match | Refusal {
  const text = flagOf(card, "match");
  let known = parsed.get(card);
  if (!known || known.text !== text) {
    known = { text, match: orRefusal(() => opened(Match, text, () => t("what.card"))) };
    parsed.set(card, known);
  }
  return known.match instanceof Refusal || isTrusted(card, known.match) ? known.match : new Refusal("forged");
}

/** Its author can write anything on a card, so it must be able to change only what they could anyway. */
function isTrusted({ id, author }: ChatMessage, match: Match): boolean {
  if (match.id !== id || !author) return false;
  const mayWrite = ({ actor }: Match["seats"][number]): boolean =>
    actorAt(actor)?.testUserPermission(author, "OWNER") ?? true;
  return author.isGM || (!match.tournament && match.seats.every(mayWrite));
}

/** The usable match with this id, if a card has one. */
export function matchAt(id: string): Match | null {
  const card = cardAt(id);
  const match = card && readCard(card);
  return match instanceof Refusal ? null : match;
}

export function openCard(id: string): [ChatMessage, Match] {
  const card = cardAt(id);
  if (!card) throw new Refusal("no-card");
  const match = readCard(card);
  if (match instanceof Refusal) throw match;
  return [card, match];
}

export function allCards(): [ChatMessage, Match][] {
  return game.messages.filter(isCard).flatMap((card): [ChatMessage, Match][] => {
    const match = readCard(card);
    return match instanceof Refusal ? [] : [[card, match]];
  });
}

export function entryAt(card: ChatMessage, index: number): LogEntry {
  return opened(LogEntry, flagOf(card, `log.e${index}`), () => t("what.log"));
}

export function logOf(card: ChatMessage, { entries }: Match, from = 0): LogEntry[] {
  return Array.from({ length: Math.max(0, entries - from) }, (_, index) => entryAt(card, from + index));
}

/** `added` are the last entries of the match's log. */
function flagsOf(match: Match, added: LogEntry[]): Record<string, unknown> {
  const first = match.entries - added.length;
  const log = Object.fromEntries(added.map((entry, index) => [`e${first + index}`, JSON.stringify(entry)]));
  return { match: JSON.stringify(match), ...(added.length > 0 && { log }) };
}

export function saveMatch(card: ChatMessage, match: Match, added: LogEntry[] = []): Promise<void> {
  return refereeUpdate(card, t("what.card"), {
    content: summaryOf(match),
    ...ourFlags(flagsOf(match, added)),
  });
}

export function postMatch(
  match: Match,
  log: LogEntry[],
  audience: Pick<Posting, "author" | "whisper"> = { author: game.user.id, whisper: [] },
): Promise<ChatMessage> {
  return post({ id: match.id, content: summaryOf(match), flags: flagsOf(match, log), ...audience });
}
