// What a game's card says of its table in a tournament.

import { findTournament } from "../referee/tournament/store.ts";
import type { Match } from "../storage/match.ts";
import { knockoutRounds } from "../tournament/knockout.ts";
import { tabletop } from "./tabletop.ts";
import { t } from "./text.ts";
import { roundName, tableText } from "./tournament-text.ts";

/** The GM's ruling on this game, or "" if there is none. */
export function tableRulingText({ id, tournament: link }: Match): string {
  const tournament = link && findTournament(tabletop, link.id);
  const table = link && tournament?.rounds[link.round]?.[link.table];
  return tournament && table?.ruled && table.game === id
    ? t("status.ruled", { result: tableText(tournament, table) })
    : "";
}

/** The tournament, round and table. Null for a game in no tournament. */
export function tableLabel({ tournament: link }: Match): string | null {
  if (!link) return null;
  const tournament = findTournament(tabletop, link.id);
  const data = { name: tournament?.name ?? link.name, round: link.round + 1, table: link.table + 1 };
  if (tournament?.format !== "knockout") return t("card.tournament", data);
  const isFinal = link.round === knockoutRounds(tournament) - 1;
  const round = roundName(tournament, link.round);
  return t(isFinal ? "tournament.finalLabel" : "tournament.knockoutLabel", { ...data, round });
}
