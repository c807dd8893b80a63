// The next round's pairings, as the GM sees them.

import { tabletop } from "../../../foundry/tabletop.ts";
import { isPlayerCharacter, proposedTables } from "../../../referee/queries.ts";
import { entrantOf, type ProposedTable, type Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { roundText } from "../../../text/tournament.ts";
import { isByeUnearned, isFinal, repeatsIn } from "../../../tournament/schedule.ts";
import { seatsOf } from "../../../tournament/types.ts";

interface ProposedTableView {
  index: number;
  number: number;
  seats: { id: string; name: string; picked: boolean }[];
  isBye: boolean;
  hasPlayer: boolean;
  getsCard: boolean;
  warning: string | null;
}

export interface PreviewView {
  rows: ProposedTableView[];
  title: string;
  start: string;
}

/** A final is played in view unless the GM says otherwise. A macro's isn't, since it would wait for clicks. */
export function tablesToStart(tournament: Tournament): ProposedTable[] {
  const byDefault = isFinal(tournament, tournament.rounds.length);
  return proposedTables(tournament).map((table) => ({ ...table, getsCard: table.getsCard ?? byDefault }));
}

/** `picked` is the entrant who was clicked first, of two to swap. */
export function previewView(tournament: Tournament, picked: string | null): PreviewView {
  const tables = tablesToStart(tournament);
  const repeats = repeatsIn(tournament, tables);
  const warningOf = (table: ProposedTable): string | null => {
    if (repeats.includes(table)) return t(table.b === null ? "tournament.secondBye" : "tournament.rematch");
    return table.b === null && isByeUnearned(tournament, tables) ? t("tournament.highBye") : null;
  };
  const rows = tables.map((table, index) => ({
    index,
    number: index + 1,
    seats: seatsOf(table).map((id) => ({ id, name: entrantOf(tournament, id).name, picked: id === picked })),
    isBye: table.b === null,
    hasPlayer: seatsOf(table).some((id) => isPlayerCharacter(tabletop, entrantOf(tournament, id))),
    getsCard: table.getsCard === true,
    warning: warningOf(table),
  }));
  const round = tournament.rounds.length;
  return {
    rows,
    title: roundText(tournament, round, "pairings"),
    start: roundText(tournament, round, "start"),
  };
}
