import { orNull } from "../../core/refusal.ts";
import { isOurs, isVisibleHere, onCardChange } from "../../foundry/card-changes.ts";
import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { yieldToBrowser } from "../../foundry/yield.ts";
import {
  canBeWatched,
  findMatch,
  findTournament,
  isCard,
  type MessageDoc,
  readCard,
  readNotice,
} from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import type { Notice } from "../../storage/notice.ts";
import { gameHandlers } from "../game/actions.ts";
import { cardHtml, isOthersTable } from "../game/card-view.ts";
import { showNewDice } from "../game/rolling.ts";
import { bindControls, type Handlers } from "../kit/controls.ts";
import { keepInSight } from "../kit/log-sight.ts";
import { openWindow } from "../kit/open.ts";
import { isPanelOpen, openPanel } from "../kit/panels.ts";
import { coalesce, onRedraw, type Topic } from "../kit/redraw.ts";
import { drawOrExplain, morph } from "../kit/templates.ts";
import { changedRounds } from "../tournament/run/changed-rounds.ts";
import { keepPlace, refocus, rememberBottom } from "./focus.ts";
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
    const match = change === "create" && isVisibleHere(message.id) ? findMatch(tabletop, message.id) : null;
    if (match && !isOthersTable(match)) showNewGame(match);
    if (change === "delete") mounted.delete(message.id);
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
  openPanel(id, "full");
  if (!link || settled || game.user.isGM) return;
  const later = findTournament(tabletop, link.id)?.rounds[link.round]?.slice(link.table) ?? [];
  void (later.filter(({ getsCard }) => getsCard).length > TABLES_IN_SIGHT
    ? openWindow.game(id)
    : keepInSight(id));
}

function redrawAffected(topic: Topic, id: string): void {
  const hasChanged = topic === "tournaments" ? changedRounds(id) : () => false;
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
  if (match) return !match.settled || isPanelOpen(match.id, "full");
  if (isCard(message)) return topic !== "tournaments";
  const notice = findNotice(message);
  if (notice && "tournament" in notice)
    return notice.tournament === changed && (notice.kind === "announcement" || hasChanged(notice.round));
  return notice !== null && topic === (notice.kind === "full" ? "actors" : "tournaments");
}

/** Even an unverified card's, since a change of ownership can verify it. */
function actorsShownIn(message: MessageDoc): string | null {
  const match = isCard(message) ? orNull(() => readCard(tabletop, message))?.match : null;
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
  if (!content || !isVisibleHere(id)) return;
  showNewDice(message);
  // A game that was seen unfinished stays drawn in full when it ends.
  const match = findMatch(tabletop, id);
  if (match && !match.settled && !isOthersTable(match)) openPanel(id, "full");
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
    if (isCard(message)) return cardHtml(readCard(tabletop, message));
    const notice = readNotice(message);
    return notice && noticeHtml(id, notice);
  });
}

function handlersOf(message: MessageDoc, id: string): Handlers {
  if (isCard(message)) return gameHandlers(id);
  const notice = findNotice(message);
  return { actions: () => (notice ? noticeActions(id, notice) : {}) };
}
