// A long event has a card for each round in the log, and most changes concern only the last.

import { isObject } from "../../../core/data.ts";
import { at, isSame } from "../../../core/lists.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { findTournament } from "../../../referee/queries.ts";
import { readFlag } from "../../../storage/flags.ts";
import type { Tournament } from "../../../storage/tournament.ts";

const lastSeen = new Map<string, { tournament: Tournament; logs: Record<string, unknown> }>();

function shownInEveryRound({ name, entrants, plannedRounds, topCut }: Tournament): unknown {
  return [name, entrants, plannedRounds, topCut];
}

/** Gives a test of whether a round's cards may look different since this was last called. */
export function takeChangedRounds(id: string): (round: number) => boolean {
  const [before, tournament, journal] = [
    lastSeen.get(id),
    findTournament(tabletop, id),
    tabletop.findJournal(id),
  ];
  lastSeen.delete(id);
  if (!tournament || !journal) return () => true;
  const stored = readFlag(journal, "games");
  const logs = isObject(stored) ? { ...stored } : {};
  lastSeen.set(id, { tournament, logs });
  if (!before || !isSame(shownInEveryRound(before.tournament), shownInEveryRound(tournament)))
    return () => true;
  const { rounds } = before.tournament;
  // A result changes the standings of every later round.
  const first = rounds.findIndex(
    (tables, round) => round === rounds.length - 1 || tables !== tournament.rounds[round],
  );
  return (round) => round >= first || at(rounds, round).some(({ game }) => before.logs[game] !== logs[game]);
}
