// What this user has done to a card that isn't stored: open folds, half-typed fields, requests on their way. Foundry
// rebuilds a card at each change, so it is kept here, in one object for each card.

import { RESIGN } from "../../core/play.ts";
import { isRefusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import type { RefereeRequest, SeatMove } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import type { FieldTexts } from "./fields.ts";
import { redraw } from "./redraw.ts";

/** Requests that are on their way. A second one with the same key is an impatient click, and shares the first's fate. */
export class InFlight {
  private jobs = new Map<string, Promise<unknown>>();

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  async run(key: string, job: () => Promise<unknown>): Promise<void> {
    const running = this.jobs.get(key) ?? job().finally(() => this.jobs.delete(key));
    this.jobs.set(key, running);
    await running;
  }

  has(key: string): boolean {
    return this.jobs.has(key);
  }
}

/** What a seat's owner has entered for its next roll. */
export interface RollDraft {
  fields: FieldTexts;
  /** The revision of the card from which a roll was sent with these fields. */
  sentAt?: number;
  /** The fields of the roll before. */
  previous?: FieldTexts;
}

export interface CardState {
  openFolds: Set<string>;
  /** By seat. */
  drafts: RollDraft[];
  wager?: string;
  requests: InFlight;
  /** Whether this user's last request failed part-way. The card itself may not have been able to say so. */
  hasFailed?: boolean;
  /** A move that waits for its player to type the dice. */
  typing?: { sent: SeatMove & { revision: number }; text: string; fault?: string };
  /** Whether Foundry's prompt for dice is open. */
  isAwaitingDice?: boolean;
  autoplay?: ReturnType<typeof setTimeout>;
  /** The last state whose dice this client has dealt with. It is kept as stored, since a long log has thousands. */
  lastSeen?: unknown;
  /** While dice roll: the match as it was before them. */
  held?: { match: Match; until: Promise<unknown> };
}

const states = new Map<string, CardState>();

/** `id` is that of a card, or of a window that has folds. */
export function stateOf(id: string): CardState {
  const state = states.get(id) ?? { openFolds: new Set(), drafts: [], requests: new InFlight() };
  states.set(id, state);
  return state;
}

export function dropState(id: string): void {
  states.delete(id);
}

export function isFoldOpen(id: string, fold: string): boolean {
  return stateOf(id).openFolds.has(fold);
}

export function toggleFold(id: string, fold: string): void {
  const { openFolds } = stateOf(id);
  if (!openFolds.delete(fold)) openFolds.add(fold);
}

/** A card shows as busy only if its answer takes longer than this. */
const SHOW_BUSY_AFTER_MS = 300;
const FAILURES = ["write-failed", "write-cancelled", "npc-failed", "no-answer", "unexpected"] as const;

/**
 * A request that is already on its way isn't sent again. Any other is, whatever the card still waits for.
 * `then` gets the request's id, which is also that of a card that it posts.
 */
export async function sendFromCard(
  id: string,
  request: RefereeRequest,
  then?: (id: string) => unknown,
): Promise<void> {
  const state = stateOf(id);
  const key = JSON.stringify(request);
  if (state.requests.has(key)) return;
  const timer = setTimeout(() => redraw("local", id), SHOW_BUSY_AFTER_MS);
  try {
    await state.requests.run(key, () => askReferee(request).then(then));
    state.hasFailed = false;
  } catch (error) {
    state.hasFailed ||= FAILURES.some((code) => isRefusal(error, code));
    throw error;
  } finally {
    clearTimeout(timer);
    redraw("local", id);
  }
}

/** A player can resign at any point, so the referee doesn't look at the revision. */
export function resignRequest(card: string, seat: number): RefereeRequest {
  return { type: "move", card, seat, revision: 0, move: { type: RESIGN } };
}
