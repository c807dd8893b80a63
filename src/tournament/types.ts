// Entrants, tables and results, as every format has them.

export const FORMATS = ["swiss", "mcmahon", "round-robin", "knockout"] as const;
export type Format = (typeof FORMATS)[number];

/** How many of the best go on from a Swiss or McMahon to a knockout. */
export const TOP_CUTS = [2, 4, 8] as const;
export type TopCut = (typeof TOP_CUTS)[number];

export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS = 128;

export interface ScoredEntrant {
  id: string;
  startScore?: number;
}

export const TABLE_RESULTS = ["a", "b", "draw", "neither"] as const;
export type TableResult = (typeof TABLE_RESULTS)[number];

export interface Pairing {
  a: string;
  /** Null for a bye. */
  b: string | null;
  result?: TableResult;
  /** A knockout table's place in the bracket, from the top. */
  slot?: number;
}

export interface Standing {
  id: string;
  place: number;
  score: number;
  sos: number;
  sosos: number;
  /** In a round robin: the score against those on the same score. */
  amongTied?: number;
  /** In a round robin: the sum of beaten opponents' scores, plus half of drawn ones'. */
  sodos?: number;
}

export interface ScheduledEntrant extends ScoredEntrant {
  withdrawn?: boolean;
  /** Misses the next round. */
  sitsOut?: boolean;
  /** How many rounds had begun when they entered. */
  joinedAfter?: number;
  /** The rounds that began while they were withdrawn. */
  roundsWithdrawn?: number[];
}

/** A tournament as its rules see it. Entrants are in the order of their seeds. */
export interface Schedule {
  format: Format;
  entrants: ScheduledEntrant[];
  /** For Swiss and McMahon; the other formats run until they are done. */
  plannedRounds: number;
  /** The knockout's rounds follow the planned ones. */
  topCut?: TopCut | null;
  /** Whom the GM has chosen, of those who share the last place in the cut. */
  cutChoice?: string[];
  rounds: Pairing[][];
  absenceScore: number;
  /** The standings of a tournament that ended under older rules, until a result is corrected or it is reopened. */
  keptStandings?: Standing[] | null;
}

export function seatsOf({ a, b }: Pairing): string[] {
  return b === null ? [a] : [a, b];
}

export function winnerOf({ a, b, result }: Pairing): string | null {
  if (b === null || result === "a") return a;
  return result === "b" ? b : null;
}

export function isDecided({ b, result }: Pairing): boolean {
  return b === null || result !== undefined;
}

export const ATTENDANCES = ["plays", "sits-out", "withdrawn"] as const;
export type Attendance = (typeof ATTENDANCES)[number];

export function attendanceOf({ withdrawn, sitsOut }: ScheduledEntrant): Attendance {
  return withdrawn ? "withdrawn" : sitsOut ? "sits-out" : "plays";
}

export function withAttendance<Entrant extends ScheduledEntrant>(
  entrant: Entrant,
  attendance: Attendance,
): Entrant {
  return { ...entrant, withdrawn: attendance === "withdrawn", sitsOut: attendance === "sits-out" };
}

/** Each entrant's table in one round. */
export function tablesByEntrant<Table extends Pairing>(tables: readonly Table[]): Map<string, Table> {
  return new Map(tables.flatMap((table) => seatsOf(table).map((id) => [id, table] as const)));
}
