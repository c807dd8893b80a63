// Plays a game between NPCs at a pace that can be watched. The GM's own tab keeps the time, so a reload pauses it.

import { reportErrors } from "../../foundry/errors.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findMatch, isAllowed } from "../../referee/queries.ts";
import { redraw } from "../kit/redraw.ts";
import { matchBeforeDice } from "./rolling.ts";

const MOVE_MS = 2500;

const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function isAutoplaying(card: string): boolean {
  return timers.has(card);
}

export function pauseAutoplay(card: string): void {
  clearTimeout(timers.get(card));
  timers.delete(card);
  redraw("local", card);
}

export function startAutoplay(card: string): void {
  clearTimeout(timers.get(card));
  timers.set(
    card,
    setTimeout(() => void reportErrors(() => playMove(card)), MOVE_MS),
  );
  redraw("local", card);
}

async function playMove(card: string): Promise<void> {
  try {
    const match = findMatch(tabletop, card);
    if (!match || !isAllowed(tabletop, "step", match)) return pauseAutoplay(card);
    if (!matchBeforeDice(card))
      await askReferee({ type: "step", card, revision: match.revision, until: "move" });
    if (isAutoplaying(card)) startAutoplay(card);
  } catch (error) {
    pauseAutoplay(card);
    throw error;
  }
}
