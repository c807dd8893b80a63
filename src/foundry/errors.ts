// Telling the user that something went wrong.

import { messageOf, Refusal } from "../core/refusal.ts";
import { refusalText } from "../text/refusals.ts";

/** Anything else that was thrown is a fault of ours, so it goes to the console as well. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  console.error(error);
  return new Refusal("unexpected", { detail: messageOf(error) });
}

/** A notification is HTML, so its text is escaped. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), { console: false });
}

export function showError(error: unknown): void {
  warn(refusalText(asRefusal(error)));
}

/** Runs what a user asked for, and tells them if it can't be done. */
export async function reportErrors(job: () => unknown): Promise<void> {
  try {
    await job();
  } catch (error) {
    showError(error);
  }
}
