import { allCards } from "../table/match/cards.ts";
import { namesOf, titleOf } from "../table/match/summary.ts";
import { t } from "../table/text.ts";
import { matchToShow } from "./cards/dice-so-nice.ts";
import { isMyMove } from "./cards/viewer.ts";
import { morph, wire } from "./controls.ts";
import { open } from "./open.ts";
import { coalesced, watch } from "./redraw.ts";
import { hasTemplates, html } from "./templates.ts";

const MOST_SHOWN = 4;

/** The games that are open in a window of their own, which need no reminder. */
export const gamesInWindows = new Set<string>();

/** Tells the user when it is their move, with a button for each game, so that no card is lost in the log. */
export function showTray(): void {
  const tray = document.body.appendChild(document.createElement("div"));
  /** The revision at which each reminder was waved away. */
  const dismissed = new Map<string, string>();

  const draw = (): void => {
    if (!hasTemplates()) return;
    const games = allCards().flatMap(([card, current]) => {
      const match =
        card.isContentVisible && !gamesInWindows.has(current.id) ? matchToShow(card, current).match : null;
      if (!match || !isMyMove(match) || dismissed.get(match.id) === String(match.revision)) return [];
      const label = t(match.stage === "challenge" ? "tray.challenge" : "tray.move", { game: titleOf(match) });
      return { id: match.id, revision: match.revision, label, names: namesOf(match) };
    });
    morph(tray, html("tray", { games: games.slice(-MOST_SHOWN) }));
  };
  wire(tray, {
    actions: () => ({
      open: ({ id = "" }) => open.game(id),
      dismiss({ id = "", revision = "" }) {
        dismissed.set(id, revision);
        draw();
      },
    }),
  });
  watch(coalesced(draw));
  draw();
}
