import { at } from "../../engine/at.ts";
import { seatsOf, type Table, type TableResult } from "../../engine/tournament/types.ts";
import { actorAt } from "../actors/players.ts";
import { newMatch } from "../match/match.ts";
import { voidSpentBy } from "../match/void.ts";
import { Refusal } from "../refusal.ts";
import type { Match } from "../schemas/match.ts";
import type { Board, Tournament } from "../schemas/tournament.ts";
import { isPlayers, seatOf } from "./entrants.ts";
import { tournamentAt } from "./store.ts";
import { entrantOf } from "./texts.ts";

/** Players so matched that they never decide a game would replay for ever. The higher seat then goes on. */
const MAX_REPLAYS = 20;

export function newBoard(tournament: Tournament, table: Table & { inView?: boolean }): Board {
  const { a, b, slot } = table;
  const inView =
    b !== null && (table.inView || seatsOf(table).some((id) => isPlayers(entrantOf(tournament, id))));
  return { a, b, slot, ...undealt(), inView, replayed: [], voidSpentEarlier: [0, 0] };
}

/** A table with a new game to play. */
export function undealt(): Pick<Board, "result" | "game" | "ruled" | "voidSpent"> {
  return { result: undefined, game: foundry.utils.randomID(), ruled: false, voidSpent: [0, 0] };
}

export function withBoard(tournament: Tournament, round: number, table: number, board: Board): Tournament {
  return {
    ...tournament,
    rounds: tournament.rounds.with(round, at(tournament.rounds, round).with(table, board)),
  };
}

export function actorsAt(tournament: Tournament, table: Table): Actor[] {
  return seatsOf(table).flatMap((id) => actorAt(entrantOf(tournament, id).actor) ?? []);
}

/** The game of a table in the current round, with its players seated. */
export function matchFor(tournament: Tournament, table: number): Match {
  const { id, name, rounds, customs } = tournament;
  const round = rounds.length - 1;
  const board = at(at(rounds, round), table);
  const seats = seatsOf(board).map((each) => seatOf(tournament, entrantOf(tournament, each)));
  const match = newMatch(board.game, tournament.game, seats, customs);
  return { ...match, tournament: { id, name, round, table } };
}

function resultOf({ position }: Match): TableResult | undefined {
  const result = position?.result;
  if (!result) return undefined;
  if (result.winner !== null) return result.winner === 0 ? "a" : "b";
  return result.ending === "draw" ? "draw" : "neither";
}

/** A table as its game now stands. A knockout game without a winner is replayed. */
export function boardAfter({ format }: Tournament, board: Board, match: Match): Board {
  if (match.stage === "cancelled") return { ...board, ...undealt() };
  const result = resultOf(match);
  const voidSpent: Board["voidSpent"] = result ? [voidSpentBy(match, 0), voidSpentBy(match, 1)] : [0, 0];
  if (format !== "knockout" || (result !== "draw" && result !== "neither"))
    return { ...board, result, voidSpent };
  if (board.replayed.length >= MAX_REPLAYS) return { ...board, result: "a", voidSpent };
  const [a, b] = board.voidSpentEarlier;
  const replayed = [...board.replayed, board.game];
  return { ...board, ...undealt(), replayed, voidSpentEarlier: [a + voidSpent[0], b + voidSpent[1]] };
}

/** Throws if the tournament has built on a finished game, which then can't be taken back. */
export function mustBeReopenable({ id, tournament: link }: Match): void {
  const tournament = link && tournamentAt(link.id);
  if (!link || !tournament) return;
  const board = tournament.rounds[link.round]?.[link.table];
  if (board?.game !== id || board.ruled) throw new Refusal("table-closed");
  mustBeCurrent(tournament, link.round);
}

/** A round's games can be undone until the next begins, or until their Void Points have been given back. */
export function mustBeCurrent({ rounds, restoredAfter }: Tournament, round: number): void {
  if (round < rounds.length - 1) throw new Refusal("table-closed");
  if (round < restoredAfter) throw new Refusal("void-restored");
}
