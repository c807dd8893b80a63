// The standings as rows of text, alike for the window, the journal page and the CSV.

import { type Entrant, entrantOf, type Tournament, withoutSpoilers } from "../storage/tournament.ts";
import { cellText, type CrossRow, crossTable } from "../tournament/cross-table.ts";
import { hasKnockoutBegun, hasPlannedRounds, placingsOf, scoredRounds } from "../tournament/schedule.ts";
import type { Standing } from "../tournament/types.ts";
import { t } from "./localize.ts";
import { htmlTable, inertHtml, paragraphs } from "./stored-html.ts";
import { leadText, prizeLines, roundName, subtitleOf, tableText } from "./tournament.ts";

type Column = "startScore" | "carried" | "score" | "sos" | "sosos" | "amongTied" | "sodos";

export interface StandingsTable {
  rows: CrossRow[];
  /** The columns of figures, in their order. */
  columns: Column[];
  hasForfeits: boolean;
  /** Explains every mark and heading that is there. */
  legend: string;
}

function tieBreaksOf({ format, keptStandings }: Tournament): Column[] {
  if (format === "knockout") return [];
  return format === "round-robin" && !keptStandings ? ["amongTied", "sodos"] : ["sos", "sosos"];
}

/** Those who share a place go by name, since the seeding would tell who is strong. */
export function shortStandings(tournament: Tournament): (Standing & { entrant: Entrant })[] {
  return placingsOf(tournament)
    .map((row) => ({ ...row, entrant: entrantOf(tournament, row.id) }))
    .sort((a, b) => a.place - b.place || a.entrant.name.localeCompare(b.entrant.name));
}

export function standingsTableOf(tournament: Tournament): StandingsTable {
  const rows = crossTable(tournament);
  const columns: Column[] = [
    ...(tournament.format === "mcmahon" ? ["startScore" as const] : []),
    ...(rows.some(({ carried }) => carried !== 0) ? ["carried" as const] : []),
    "score",
    ...tieBreaksOf(tournament),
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
    hasKnockoutBegun(tournament) && t("legend.knockout"),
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
    ...scoredRounds(tournament).map((_, index) => t("tournament.roundShort", { round: index + 1 })),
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
      ...(hasWithdrawn ? [withdrawn ? t("tournament.withdrawn") : ""] : []),
    ];
  });
  return [head, ...body];
}

/** What the journal entry shows, with the module on or off. The latest round comes first. */
export function standingsHtml(stored: Tournament): string {
  if (stored.isDraft) return paragraphs(t("tournament.draftEntry"), t("tournament.draftPage"));
  const tournament = withoutSpoilers(stored);
  const head = (["place", "name", "score"] as const).map((each) => t(`column.${each}`));
  const rows = shortStandings(tournament).map(({ place, entrant, score }) => [place, entrant.name, score]);
  const rounds = tournament.rounds.map((tables, round) => {
    const lines = tables.map((table) => `<li>${inertHtml(tableText(tournament, table))}</li>`);
    return `<h2>${inertHtml(roundName(tournament, round))}</h2><ol>${lines.join("")}</ol>`;
  });
  return [
    paragraphs(leadText(tournament) ?? tournament.name, subtitleOf(tournament), ...prizeLines(tournament)),
    htmlTable([head, ...rows]),
    ...rounds.reverse(),
  ].join("");
}
