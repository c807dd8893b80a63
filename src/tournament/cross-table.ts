// The standings with a cell for each round.

import { forfeitsIn } from "./round-robin.ts";
import { absenceScoreOf, placingsOf, scoredRounds, startScoreOf } from "./schedule.ts";
import { scoreAt } from "./standings.ts";
import {
  type Pairing,
  type Schedule,
  type ScheduledEntrant,
  type Standing,
  tablesByEntrant,
} from "./types.ts";

export interface Cell {
  outcome:
    | "win"
    | "loss"
    | "draw"
    | "playing"
    | "bye"
    | "rest"
    | "absent"
    | "withdrawn"
    | "forfeitWin"
    | "forfeitLoss";
  /** The opponent's line in the cross-table, from 1. */
  opponent: number | null;
  score: number;
}

/** Its score is the sum of its `startScore`, `cells`, `forfeits` and `carried`. */
export interface CrossRow extends Standing {
  line: number;
  startScore: number;
  cells: Cell[];
  forfeits: Cell[];
  /** What kept standings gave beyond all that today's rules do. */
  carried: number;
}

/** The standings with a cell for each round, as on a Go event's wall list. */
export function crossTable(schedule: Schedule): CrossRow[] {
  const rows = placingsOf(schedule);
  const lines = new Map(rows.map(({ id }, index) => [id, index + 1]));
  const entrants = new Map(schedule.entrants.map((entrant) => [entrant.id, entrant]));
  const isRoundRobin = schedule.format === "round-robin";
  const gameCell = (id: string, table: Pairing): Cell => {
    const opponent = lines.get(table.a === id ? (table.b ?? "") : table.a) ?? null;
    if (!table.result) return { outcome: "playing", opponent, score: 0 };
    const score = scoreAt(table, id);
    return { outcome: table.result === "draw" ? "draw" : score ? "win" : "loss", opponent, score };
  };
  const cellOf = (entrant: ScheduledEntrant, round: number, table: Pairing | undefined): Cell => {
    if (table?.b === null)
      return { outcome: isRoundRobin ? "rest" : "bye", opponent: null, score: Number(!isRoundRobin) };
    if (table) return gameCell(entrant.id, table);
    const outcome = entrant.roundsWithdrawn?.includes(round) ? "withdrawn" : "absent";
    return { outcome, opponent: null, score: absenceScoreOf(schedule, entrant, round) };
  };
  const seatings = scoredRounds(schedule).map(tablesByEntrant);
  const unplayed = isRoundRobin && !schedule.keptStandings ? forfeitsIn(schedule) : [];
  return rows.map((row, index) => {
    const { id } = row;
    const entrant = entrants.get(id) ?? { id };
    const cells = seatings.map((seating, round) => cellOf(entrant, round, seating.get(id)));
    const forfeits = unplayed
      .filter(({ a, b }) => a === id || b === id)
      .map((table) => gameCell(id, table))
      .map((cell): Cell => ({ ...cell, outcome: cell.score ? "forfeitWin" : "forfeitLoss" }));
    const startScore = startScoreOf(schedule, entrant);
    const shown = [...cells, ...forfeits].reduce((sum, { score }) => sum + score, startScore);
    return { ...row, line: index + 1, startScore, cells, forfeits, carried: row.score - shown };
  });
}

const SIGNS = {
  win: "+",
  loss: "−",
  draw: "=",
  playing: "?",
  bye: "+",
  forfeitWin: "+F",
  forfeitLoss: "−F",
} as const;

/** As Go events write it: "4+" is a win over line 4, and "0+" a bye. */
export function cellText({ outcome, opponent, score }: Cell): string {
  if (outcome === "withdrawn") return "×";
  if (outcome !== "absent" && outcome !== "rest") return `${opponent ?? 0}${SIGNS[outcome]}`;
  return score === 0 ? "·" : `·${score === 0.5 ? "½" : score}`;
}
