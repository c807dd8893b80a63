// Foundry replaces a changed message whole. These carry the user's place from the old element to the new.

const KEYS = ["gg", "field", "seat", "value"] as const;

/** Waits for Foundry to put `fresh` where `old` is, and then restores focus, caret and scrolling. */
export function keepPlace(old: HTMLElement, fresh: HTMLElement): void {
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
export function refocus(was: HTMLInputElement, card: HTMLElement): void {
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
export function rememberBottom(card: HTMLElement): (() => void) | undefined {
  let log = card.closest(".chat-message")?.parentElement;
  while (log && !/auto|scroll/.test(getComputedStyle(log).overflowY)) log = log.parentElement;
  if (!log || log.scrollHeight - log.scrollTop - log.clientHeight > NEAR_BOTTOM) return undefined;
  return () => log.scrollTo({ top: log.scrollHeight });
}
