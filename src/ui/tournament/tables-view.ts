import type { GameEvent } from "../../core/events.ts";
import { loaded } from "../../foundry/loading.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { tableText } from "../../foundry/tournament-text.ts";
import { entrantOf, findActor, hasKeptGame, readKeptGame } from "../../referee/queries.ts";
import {
  type Entrant,
  finishedGamesAt,
  type KeptGame,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { seatsOf } from "../../tournament/types.ts";
import { type ChapterView, chapterViews, type LogView, logView } from "../cards/log-view.ts";
import { isMine } from "../cards/viewer.ts";
import { isPanelOpen, togglePanel } from "../panels.ts";

export interface TableView {
  index: number;
  number: number;
  table: StoredPairing;
  text: string;
  /** Whether this user, as a player, sits at it. */
  mine: boolean;
  hasCard: boolean;
  /** Of its finished games that have no card. */
  log: LogView | null;
}

/** The tables of a round. `viewId` names the card or window whose open logs these are. */
export function tableViews(tournament: Tournament, round: number, viewId: string): TableView[] {
  return (tournament.rounds[round] ?? []).map((table, index) => {
    const games = finishedGamesAt(table).filter(
      (id) => !game.messages.has(id) && hasKeptGame(tabletop, tournament, id),
    );
    return {
      index,
      number: index + 1,
      table,
      text: tableText(tournament, table),
      mine: seatsOf(table).some((id) => isMyEntrant(entrantOf(tournament, id))),
      hasCard: game.messages.has(table.game),
      log:
        games.length > 0
          ? logView(isPanelOpen(viewId, table.game), () => keptChapters(tournament, games))
          : null,
    };
  });
}

let unpackEvents: ((game: KeptGame) => GameEvent[]) | undefined;

/** Opens or closes a panel. The code that unpacks a table's log is loaded at the first click. */
export async function toggleTablePanel(viewId: string, panel: string): Promise<void> {
  unpackEvents ??= (await loaded(import("../../storage/packed-log.ts"))).unpackEvents;
  togglePanel(viewId, panel);
}

function keptChapters(tournament: Tournament, games: string[]): ChapterView[] {
  return games.flatMap((id) => {
    const kept = readKeptGame(tabletop, tournament, id);
    return chapterViews(kept.match, [{ events: unpackEvents?.(kept) ?? [], undoes: null }]);
  });
}

export function isMyEntrant(entrant: Entrant): boolean {
  const actor = game.user.isGM ? null : findActor(tabletop, entrant.actor);
  return actor !== null && isMine(actor);
}
