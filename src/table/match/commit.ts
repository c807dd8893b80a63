import { at } from "../../engine/at.ts";
import { swingOf } from "../../engine/odds/swing.ts";
import { orNull } from "../refusal.ts";
import { tellUnlessReplaced } from "../relay/election.ts";
import { inTurn } from "../relay/queue.ts";
import type { LogEntry, Match } from "../schemas/match.ts";
import { mendTournament, noteResults } from "../tournament/mend.ts";
import { cardAt, logOf, matchAt, saveMatch } from "./cards.ts";
import { standingEntries } from "./chances.ts";
import { playBatch } from "./downtime.ts";
import { isOpen } from "./match.ts";
import type { Played } from "./run.ts";
import { settleActors } from "./settle.ts";

// The card is written first and is the truth. Everything after it can be repeated, so a referee
// who finds a card that isn't settled simply does it all again.

export function withSwing(match: Match, log: () => LogEntry[]): Match {
  const result = match.position?.result;
  if (!result) return { ...match, swing: null };
  const moments = standingEntries(orNull(log) ?? []).flatMap((entry) => entry.moments);
  return { ...match, swing: swingOf(moments, result.winner) };
}

export async function commit(card: ChatMessage, { match, added }: Played): Promise<void> {
  const earlier = { ...match, entries: match.entries - added.length };
  const saved = added.length > 0 ? withSwing(match, () => [...logOf(card, earlier), ...added]) : match;
  await saveMatch(card, saved, added);
  await followThrough(
    card,
    saved,
    added.some(({ undoes }) => undoes !== null),
  );
}

/** Carries what a card says to its actors and its tournament, and marks an ended one as settled. */
export async function followThrough(card: ChatMessage, match: Match, reopened = true): Promise<void> {
  if (match.settled) return;
  try {
    const hours = await settleActors(match);
    if (match.downtime && match.stage === "playing") keepPlaying(match.id);
    if (isOpen(match)) return;
    if (match.tournament) await noteResults(match.tournament.id);
    const seats = match.seats.map((seat, index) => ({ ...seat, hours: at(hours, index) }));
    await saveMatch(card, { ...match, seats, settled: true });
  } finally {
    // One actor's trouble must not hold up a whole tournament.
    if (match.tournament && (reopened || !isOpen(match))) await mendTournament(match.tournament.id);
  }
}

const running = new Set<string>();

/** Downtime goes back in the queue after each batch, so that other games and its Stop button get a turn. */
function keepPlaying(id: string): void {
  if (running.has(id)) return;
  running.add(id);
  inTurn(async () => {
    running.delete(id);
    const [card, match] = [cardAt(id), matchAt(id)];
    if (card && match?.stage === "playing") await commit(card, { match: await playBatch(match), added: [] });
  }).catch(tellUnlessReplaced);
}
