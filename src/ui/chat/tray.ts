// The reminders that float beside the sidebar.

import { orNull } from "../../core/refusal.ts";
import { onCardChange } from "../../foundry/card-changes.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findMatch, isUnsettledCard, readCard } from "../../referee/queries.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { headlineOf, namesOf, verdictOf } from "../../text/match.ts";
import { matchBeforeDice } from "../card/rolling.ts";
import { type Actions, bindControls } from "../kit/controls.ts";
import { isInWindow, isLogInSight, openWindow, stagedGame } from "../kit/open.ts";
import { coalesce, onRedraw } from "../kit/redraw.ts";
import { morph, template } from "../kit/templates.ts";
import { isMyMove, ownedSeats } from "../kit/viewer.ts";

const MOST_SHOWN = 4;

interface ReminderView {
  id: string;
  revision: number;
  label: string;
  names: string;
}

/** A GM owns every seat, so only those that they sat down in count. */
function playsIn(match: Match): boolean {
  return game.user.isGM
    ? match.seats.some(({ user }) => user === game.user.id)
    : ownedSeats(match).length > 0;
}

const drawTray = template<{ games: ReminderView[]; isBesideStage: boolean; mustReload: boolean }>(
  "chat/tray",
);

/** Tells the user of their moves, of endings that they missed, and of a lost connection. */
export function showTray(): void {
  // A screen reader announces only what is put into a region that was already there.
  const tray = Object.assign(document.createElement("div"), { className: "gg gg-tray", role: "status" });
  document.body.append(tray);
  const ended = new Set(tabletop.messages().map(({ id }) => id));
  /** The user's games that ended while the log was out of sight. */
  const unseen = new Set<string>();
  /** The revision at which each reminder was waved away. */
  const dismissed = new Map<string, string>();
  /** For each open or unseen game, oldest first. Only those in `stale` are worked out again. */
  const reminders = new Map<string, { view: ReminderView | null; actors: string }>();
  const stale = new Set<string>();

  const reminderFor = (match: Match): ReminderView | null => {
    const { id, revision, stage } = match;
    if (isInWindow(id)) return null;
    if (unseen.has(id) && !isOpen(match))
      return { id, revision, label: t("tray.over", { game: headlineOf(match) }), names: verdictOf(match) };
    if (!isMyMove(match) || dismissed.get(id) === String(revision)) return null;
    const label = t(stage === "challenge" ? "tray.challenge" : "tray.move", { game: headlineOf(match) });
    return { id, revision, label, names: namesOf(match) };
  };
  const review = (id: string): void => {
    if (isInWindow(id)) unseen.delete(id);
    // An unverified card is kept in mind, since a change of ownership or role can verify it.
    const stored = orNull(() => readCard(tabletop, id));
    const match = stored && (matchBeforeDice(id) ?? stored.match);
    if (!match || (!isOpen(match) && !unseen.has(id))) return void reminders.delete(id);
    const actors = match.seats.map(({ actor }) => actor).join();
    reminders.set(id, { view: stored.isVerified ? reminderFor(match) : null, actors });
  };
  const draw = (): void => {
    stale.forEach(review);
    stale.clear();
    const games = [...reminders.values()].flatMap(({ view }) => view ?? []).slice(-MOST_SHOWN);
    morph(tray, drawTray({ games, isBesideStage: Boolean(stagedGame()), mustReload: !tabletop.isInSync() }));
  };
  const drawSoon = coalesce(draw);
  const reviewSoon = (id: string): void => {
    stale.add(id);
    drawSoon();
  };

  const actions: Actions = {
    open: ({ id = "" }) => openWindow.game(id),
    reload: () => location.reload(),
    dismiss({ id = "", revision = "" }) {
      dismissed.set(id, revision);
      unseen.delete(id);
      stale.add(id);
      draw();
    },
  };
  bindControls(tray, { actions: () => actions });
  game.socket.on("disconnect", drawSoon);
  drawSoon();
  onRedraw((topic, id = "") => {
    if (topic === "local") reviewSoon(id);
    if (topic === "users" || topic === "settings") [...reminders.keys()].forEach(reviewSoon);
    if (topic === "actors")
      for (const [card, { actors }] of reminders) if (actors.includes(id)) reviewSoon(card);
  });
  for (const { id } of tabletop.messages().filter(isUnsettledCard)) {
    const match = findMatch(tabletop, id);
    if (!match || isOpen(match)) ended.delete(id);
    reviewSoon(id);
  }

  onCardChange(({ id }) => {
    reviewSoon(id);
    const match = findMatch(tabletop, id);
    if (!match) return;
    if (isOpen(match)) {
      ended.delete(id);
      unseen.delete(id);
    } else if (!ended.has(id)) {
      ended.add(id);
      if (playsIn(match) && !isLogInSight() && !isInWindow(id)) unseen.add(id);
    }
  });
}
