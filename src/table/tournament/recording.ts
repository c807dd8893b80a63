import { at } from "../../engine/at.ts";
import type { Ending } from "../../engine/machine.ts";
import { isOver, placings } from "../../engine/tournament/schedule.ts";
import { seatsOf, winnerOf } from "../../engine/tournament/types.ts";
import { type Entry, entryOf, withEntry } from "../../engine/training/record.ts";
import { COLUMN_OF, NO_GAMES } from "../../engine/training/tally.ts";
import { actorAt } from "../actors/players.ts";
import { annul, recordOf, saveRecord } from "../actors/records.ts";
import { opponentOf, settleActors } from "../match/settle.ts";
import { allDespiteFailures } from "../refusal.ts";
import { breathe } from "../relay/queue.ts";
import type { Board, Pending, Tournament } from "../schemas/tournament.ts";
import { isSame } from "../stored.ts";
import { actorsAt } from "./boards.ts";
import { keptGame } from "./store.ts";
import { entrantOf } from "./texts.ts";

/** Enough writes at once to hide the wait for the server, and few enough to keep the page moving. */
const AT_ONCE = 6;

/** Carries one pending thing to the actors of its table. */
export async function record(entry: JournalEntry, tournament: Tournament, pending: Pending): Promise<void> {
  const board = at(at(tournament.rounds, pending.round), pending.table);
  if (pending.kind === "played") await settleActors(keptGame(entry, pending.game).match);
  else if (pending.kind === "annulled")
    await allDespiteFailures(actorsAt(tournament, board).map((actor) => annul(actor, pending.game)));
  else if (board.game === pending.game)
    await allDespiteFailures(seatsOf(board).map((id) => recordRuling(tournament, board, id)));
}

function outcomeAt(board: Board, id: string): Ending {
  if (board.result === "draw") return "draw";
  return winnerOf(board) === id ? "win" : "loss";
}

/** A ruling changes who won. The Points, hours and Void Points of a game that was played still stand. */
async function recordRuling(tournament: Tournament, board: Board, id: string): Promise<void> {
  const actor = actorAt(entrantOf(tournament, id).actor);
  if (!actor) return;
  const old = recordOf(actor);
  const opponents = seatsOf(board).flatMap((other) =>
    other === id ? [] : opponentOf(entrantOf(tournament, other)),
  );
  const played: Entry = entryOf(old, board.game) ?? {
    id: board.game,
    kind: "game",
    at: Date.now(),
    game: tournament.game,
    opponents,
    tally: NO_GAMES,
    hours: [],
    voidSpent: 0,
    note: tournament.name,
  };
  const { points, against, doubleBotches } = played.tally;
  const tally = { ...NO_GAMES, points, against, doubleBotches, [COLUMN_OF[outcomeAt(board, id)]]: 1 };
  if (!isSame(tally, played.tally)) await saveRecord(actor, withEntry(old, { ...played, tally }));
}

/** Writes each placing to its actor, or takes them off if the tournament has been reopened. */
export async function recordPlacings(tournament: Tournament): Promise<void> {
  const { id, name, entrants, endedAt } = tournament;
  const over = isOver(tournament);
  await inGroups(placings(tournament), async (row) => {
    const actor = actorAt(entrantOf(tournament, row.id).actor);
    if (!actor) return;
    const old = recordOf(actor);
    const placing = over ? { id, name, at: endedAt ?? 0, place: row.place, of: entrants.length } : undefined;
    if (
      isSame(
        old.placings.find((each) => each.id === id),
        placing,
      )
    )
      return;
    const others = old.placings.filter((each) => each.id !== id);
    await saveRecord(actor, { ...old, placings: placing ? [...others, placing] : others });
  });
}

/** Does every job, a few at a time, and then throws the first failure. */
export async function inGroups<T>(items: readonly T[], job: (item: T) => Promise<void>): Promise<void> {
  const jobs: Promise<void>[] = [];
  for (let first = 0; first < items.length; first += AT_ONCE) {
    await breathe();
    const group = items.slice(first, first + AT_ONCE).map(job);
    jobs.push(...group);
    await Promise.allSettled(group);
  }
  await Promise.all(jobs);
}
