import { seatsOf } from "../../engine/tournament/types.ts";
import { actorAt } from "../../table/actors/players.ts";
import { orRefusal, Refusal } from "../../table/refusal.ts";
import type { Board, Tournament } from "../../table/schemas/tournament.ts";
import { hasKeptGame, keptGame } from "../../table/tournament/store.ts";
import { entrantOf, tableText } from "../../table/tournament/texts.ts";
import { draftOf } from "../cards/drafts.ts";
import { chaptersOf } from "../cards/log-view.ts";

export interface TableView {
  table: number;
  number: number;
  board: Board;
  text: string;
  /** Whether this user, as a player, sits at it. */
  mine: boolean;
  hasCard: boolean;
  log: object | false;
}

/** The tables of a round. `viewId` names the card or window whose open logs these are. */
export function tableViews(tournament: Tournament, round: number, viewId: string): TableView[] {
  const entry = game.journal.get(tournament.id);
  return (tournament.rounds[round] ?? []).map((board, table) => {
    const games = entry ? [...board.replayed, board.game].filter((id) => hasKeptGame(entry, id)) : [];
    const isOpen = draftOf(viewId).open.has(board.game);
    return {
      table,
      number: table + 1,
      board,
      text: tableText(tournament, board),
      mine: !game.user.isGM && seatsOf(board).some((id) => actorAt(entrantOf(tournament, id).actor)?.isOwner),
      hasCard: game.messages.has(board.game),
      log: games.length > 0 && (entry && isOpen ? keptLog(entry, games) : { open: false }),
    };
  });
}

function keptLog(entry: JournalEntry, games: string[]): object {
  const chapters = orRefusal(() =>
    games.flatMap((id) => {
      const { match, events } = keptGame(entry, id);
      return chaptersOf(match, [{ events, undoes: null }]);
    }),
  );
  return chapters instanceof Refusal ? { open: true, fault: chapters.message } : { open: true, chapters };
}
