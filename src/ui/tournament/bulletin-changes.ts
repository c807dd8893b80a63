// A long tournament leaves a bulletin in the log for every round, and a new round changes few of them.

import { at } from "../../core/lists.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findTournament, hasKeptGame } from "../../referee/queries.ts";
import { deriveId } from "../../storage/ids.ts";
import type { StoredPairing, Tournament, TournamentNotice } from "../../storage/tournament.ts";
import { isMyEntrant } from "./tables-view.ts";

/** What each bulletin was drawn from, by its message's id. */
const drawnFrom = new Map<string, string>();
const digests = new WeakMap<Tournament, string[]>();
const roundDigests = new WeakMap<StoredPairing[], string>();

export function noteBulletinDrawn(id: string, notice: TournamentNotice): void {
  drawnFrom.set(id, sourceOf(notice) ?? "");
}

export function isBulletinOutdated(id: string, notice: TournamentNotice): boolean {
  return sourceOf(notice) !== drawnFrom.get(id);
}

/** Null for the latest round, which any change may concern. */
function sourceOf({ tournament: id, round }: TournamentNotice): string | null {
  const tournament = findTournament(tabletop, id);
  if (!tournament || round >= tournament.rounds.length - 1) return null;
  const tables = at(tournament.rounds, round);
  const cards = tables.map((table) => Number(game.messages.has(table.game))).join("");
  // The oldest logs are dropped first, so the round's last one tells whether there are any.
  const last = tables.findLast(({ b, ruled }) => b !== null && !ruled);
  const logs =
    last && hasKeptGame(tabletop, tournament, last.game)
      ? tables.filter((table) => hasKeptGame(tabletop, tournament, table.game)).length
      : 0;
  return [digestsOf(tournament)[round], cards, logs].join();
}

/** For each round, a digest of the tournament as it stood after it. */
function digestsOf(tournament: Tournament): string[] {
  const known = digests.get(tournament);
  if (known) return known;
  const { name, absenceScore, entrants, rounds } = tournament;
  const field = entrants.map((each) => [
    each.id,
    each.name,
    each.startScore,
    each.joinedAfter,
    isMyEntrant(each),
  ]);
  const leavers = entrants.filter(({ roundsWithdrawn }) => roundsWithdrawn.length > 0);
  let digest = deriveId(name, absenceScore, field);
  const made = rounds.map((tables, round) => {
    const own = roundDigests.get(tables) ?? deriveId(tables);
    roundDigests.set(tables, own);
    const gone = leavers.flatMap(({ id, roundsWithdrawn }) => (roundsWithdrawn.includes(round) ? id : []));
    return (digest = deriveId(digest, own, gone));
  });
  digests.set(tournament, made);
  return made;
}
