// Drawing our messages wherever Foundry shows them, and again when what they show has changed, without losing the
// user's focus or place in the log.

import { orNull } from "../../core/refusal.ts";
import { isOurs, onCardChange } from "../../foundry/card-changes.ts";
import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { yieldToBrowser } from "../../foundry/yield.ts";
import {
  canBeWatched,
  findMatch,
  findTournament,
  isCard,
  isUnsettledCard,
  mayReadCard,
  type MessageDoc,
  readCard,
  readNotice,
} from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import type { Notice } from "../../storage/notice.ts";
import { cardHtml, isOthersTable } from "../card/card-view.ts";
import { gameHandlers } from "../card/commands.ts";
import { showNewDice } from "../card/rolling.ts";
import { dropState, isFoldOpen, stateOf } from "../kit/card-state.ts";
import { bindControls, type Handlers } from "../kit/controls.ts";
import { keepInSight, openWindow } from "../kit/open.ts";
import { coalesce, onRedraw, type Topic } from "../kit/redraw.ts";
import { drawOrExplain, morph } from "../kit/templates.ts";
import { takeChangedRounds } from "../tournament/bulletin.ts";
import { noticeActions, noticeHtml } from "./notices.ts";

/** One message can be on show in the log, a popout and a notification at once. */
interface Mounted {
  message: MessageDoc;
  content: HTMLElement;
  drawnAt: number;
  /** The UUIDs of the actors that it depends on, as one text. Null if it depends on all. */
  actors: string | null;
}

/** Foundry inserts an element some time after its hook, so one that isn't in the page yet may still be. */
const GRACE_MS = 10_000;
const mounted = new Map<string, Mounted[]>();

/** The messages that are to be drawn again. */
const stale = new Set<string>();

const redrawStale = coalesce(async () => {
  for (const id of stale) {
    stale.delete(id);
    await yieldToBrowser().then(() => redrawCard(id));
  }
});

function redrawSoon(id: string): void {
  stale.add(id);
  redrawStale();
}

export function drawCardsInChat(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (isOurs(message)) mount(asDoc<MessageDoc>(message), element);
  });
  onCardChange((message, change) => {
    const match = change === "create" && findMatch(tabletop, message.id);
    if (match && !isOthersTable(match)) showNewGame(match);
    if (change !== "delete") return;
    mounted.delete(message.id);
    // A game in progress gets its card back.
    if (!isUnsettledCard(message)) dropState(message.id);
  });
  // Foundry itself draws a message again when it changes. This does so when what the message shows has.
  onRedraw((topic, id = "") => {
    if (topic === "local") [id, ...endingLinesOf(id)].forEach(redrawCard);
    else if (topic !== "cards") redrawAffected(topic, id);
  });
}

/** The log has room for a game and one line under it. More tables than that could push a player's own out of sight. */
const TABLES_IN_SIGHT = 2;

function showNewGame({ id, tournament: link, settled }: Match): void {
  stateOf(id).openFolds.add("full");
  if (!link || settled || game.user.isGM) return;
  const later = findTournament(tabletop, link.id)?.rounds[link.round]?.slice(link.table) ?? [];
  void (later.filter(({ getsCard }) => getsCard).length > TABLES_IN_SIGHT
    ? openWindow.game(id)
    : keepInSight(id));
}

function redrawAffected(topic: Topic, id: string): void {
  const hasChanged = topic === "tournaments" ? takeChangedRounds(id) : () => false;
  for (const [each, copies] of mounted) {
    const shown = copies.at(-1);
    // A token's actor changes with its base actor, whose id is in its UUID.
    if (topic === "actors" && shown?.actors?.includes(id) === false) continue;
    if (shown && isAffected(shown.message, topic, id, hasChanged)) redrawSoon(each);
  }
}

function isAffected(
  message: MessageDoc,
  topic: Topic,
  changed: string,
  hasChanged: (round: number) => boolean,
): boolean {
  if (topic === "settings") return true;
  const match = findMatch(tabletop, message.id);
  if (match && topic === "tournaments") return match.tournament?.id === changed;
  if (match) return !match.settled || isFoldOpen(match.id, "full");
  if (isCard(message)) return topic !== "tournaments";
  const notice = findNotice(message);
  if (notice && "tournament" in notice)
    return notice.tournament === changed && (notice.kind === "announcement" || hasChanged(notice.round));
  return notice !== null && topic === (notice.kind === "full" ? "actors" : "tournaments");
}

/** Even an unverified card's, since a change of ownership can verify it. */
function actorsShownIn(message: MessageDoc): string | null {
  const match = isCard(message) ? orNull(() => readCard(tabletop, message.id))?.match : null;
  // Who can watch a game depends on actors that aren't in it.
  if (match) return canBeWatched(match) ? null : match.seats.map(({ actor }) => actor).join();
  const notice = findNotice(message);
  return notice?.kind === "full" ? notice.actor : "";
}

/** The ids of a game's ending lines, which are drawn again with it to hide the result until the dice land. */
function endingLinesOf(card: string): string[] {
  return [...mounted].flatMap(([id, [shown]]) => {
    const notice = shown && findNotice(shown.message);
    return notice?.kind === "ended" && notice.card === card ? id : [];
  });
}

function stillShown(id: string): Mounted[] {
  const now = performance.now();
  const shown = (mounted.get(id) ?? []).filter(
    ({ content, drawnAt }) => content.isConnected || now - drawnAt < GRACE_MS,
  );
  mounted.set(id, shown);
  return shown;
}

function mount(message: MessageDoc, element: HTMLElement): void {
  const { id } = message;
  const content = element.querySelector<HTMLElement>(".message-content");
  // A whisper reaches every client, and is only hidden there. A card's list of readers may be out of date.
  if (!content || !game.messages.get(id)?.isContentVisible) return;
  if (!mayReadCard(tabletop, id, tabletop.user())) return void (element.style.display = "none");
  showNewDice(message);
  // A game that was seen unfinished stays drawn in full when it ends.
  const match = findMatch(tabletop, id);
  if (match && !match.settled && !isOthersTable(match)) stateOf(id).openFolds.add("full");
  const markup = markupOf(message, id);
  if (markup !== null) content.innerHTML = markup;
  bindControls(content, handlersOf(message, id));
  const others = stillShown(id).filter(
    (other) => other.content.isConnected || !("ggShown" in other.content.dataset),
  );
  for (const other of others.filter((each) => each.content.isConnected)) {
    other.content.dataset.ggShown = "";
    keepPlace(other.content, content);
  }
  mounted.set(id, [
    ...others,
    { message, content, drawnAt: performance.now(), actors: actorsShownIn(message) },
  ]);
}

function redrawCard(id: string): void {
  const shown = stillShown(id);
  const markup = shown[0] ? markupOf(shown[0].message, id) : null;
  if (markup === null) return;
  for (const { content } of shown) {
    const root = content.querySelector(":scope > .gg");
    const active = content.ownerDocument.activeElement as HTMLInputElement;
    const hadFocus = content.contains(active);
    const scrollAgain = rememberBottom(content);
    if (root) morph(root, markup);
    else content.innerHTML = markup;
    scrollAgain?.();
    if (hadFocus) refocus(active, content);
  }
}

function findNotice(message: MessageDoc): Notice | null {
  return orNull(() => readNotice(message));
}

/** Null leaves the stored content in place. */
function markupOf(message: MessageDoc, id: string): string | null {
  return drawOrExplain(() => {
    if (isCard(message)) return cardHtml(readCard(tabletop, id));
    const notice = readNotice(message);
    return notice && noticeHtml(id, notice);
  });
}

function handlersOf(message: MessageDoc, id: string): Handlers {
  if (isCard(message)) return gameHandlers(id);
  const notice = findNotice(message);
  return { actions: () => (notice ? noticeActions(id, notice) : {}) };
}

// Foundry replaces a changed message whole. These carry the user's place from the old element to the new.

const KEYS = ["gg", "field", "seat", "value"] as const;

/** Waits for Foundry to put `fresh` where `old` is, and then restores focus, caret and scrolling. */
function keepPlace(old: HTMLElement, fresh: HTMLElement): void {
  const list = old.closest(".chat-message")?.parentElement;
  const active = old.ownerDocument.activeElement as HTMLInputElement | null;
  const focused = active && old.contains(active) ? active : null;
  const scrollTop = old.querySelector(".gg-log")?.scrollTop ?? 0;
  const scrollAgain = rememberBottom(old);
  if (!list) return;
  const observer = new MutationObserver(() => {
    if (old.isConnected) return;
    observer.disconnect();
    // The message is drawn once for each place that shows it, and only one of them takes this place.
    if (!list.contains(fresh)) return;
    fresh.querySelector(".gg-log")?.scrollTo({ top: scrollTop });
    scrollAgain?.();
    if (focused) refocus(focused, fresh);
  });
  observer.observe(list, { childList: true, subtree: true });
}

/** Focuses the same control, or failing that the card's main button, or the card. */
function refocus(was: HTMLInputElement, card: HTMLElement): void {
  const { activeElement, body } = card.ownerDocument;
  if (activeElement && activeElement !== body) return;
  const controls = [...card.querySelectorAll<HTMLInputElement>("[data-gg], [data-field]")];
  const same = controls.find(({ dataset }) => KEYS.every((key) => dataset[key] === was.dataset[key]));
  (
    same ??
    card.querySelector<HTMLElement>(".gg-prompt button") ??
    card.querySelector<HTMLElement>(".gg")
  )?.focus({ preventScroll: true });
  if (same?.type === "text") same.setSelectionRange(was.selectionStart, was.selectionEnd);
}

const NEAR_BOTTOM = 12;

/** A card that grows would push its buttons out of sight. If its log is at the bottom, this gives the way back there. */
function rememberBottom(card: HTMLElement): (() => void) | undefined {
  let log = card.closest(".chat-message")?.parentElement;
  while (log && !/auto|scroll/.test(getComputedStyle(log).overflowY)) log = log.parentElement;
  if (!log || log.scrollHeight - log.scrollTop - log.clientHeight > NEAR_BOTTOM) return undefined;
  return () => log.scrollTo({ top: log.scrollHeight });
}
