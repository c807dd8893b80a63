import { RESIGN } from "../../core/play.ts";
import { isRefusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import type { RefereeRequest } from "../../referee/queries.ts";
import { InFlight } from "./in-flight.ts";
import { redraw } from "./redraw.ts";

/** A card shows as busy only if its answer takes longer than this. */
const SHOW_BUSY_AFTER_MS = 300;

const FAILURES = ["write-failed", "write-cancelled", "no-answer", "unexpected"] as const;

const byCard = new Map<string, InFlight>();

/** The cards on which this user's last request failed part-way. The card itself may not have been able to say so. */
const failed = new Set<string>();

/** A player can resign at any point, so the referee doesn't look at the revision. */
export function resignRequest(card: string, seat: number): RefereeRequest {
  return { type: "move", card, seat, revision: 0, move: { type: RESIGN } };
}

export function hasRequestFailed(id: string): boolean {
  return failed.has(id);
}

export function isCardBusy(id: string): boolean {
  return byCard.get(id)?.isBusy ?? false;
}

/**
 * A request that is already on its way isn't sent again. Any other is, whatever the card still waits for.
 * `then` gets the request's id, which is also that of a card that it posts.
 */
export async function sendFromCard(
  id: string,
  request: RefereeRequest,
  then?: (id: string) => unknown,
): Promise<void> {
  const inFlight = byCard.get(id) ?? new InFlight();
  byCard.set(id, inFlight);
  const key = JSON.stringify(request);
  if (inFlight.has(key)) return;
  const timer = setTimeout(() => redraw("local", id), SHOW_BUSY_AFTER_MS);
  try {
    await inFlight.run(key, () => askReferee(request).then(then));
    failed.delete(id);
  } catch (error) {
    if (FAILURES.some((code) => isRefusal(error, code))) failed.add(id);
    throw error;
  } finally {
    clearTimeout(timer);
    redraw("local", id);
  }
}
