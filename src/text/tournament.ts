// A tournament in words: its rounds, tables and prizes.

import { findTournament } from "../referee/visible.ts";
import type { Tabletop } from "../referee/tabletop.ts";
import type { Match } from "../storage/match.ts";
import type { TournamentNotice } from "../storage/notice.ts";
import { entrantOf, type Tournament, withoutSpoilers } from "../storage/tournament.ts";
import {
  findTieOnCut,
  firstKnockoutRound,
  hasKnockoutBegun,
  hasPlannedRounds,
  isFinal,
  isKnockoutRound,
  isOver,
  placingsOf,
  totalRounds,
} from "../tournament/schedule.ts";
import { type Pairing, type TopCut, winnerOf } from "../tournament/types.ts";
import { gameName, joinDetails, listText, t, tCount } from "./localize.ts";
import { wagerText } from "./match.ts";
import { paragraphs } from "./stored-html.ts";

/** "Round 2", or in a knockout "Semi-final". Rounds count from 0. */
export function roundName(tournament: Tournament, round: number): string {
  if (!isKnockoutRound(tournament, round)) return t("tournament.round", { round: round + 1 });
  const left = totalRounds(tournament) - round;
  const name = (["final", "semiFinal", "quarterFinal"] as const)[left - 1];
  return name ? t(`tournament.${name}`) : t("tournament.roundOf", { count: 2 ** left });
}

/** How a Swiss or McMahon ends, as in "3 rounds, then the best 4 play off". */
export function finishText(rounds: number, topCut: TopCut | null): string {
  return tCount(topCut === null ? "finish.none" : topCut === 2 ? "finish.final" : "finish.cut", rounds, {
    best: topCut ?? 0,
  });
}

/** A phrase about a round, which has a knockout's round by its name and any other by its number. */
export function roundText(
  tournament: Tournament,
  round: number,
  phrase: "start" | "pairings" | "results",
): string {
  return isKnockoutRound(tournament, round)
    ? t(`knockout.${phrase}`, { round: roundName(tournament, round) })
    : t(`tournament.${phrase}`, { round: round + 1 });
}

export function subtitleOf(tournament: Tournament): string {
  const { format, plannedRounds, topCut, isDraft } = tournament;
  const round = tournament.rounds.length;
  const total = isOver(tournament) ? round : topCut ? plannedRounds : totalRounds(tournament);
  const progress = hasKnockoutBegun(tournament)
    ? roundName(tournament, round - 1)
    : round > 0 && t("tournament.progress", { round, total });
  const finish = hasPlannedRounds(format) && !hasKnockoutBegun(tournament) && (topCut || round === 0);
  return joinDetails(
    isDraft && t("tournament.draft"),
    gameName(tournament.game),
    finish ? finishText(plannedRounds, topCut) : !topCut && t(`format.${format}.name`),
    progress,
  );
}

/** The champion in a sentence, or before the end whoever leads. Null until someone has scored. */
export function leadText(tournament: Tournament): string | null {
  const champion = championText(tournament);
  const leaders = placingsOf(tournament).filter(({ place, score }) => place === 1 && score > 0);
  if (champion || leaders.length === 0 || hasKnockoutBegun(tournament)) return champion;
  const names = listText(leaders.map(({ id }) => entrantOf(tournament, id).name));
  return tCount("tournament.leaders", leaders.length, { names, tournament: tournament.name });
}

const finalPlaces = new WeakMap<Tournament, string[][]>();

/** The names in each place, from the first. None until it is over. */
function namesByPlace(tournament: Tournament): string[][] {
  let places = finalPlaces.get(tournament);
  if (!places) {
    const rows = isOver(tournament) ? placingsOf(tournament) : [];
    places = rows.map((_, index) =>
      rows.flatMap(({ id, place }) => (place === index + 1 ? entrantOf(tournament, id).name : [])),
    );
    finalPlaces.set(tournament, places);
  }
  return places;
}

/** The champion in a sentence. Null until the tournament is over. */
export function championText(tournament: Tournament): string | null {
  const [names] = namesByPlace(tournament);
  return names
    ? tCount("tournament.champion", names.length, { names: listText(names), tournament: tournament.name })
    : null;
}

/** Who gets each prize, once it is over. Those who share a place each get its prize. */
export function prizeLines(tournament: Tournament): string[] {
  return tournament.prizes.flatMap((prize, index) => {
    const names = namesByPlace(tournament)[index] ?? [];
    return prize && names.length > 0
      ? t("tournament.prizeLine", { place: index + 1, names: listText(names), prize })
      : [];
  });
}

/** Who backs whom. Once it is over, each line says whether they were right, and those who were come first. */
export function wagerLines(tournament: Tournament): string[] {
  const [champions] = namesByPlace(tournament);
  const lines = tournament.backers.map((backer) => {
    const player = entrantOf(tournament, backer.entrant).name;
    const text = wagerText(backer, player, champions !== undefined);
    const isRight = champions?.includes(player) ?? false;
    return {
      isRight,
      text: champions ? t("card.line", { name: t(isRight ? "backing.right" : "backing.wrong"), text }) : text,
    };
  });
  return lines.sort((a, b) => Number(b.isRight) - Number(a.isRight)).map(({ text }) => text);
}

/** The prizes that are still to be won. */
export function offeredPrizeLines({ prizes }: Tournament): string[] {
  return prizes.flatMap((prize, index) =>
    prize ? t("tournament.offeredPrize", { place: index + 1, prize }) : [],
  );
}

/** Null unless the last place in the top cut is shared. */
export function cutTieText(tournament: Tournament): string | null {
  const tie = findTieOnCut(tournament);
  const namesOf = (ids: string[]): string => listText(ids.map((id) => entrantOf(tournament, id).name));
  return (
    tie &&
    tCount("tournament.cutTie", tie.chosen.length, { level: namesOf(tie.level), chosen: namesOf(tie.chosen) })
  );
}

export function tableText(tournament: Tournament, table: Pairing): string {
  const a = entrantOf(tournament, table.a).name;
  if (table.b === null) {
    // Only a knockout's first round has byes.
    const later = tournament.rounds.slice(firstKnockoutRound(tournament) + 1).flat();
    return t(later.some((each) => each === table) ? "table.walkover" : "table.bye", { a });
  }
  const b = entrantOf(tournament, table.b).name;
  if (!table.result) return t("card.versus", { a, b });
  if (table.result === "draw" || table.result === "neither") return t(`table.${table.result}`, { a, b });
  return t("table.win", winnerOf(table) === table.a ? { winner: a, loser: b } : { winner: b, loser: a });
}

/** What a notice of a ruling says. Null for any other notice. */
export function noticeRulingText(tournament: Tournament, { round, ruling }: TournamentNotice): string | null {
  const table = ruling && tournament.rounds[round]?.[ruling.table];
  return table
    ? t("status.ruled", { result: tableText(tournament, { ...table, result: ruling.result }) })
    : null;
}

export function noticeTitle(tournament: Tournament, { kind, round }: TournamentNotice): string {
  if (kind === "announcement") return t("tournament.title");
  return kind === "results" ? roundText(tournament, round, "results") : roundName(tournament, round);
}

export function roundSummary(tournament: Tournament, notice: TournamentNotice): string {
  if (notice.kind === "announcement") {
    const field = listText(tournament.entrants.map(({ name }) => name).sort());
    return paragraphs(tournament.name, subtitleOf(tournament), ...offeredPrizeLines(tournament), field);
  }
  const title = t("notice.titled", { tournament: tournament.name, title: noticeTitle(tournament, notice) });
  const ruling = noticeRulingText(tournament, notice);
  if (ruling) return paragraphs(title, ruling);
  const lines = (withoutSpoilers(tournament).rounds[notice.round] ?? []).map((table) =>
    tableText(tournament, table),
  );
  return paragraphs(
    title,
    ...[championText(tournament) ?? []].flat(),
    ...prizeLines(tournament),
    ...(isOver(tournament) ? wagerLines(tournament) : []),
    ...lines,
  );
}

/** The GM's ruling on this game, or "" if there is none. */
export function tableRulingText(tabletop: Tabletop, { id, tournament: link }: Match): string {
  const tournament = link && findTournament(tabletop, link.id);
  const table = link && tournament?.rounds[link.round]?.[link.table];
  return tournament && table?.ruled && table.game === id
    ? t("status.ruled", { result: tableText(tournament, table) })
    : "";
}

/** The tournament, round and table. Null for a game in no tournament. */
export function tableLabel(tabletop: Tabletop, { tournament: link }: Match): string | null {
  if (!link) return null;
  const tournament = findTournament(tabletop, link.id);
  const data = { name: tournament?.name ?? link.name, round: link.round + 1, table: link.table + 1 };
  if (!tournament || !isKnockoutRound(tournament, link.round)) return t("card.tournament", data);
  const round = roundName(tournament, link.round);
  return t(isFinal(tournament, link.round) ? "tournament.finalLabel" : "tournament.knockoutLabel", {
    ...data,
    round,
  });
}
