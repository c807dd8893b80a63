// The standings as rows of text, alike for the window, the journal page and the CSV.

import { entrantOf, type Tournament } from "../storage/tournament.ts";
import { cellText, type CrossRow, crossTable } from "../tournament/cross-table.ts";
import { hasPlannedRounds } from "../tournament/schedule.ts";
import { t } from "./localize.ts";
import { htmlTable, inertHtml, paragraphs } from "./stored-html.ts";
import { championText, prizeLines, roundName, subtitleOf, tableText } from "./tournament.ts";

type Column = "startScore" | "carried" | "score" | "sos" | "sosos" | "amongTied" | "sodos";

export interface StandingsTable {
  rows: CrossRow[];
  /** The columns of figures, in their order. */
  columns: Column[];
  hasForfeits: boolean;
  /** Explains every mark and heading that is there. */
  legend: string;
}

function tieBreaksOf({ format, keptStandings }: Tournament, isFull: boolean): Column[] {
  if (format === "knockout") return [];
  if (format === "round-robin" && !keptStandings) return ["amongTied", "sodos"];
  return isFull ? ["sos", "sosos"] : ["sos"];
}

/** `isFull` adds SOSOS, which seldom decides anything. */
export function standingsTableOf(tournament: Tournament, isFull: boolean): StandingsTable {
  const rows = crossTable(tournament);
  const columns: Column[] = [
    ...(tournament.format === "mcmahon" ? ["startScore" as const] : []),
    ...(rows.some(({ carried }) => carried !== 0) ? ["carried" as const] : []),
    "score",
    ...tieBreaksOf(tournament, isFull),
  ];
  const outcomes = new Set(
    rows.flatMap(({ cells, forfeits }) => [...cells, ...forfeits].map(({ outcome }) => outcome)),
  );
  const hasForfeits = rows.some(({ forfeits }) => forfeits.length > 0);
  const absence = cellText({ outcome: "absent", opponent: null, score: tournament.absenceScore });
  const hasScoringAbsences = hasPlannedRounds(tournament.format) && tournament.absenceScore > 0;
  const legend = [
    t("legend.games"),
    ...(["playing", "bye", "withdrawn"] as const).flatMap((each) =>
      outcomes.has(each) ? t(`legend.${each}`) : [],
    ),
    (outcomes.has("absent") || outcomes.has("rest")) &&
      (hasScoringAbsences ? t("legend.scoringAbsence", { mark: absence }) : t("legend.absent")),
    hasForfeits && t("legend.forfeits"),
    ...columns.map((column) => column !== "score" && t(`legend.${column}`)),
    tournament.format === "knockout" && t("legend.knockout"),
    !isFull && columns.includes("sos") && t("legend.hiddenSosos"),
  ];
  return { rows, columns, hasForfeits, legend: legend.filter(Boolean).join(" ") };
}

/** The cross-table with its headings. */
export function standingsRows(
  tournament: Tournament,
  { rows, columns, hasForfeits }: StandingsTable,
): (string | number)[][] {
  const hasWithdrawn = tournament.entrants.some(({ withdrawn }) => withdrawn);
  const head = [
    ...(["line", "place", "name", ...columns] as const).map((each) => t(`column.${each}`)),
    ...tournament.rounds.map((_, index) => t("tournament.roundShort", { round: index + 1 })),
    ...(hasForfeits ? [t("column.forfeits")] : []),
    ...(hasWithdrawn ? [t("column.attendance")] : []),
  ];
  const body = rows.map((row) => {
    const { name, withdrawn } = entrantOf(tournament, row.id);
    return [
      ...[row.line, row.place, name],
      ...columns.map((column) => row[column] ?? 0),
      ...row.cells.map(cellText),
      ...(hasForfeits ? [row.forfeits.map(cellText).join(" ")] : []),
      ...(hasWithdrawn ? [withdrawn ? t("attendance.withdrawn") : ""] : []),
    ];
  });
  return [head, ...body];
}

/** What the journal entry shows, with the module on or off. */
export function standingsHtml(tournament: Tournament): string {
  const round = tournament.rounds.length - 1;
  const tables = (tournament.rounds[round] ?? [])
    .map((table) => `<li>${inertHtml(tableText(tournament, table))}</li>`)
    .join("");
  const standings = standingsTableOf(tournament, true);
  return [
    paragraphs(
      championText(tournament) ?? tournament.name,
      subtitleOf(tournament),
      ...prizeLines(tournament),
    ),
    htmlTable(standingsRows(tournament, standings)),
    `<p><em>${inertHtml(standings.legend)}</em></p>`,
    tables && `<h2>${inertHtml(roundName(tournament, round))}</h2><ol>${tables}</ol>`,
  ].join("");
}
