import { winnerOf } from "../../engine/tournament/types.ts";
import { mustBeUndoable, mustRemember } from "../actors/records.ts";
import { cardAt, matchAt, saveMatch } from "../match/cards.ts";
import { ended, isOpen } from "../match/match.ts";
import { settleActors } from "../match/settle.ts";
import { Refusal } from "../refusal.ts";
import type { Asked } from "../schemas/request.ts";
import type { Board, Pending, Tournament } from "../schemas/tournament.ts";
import { actorsAt, mustBeCurrent, undealt, withBoard } from "./boards.ts";

type OnTable = Asked<"rule" | "deal-again">;

function boardAt({ rounds, pending }: Tournament, { round, table, game: id }: OnTable): Board {
  const board = rounds[round]?.[table];
  if (board?.game !== id || board.b === null) throw new Refusal("stale");
  const match = matchAt(id);
  if (pending.some((each) => each.game === id) || (match && !isOpen(match) && !match.settled))
    throw new Refusal("unsettled");
  return board;
}

function changed(
  tournament: Tournament,
  { round, table, game: id }: OnTable,
  board: Board,
  kind: Pending["kind"],
): Tournament {
  return {
    ...withBoard(tournament, round, table, board),
    pending: [...tournament.pending, { kind, game: id, round, table }],
  };
}

/** If the referee leaves after the first write, the next one settles the card and deals the table again. */
async function cancelCard(id: string): Promise<void> {
  const [card, match] = [cardAt(id), matchAt(id)];
  if (!card || !match || match.stage === "cancelled") return;
  const cancelled = ended({ ...match, revision: match.revision + 1 }, "cancelled");
  await saveMatch(card, cancelled);
  await settleActors(cancelled);
  await saveMatch(card, { ...cancelled, settled: true });
}

/** Annuls a table's game, finished or not, and plays it anew. */
export async function dealAgain(tournament: Tournament, request: Asked<"deal-again">): Promise<Tournament> {
  const board = boardAt(tournament, request);
  mustBeCurrent(tournament, request.round);
  if (board.result) for (const actor of actorsAt(tournament, board)) mustBeUndoable(actor, board.game);
  await cancelCard(board.game);
  return changed(tournament, request, { ...board, ...undealt() }, "annulled");
}

/** Gives a table its result, in any round. A game still in progress is cancelled. */
export async function rule(tournament: Tournament, request: Asked<"rule">): Promise<Tournament> {
  const board = boardAt(tournament, request);
  const ruled: Board = { ...board, result: request.result, ruled: true };
  if (board.result === request.result) return tournament;
  if (tournament.format === "knockout" && winnerOf(ruled) === null)
    throw new Refusal("knockout-needs-winner");
  if (tournament.format === "knockout" && request.round < tournament.rounds.length - 1)
    throw new Refusal("knockout-moved-on");
  if (board.result) for (const actor of actorsAt(tournament, board)) mustRemember(actor, board.game);
  const match = matchAt(board.game);
  if (match && isOpen(match)) await cancelCard(board.game);
  return changed(tournament, request, ruled, "ruled");
}
