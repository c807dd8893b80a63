import { seatsOf, TABLE_RESULTS } from "../../engine/tournament/types.ts";
import { matchAt } from "../../table/match/cards.ts";
import type { Tournament } from "../../table/schemas/tournament.ts";
import { t } from "../../table/text.ts";
import { entrantOf, tableText } from "../../table/tournament/texts.ts";
import { draftOf } from "../cards/drafts.ts";
import { optionsOf } from "../controls.ts";
import type { Newcomer } from "./newcomer.ts";
import type { TableView } from "./tables-view.ts";

// The parts of the tournament's window that only the GM sees.

export const ATTENDANCES = ["plays", "sits-out", "withdrawn"] as const;

/** What the gavel beside a table opens. */
export function toolsView(
  tournament: Tournament,
  { board, number }: TableView,
  isCurrent: boolean,
  viewId: string,
): object {
  const label = t("tournament.direct", { table: number });
  if (!draftOf(viewId).open.has(`tools${board.game}`)) return { label, open: false };
  const isLive = matchAt(board.game)?.stage === "playing";
  const results = TABLE_RESULTS.filter(
    (each) => tournament.format !== "knockout" || each === "a" || each === "b",
  );
  return {
    label,
    open: true,
    isLive,
    isCurrent,
    forfeits: seatsOf(board).map((id, seat) => ({
      seat,
      label: t("tournament.forfeit", { name: entrantOf(tournament, id).name }),
    })),
    results: optionsOf(board.result ? results : ["" as const, ...results], board.result ?? "", (result) =>
      result ? tableText(tournament, { ...board, result }) : t("tournament.noResult"),
    ),
  };
}

export function entrantsView(tournament: Tournament, newcomer: Newcomer): object {
  const { format, entrants, rounds, plannedRounds } = tournament;
  const attendances = ATTENDANCES.filter((each) => format !== "knockout" || each !== "sits-out");
  return {
    plannedRounds: (format === "swiss" || format === "mcmahon") && plannedRounds,
    hasStartScores: format === "mcmahon",
    rows: entrants.map(({ id, name, withdrawn, sitsOut }, index) => ({
      id,
      name,
      seed: index + 1,
      label: t("entrant.attendance", { name }),
      options: optionsOf(attendances, withdrawn ? "withdrawn" : sitsOut ? "sits-out" : "plays", (each) =>
        t(`attendance.${each}`),
      ),
    })),
    newcomer:
      (format !== "knockout" || rounds.length === 0) && newcomer.view(entrants.map(({ actor }) => actor)),
  };
}
