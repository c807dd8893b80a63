// The standings and the bracket.

import { proposedTables } from "../../referee/queries.ts";
import { entrantOf, type Tournament } from "../../storage/tournament.ts";
import { numberText, t } from "../../text/localize.ts";
import { standingsTableOf } from "../../text/standings.ts";
import { roundName } from "../../text/tournament.ts";
import { type Cell, cellText, type CrossRow } from "../../tournament/cross-table.ts";
import { bracketOf, type Slot } from "../../tournament/knockout.ts";
import {
  firstKnockoutRound,
  hasKnockoutBegun,
  isBetweenRounds,
  isOver,
  knockoutOf,
  scoredRounds,
} from "../../tournament/schedule.ts";
import { faceOf, type FaceView, isMyEntrant } from "./tables-view.ts";

interface CellView {
  text: string;
  outcome: Cell["outcome"];
  hint: string;
}

interface StandingView {
  line: number;
  place: number;
  face: FaceView;
  withdrawn: boolean;
  mine: boolean;
  figures: string[];
  cells: CellView[];
  forfeits: CellView[];
}

export interface StandingsView {
  headings: string[];
  hasForfeits: boolean;
  rows: StandingView[];
  legend: string;
  isFull: boolean;
}

/** The standings. `isFull` adds the tie-breaks, and a cell for each round. */
export function standingsView(tournament: Tournament, isFull: boolean): StandingsView {
  const { rows, columns, hasForfeits, legend } = standingsTableOf(tournament);
  const names = rows.map(({ id }) => entrantOf(tournament, id).name);
  const cellView = (cell: Cell): CellView => ({
    text: cellText(cell),
    outcome: cell.outcome,
    hint: t(`cell.${cell.outcome}`, { name: names[(cell.opponent ?? 0) - 1] ?? "" }),
  });
  const rowView = (row: CrossRow): StandingView => {
    const entrant = entrantOf(tournament, row.id);
    return {
      line: row.line,
      place: row.place,
      face: faceOf(tournament, row.id),
      withdrawn: entrant.withdrawn,
      mine: isMyEntrant(entrant),
      figures: (isFull ? columns : (["score"] as const)).map((column) => numberText(row[column] ?? 0)),
      cells: isFull ? row.cells.map(cellView) : [],
      forfeits: row.forfeits.map(cellView),
    };
  };
  const headings = [
    ...columns.map((column) => t(`column.${column}`)),
    ...scoredRounds(tournament).map((_, round) => t("tournament.roundShort", { round: round + 1 })),
  ];
  if (isFull) return { headings, hasForfeits, rows: rows.map(rowView), legend, isFull };
  const short = rows.map(rowView).sort((a, b) => a.place - b.place || a.face.name.localeCompare(b.face.name));
  const hint = hasKnockoutBegun(tournament) ? t("legend.knockout") : t("legend.ties");
  return { headings: [t("column.score")], hasForfeits: false, rows: short, legend: hint, isFull };
}

interface SideView {
  face: FaceView | null;
  /** In place of a face. */
  empty: string;
  won: boolean;
  withdrawn: boolean;
}

export interface BracketRoundView {
  title: string;
  slots: SideView[][];
}

/** A round that has yet to start is shown as the GM has seated it. */
export function bracketView(tournament: Tournament): BracketRoundView[] {
  const next = isBetweenRounds(tournament) && !isOver(tournament) ? proposedTables(tournament) : [];
  const knockout = knockoutOf({
    ...tournament,
    rounds: [...tournament.rounds, ...(next.length > 0 ? [next] : [])],
  });
  const slotView = ({ sides, winner, withdrawn }: Slot): SideView[] => {
    const gone = [...withdrawn];
    return sides.map((side) => {
      const id = side === null ? (gone.shift() ?? null) : side;
      return {
        face: id ? faceOf(tournament, id) : null,
        empty: t(id === null ? "tournament.bye" : "tournament.open-slot"),
        won: Boolean(side) && side === winner,
        withdrawn: id !== side,
      };
    });
  };
  return (knockout ? bracketOf(knockout) : []).map((slots, round) => ({
    title: roundName(tournament, firstKnockoutRound(tournament) + round),
    slots: slots.map(slotView),
  }));
}
