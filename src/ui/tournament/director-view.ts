// The GM's tools on the page of tables.

import { tabletop } from "../../foundry/tabletop.ts";
import { listText, t } from "../../foundry/text.ts";
import { tableText } from "../../foundry/tournament-text.ts";
import { getGame } from "../../games/index.ts";
import { entrantOf, findMatch, hasKeptGame } from "../../referee/queries.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { seatsOf, TABLE_RESULTS } from "../../tournament/types.ts";
import { optionsOf, type OptionView } from "../options.ts";
import { isPanelOpen } from "../panels.ts";
import type { TableView } from "./tables-view.ts";

export interface ToolsView {
  label: string;
  /** The stage button's label, if the table has a game to show. */
  stage: string | null;
  open: boolean;
  isLive?: boolean;
  isCurrent?: boolean;
  forfeits?: { seat: number; label: string }[];
  results?: OptionView[];
}

/** What the gavel beside a table opens. `chosen` is a result that is picked, but not given yet. */
export function toolsView(
  tournament: Tournament,
  { table, number, hasCard, log }: TableView,
  options: { isCurrent: boolean; viewId: string; chosen?: string },
): ToolsView {
  const { isCurrent, viewId, chosen } = options;
  const hasGame = hasCard || (log !== null && hasKeptGame(tabletop, tournament, table.game));
  const labels = {
    label: t("tournament.direct", { table: number }),
    stage: hasGame ? t("tournament.stage", { table: number }) : null,
  };
  if (!isPanelOpen(viewId, `tools${table.game}`)) return { ...labels, open: false };
  const results = TABLE_RESULTS.filter(
    (each) => tournament.format !== "knockout" || each === "a" || each === "b",
  );
  return {
    ...labels,
    open: true,
    isLive: findMatch(tabletop, table.game)?.stage === "playing",
    isCurrent,
    forfeits: seatsOf(table).map((id, seat) => ({
      seat,
      label: t("tournament.forfeit", { name: entrantOf(tournament, id).name }),
    })),
    results: optionsOf(
      table.result ? results : ["" as const, ...results],
      chosen ?? table.result ?? "",
      (result) => (result ? tableText(tournament, { ...table, result }) : t("tournament.noResult")),
    ),
  };
}

const RESOURCES_NAMED = 2;

/** What the entrants came with to spend, such as "Void Points". Null if none has anything. Luck waits for a new day. */
export function resourcesText({ game: gameId, entrants }: Tournament): string | null {
  const held = getGame(gameId).resources.filter(
    ({ id, setting }) => setting && entrants.some(({ stats }) => stats[id]),
  );
  if (held.length > RESOURCES_NAMED) return t("tournament.resources");
  return held.length > 0 ? listText(held.map(({ id }) => t(`stat.${id}`))) : null;
}
