import { orNull, Refusal } from "../../core/refusal.ts";
import { type CardChange, isVisibleHere } from "../../foundry/card-changes.ts";
import { orFault, refusalText } from "../../foundry/refusals.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { yieldToBrowser } from "../../foundry/yield.ts";
import { findMatch, isCard, type MessageDoc, readCard, readNotice } from "../../referee/queries.ts";
import type { Notice } from "../../storage/notice.ts";
import { ActorIndex } from "../actor-index.ts";
import { bindControls, type Handlers } from "../controls.ts";
import { showNewDice } from "../dice/rolling.ts";
import { isLogInSight } from "../log-sight.ts";
import { morph } from "../morph.ts";
import { openWindow } from "../open.ts";
import { isPanelOpen, openPanel } from "../panels.ts";
import { coalesce, onRedraw, type Topic } from "../redraw.ts";
import { renderTemplate } from "../templates.ts";
import { isBulletinOutdated } from "../tournament/bulletin-changes.ts";
import { keepPlace, refocus, rememberBottom } from "./focus.ts";
import { gameHandlers } from "./game-actions.ts";
import { cardView } from "./game-view.ts";
import { noticeActions, noticeHtml } from "./notice-view.ts";

/** One message can be on show in the log, a popout and a notification at once. */
interface Mounted {
  message: MessageDoc;
  content: HTMLElement;
  drawnAt: number;
}

/** Foundry inserts an element some time after its hook, so one that isn't in the page yet may still be. */
const GRACE_MS = 10_000;
const mounted = new Map<string, Mounted[]>();

const byActor = new ActorIndex();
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

/** Foundry itself draws a message again when it changes. This does so when what it shows has. */
export function keepChatCurrent(): void {
  onRedraw((topic, id) => {
    if (topic === "drafts" && id) return [id, ...endingLinesOf(id)].forEach(redrawCard);
    if (topic === "cards") return;
    for (const each of topic === "actors" ? byActor.cardsOf(id ?? "") : mounted.keys())
      if (isAffected(each, topic)) redrawSoon(each);
  });
}

export function noteChangeInChat(message: MessageDoc, change: CardChange): void {
  const { id } = message;
  if (change === "create" && isWelcome(message) && !isLogInSight()) void openWindow.welcome();
  if (change === "create") openPanel(id, "full");
  if (change === "delete") mounted.delete(id);
}

function isAffected(id: string, topic: Topic): boolean {
  const message = mounted.get(id)?.[0]?.message;
  if (!message) return false;
  if (topic === "settings") return true;
  const match = findMatch(tabletop, id);
  // Who may do what on a card in full, and where its hours went, are read from its actors.
  if (match)
    return (
      !match.settled || isPanelOpen(id, "full") || (match.tournament !== null && topic === "tournaments")
    );
  if (isCard(message)) return topic === "users" || topic === "actors";
  const notice = findNotice(message);
  if (notice && "tournament" in notice) return topic === "tournaments" && isBulletinOutdated(id, notice);
  return notice !== null && topic === (notice.kind === "full" ? "actors" : "tournaments");
}

/** The actors on a card, even an unverified one, since a change of ownership can verify it. */
function actorsShownIn(message: MessageDoc): (string | null)[] {
  if (isCard(message))
    return orNull(() => readCard(tabletop, message))?.match.seats.map(({ actor }) => actor) ?? [];
  const notice = findNotice(message);
  return notice?.kind === "full" ? [notice.actor] : [];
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

export function drawMessage(message: MessageDoc, element: HTMLElement): void {
  mount(message, element, (content) => {
    const markup = markupOf(message, message.id);
    if (markup !== null) content.innerHTML = markup;
  });
}

/** The element is in the log by now, which must keep its place as the card grows. */
export function drawMessageLate(message: MessageDoc, element: HTMLElement): void {
  mount(message, element, () => redrawSoon(message.id));
}

function mount(message: MessageDoc, element: HTMLElement, draw: (content: HTMLElement) => void): void {
  const { id } = message;
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!content || !isVisibleHere(id)) return;
  showNewDice(message);
  // A game that was seen unfinished stays drawn in full when it ends.
  if (findMatch(tabletop, id)?.settled === false) openPanel(id, "full");
  draw(content);
  byActor.add(id, actorsShownIn(message));
  bindControls(content, handlersOf(message, id));
  const others = stillShown(id).filter(
    (other) => other.content.isConnected || !("ggShown" in other.content.dataset),
  );
  for (const other of others.filter((each) => each.content.isConnected)) {
    other.content.dataset.ggShown = "";
    keepPlace(other.content, content);
  }
  mounted.set(id, [...others, { message, content, drawnAt: performance.now() }]);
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

function isWelcome(message: MessageDoc): boolean {
  return isVisibleHere(message.id) && findNotice(message)?.kind === "welcome";
}

/** Null leaves the stored content in place. */
function markupOf(message: MessageDoc, id: string): string | null {
  const markup = orFault(() => {
    if (isCard(message)) return renderTemplate("game", cardView(readCard(tabletop, message)));
    const notice = readNotice(message);
    return notice && noticeHtml(id, notice);
  });
  return markup instanceof Refusal ? renderTemplate("fault", { text: refusalText(markup) }) : markup;
}

function handlersOf(message: MessageDoc, id: string): Handlers {
  if (isCard(message)) return gameHandlers(id);
  return {
    action(name, dataset) {
      const notice = findNotice(message);
      return notice && noticeActions(id, notice)[name]?.(dataset);
    },
  };
}
