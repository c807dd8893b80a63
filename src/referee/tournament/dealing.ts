// Starting the games of a round that are played on cards.

import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import type { Control, Match } from "../../storage/match.ts";
import type { StoredPairing } from "../../storage/tournament.ts";
import { isDecided } from "../../tournament/types.ts";
import { hasPlayed } from "../../training/record.ts";
import { readRecord } from "../actors/records.ts";
import { annulGame } from "../actors/save-record.ts";
import type { RefereeContext } from "../context.ts";
import { finishAll, inGroups } from "../jobs.ts";
import { isCard, postMatch, readCard } from "../match/cards.ts";
import type { MatchUpdate } from "../match/match.ts";
import { settleActors } from "../match/settle.ts";
import { beginMatch } from "../match/turn.ts";
import { seatWatchers } from "../study/watched.ts";
import type { Tabletop } from "../tabletop.ts";
import { requireTournament, saveTournament } from "./store.ts";
import { actorsAt, currentTables, findTableMatch, freshGame, seatTable, withTable } from "./tables.ts";

export function withControl(match: Match, control: Control): Match {
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, control })) };
}

export function dealCards(context: RefereeContext, id: string): Promise<void> {
  const tournament = requireTournament(context, id);
  const due = currentTables(tournament).filter(
    ([, table]) => table.inView && !isDecided(table) && !findTableMatch(context, tournament, table),
  );
  return inGroups(context, due, ([index]) => dealCard(context, id, index), 1);
}

async function dealCard(context: RefereeContext, id: string, index: number): Promise<void> {
  const currentTable = (): StoredPairing => at(currentTables(requireTournament(context, id)), index)[1];
  const { game } = currentTable();
  const existing = context.findMessage(game);
  // The GM's own card that can't be read is never written over. The table can be dealt again by hand.
  if (existing?.author?.isGM && isCard(existing) && !orNull(() => readCard(context, existing))) return;

  const lost = existing ? undefined : context.lostCards.get(game);
  const update = lost ? { match: lost.match, added: lost.log } : await beginAfresh(context, id, index);
  await postMatch(context, update);
  context.lostCards.delete(game);
  await settleActors(context, update.match);
}

/** Whatever an earlier game at this table took is given back first, so that it can be spent again. */
async function beginAfresh(tabletop: Tabletop, id: string, index: number): Promise<MatchUpdate> {
  const before = requireTournament(tabletop, id);
  const [, table] = at(currentTables(before), index);
  const earlier = actorsAt(tabletop, before, table).filter((actor) =>
    orNull(() => hasPlayed(readRecord(actor), table.game)),
  );
  await finishAll(earlier.map((actor) => annulGame(tabletop, actor, table.game)));
  // A table's id is public before its card is posted, so another message may have taken it.
  if (tabletop.findMessage(table.game))
    await saveTournament(
      tabletop,
      withTable(before, before.rounds.length - 1, index, { ...table, ...freshGame(tabletop) }),
    );

  const seated = seatTable(tabletop, requireTournament(tabletop, id), index);
  await seatWatchers(tabletop, seated);
  // NPCs that the GM chose to see are the GM's to play, or the game would be over unseen.
  const isAllNPCs = seated.seats.every(({ control }) => control === "built-in");
  const waiting = isAllNPCs ? withControl(seated, "player") : seated;
  return beginMatch(tabletop, earlier.length > 0 ? { ...waiting, restarted: true } : waiting);
}
