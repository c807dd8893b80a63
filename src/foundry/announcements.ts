// The hooks that tell macros and other modules when a game or a tournament begins or ends.

import { orNull } from "../core/refusal.ts";
import { backedUpIds } from "../referee/store/backups.ts";
import { isCard, isUnsettledCard, parseCard } from "../referee/store/cards.ts";
import { summarizeGame, summarizeTournament } from "../referee/summaries.ts";
import { allTournaments, findMatch, findTournament } from "../referee/visible.ts";
import type { Match } from "../storage/match.ts";
import { hasRecordedPlacings } from "../storage/tournament.ts";
import { onCardChange } from "./card-changes.ts";
import { tabletop } from "./tabletop.ts";

/** Whether a condition has just become true. A take-back makes it false, so it can be announced again. */
function isNews(seen: Set<string>, id: string, holds: boolean): boolean {
  const held = seen.delete(id);
  if (holds) seen.add(id);
  return holds && !held;
}

function hasBegun({ position, downtime, stage }: Match): boolean {
  return position !== null || (downtime !== null && (stage === "playing" || downtime.gamesPlayed > 0));
}

/** Calls our hooks on this client, each once for what it announces. */
export function announceInHooks(): void {
  const unsettled = tabletop.messages().filter(isUnsettledCard);
  const ended = new Set(tabletop.messages().flatMap((card) => (isCard(card) ? card.id : [])));
  for (const { id } of unsettled) ended.delete(id);
  const begun = new Set([...ended, ...backedUpIds(tabletop)]);
  for (const card of unsettled) if (orNull(() => hasBegun(parseCard(card)))) begun.add(card.id);
  for (const { id } of allTournaments(tabletop).filter(hasRecordedPlacings)) ended.add(id);

  onCardChange(({ id }, change) => {
    const match = findMatch(tabletop, id);
    if (!match) return;
    // A table's game that was played unseen is posted later only to be watched, and is no news.
    if (change === "create" && match.settled && match.tournament)
      for (const seen of [begun, ended]) seen.add(id);
    if (hasBegun(match) && isNews(begun, id, true))
      Hooks.callAll("gateway-and-go.gameStart", summarizeGame(tabletop, match));
    if (isNews(ended, id, match.settled) && begun.has(id))
      Hooks.callAll("gateway-and-go.gameEnd", summarizeGame(tabletop, match));
  });
  Hooks.on("updateJournalEntry", ({ id }) => {
    const tournament = id ? findTournament(tabletop, id) : null;
    // Placings are being written again while a result is corrected, and that is no new ending.
    if (!tournament || (!hasRecordedPlacings(tournament) && tournament.endedAt !== null)) return;
    if (isNews(ended, tournament.id, hasRecordedPlacings(tournament)))
      Hooks.callAll("gateway-and-go.tournamentEnd", summarizeTournament(tabletop, tournament));
  });
}
