import { tabletop } from "../../../foundry/tabletop.ts";
import type { GameId } from "../../../games/index.ts";
import { findTournament } from "../../../referee/queries.ts";
import type { TournamentNotice } from "../../../storage/notice.ts";
import { entrantOf, type Tournament } from "../../../storage/tournament.ts";
import { listText, numberText, t } from "../../../text/localize.ts";
import {
  championText,
  noticeRulingText,
  noticeTitle,
  prizeLines,
  roundName,
} from "../../../text/tournament.ts";
import { contendersOf } from "../../../tournament/knockout.ts";
import { asOfRound, placingsOf } from "../../../tournament/schedule.ts";
import { isDecided } from "../../../tournament/types.ts";
import type { Actions } from "../../kit/controls.ts";
import { openWindow } from "../../kit/open.ts";
import { togglePanel } from "../../kit/panels.ts";
import { redraw } from "../../kit/redraw.ts";
import { template } from "../../kit/templates.ts";
import { type TableView, tableViews } from "./tables-view.ts";

const LEADERS_SHOWN = 8;

interface LeaderView {
  place: number;
  name: string;
  score: string;
}

interface BulletinView {
  game: GameId;
  name: string;
  title: string;
  ruling?: string;
  champion?: string | null;
  prizes?: string[];
  tables?: TableView[];
  leaders?: LeaderView[];
  /** Who goes on to a knockout's next round. */
  advancing?: { title: string; names: string } | null;
}

const drawBulletin = template<BulletinView>("tournament/run/bulletin");

export function bulletinHtml(id: string, notice: TournamentNotice): string | null {
  const tournament = findTournament(tabletop, notice.tournament);

  return tournament?.rounds[notice.round] ? drawBulletin(bulletinView(id, tournament, notice)) : null;
}

function bulletinView(id: string, tournament: Tournament, notice: TournamentNotice): BulletinView {
  const { kind, round } = notice;
  const head = { game: tournament.game, name: tournament.name, title: roundName(tournament, round) };
  const ruling = noticeRulingText(tournament, notice);
  if (ruling) return { ...head, ruling };
  const tables = tableViews(tournament, round, id);
  // A round can be reopened after its results were posted.
  if (kind !== "results" || !tournament.rounds[round]?.every(isDecided)) return { ...head, tables };
  const champion = round === tournament.rounds.length - 1 ? championText(tournament) : null;
  const results = {
    ...head,
    title: noticeTitle(tournament, notice),
    tables,
    champion,
    prizes: champion ? prizeLines(tournament) : [],
  };
  if (tournament.format === "knockout")
    return { ...results, advancing: champion ? null : advancingView(tournament, round) };
  const leaders = placingsOf(asOfRound(tournament, round))
    .slice(0, LEADERS_SHOWN)
    .map((row) => ({
      place: row.place,
      name: entrantOf(tournament, row.id).name,
      score: numberText(row.score),
    }));
  return { ...results, leaders };
}

function advancingView(tournament: Tournament, round: number): BulletinView["advancing"] {
  const names = contendersOf(asOfRound(tournament, round)).flatMap((id) =>
    id ? entrantOf(tournament, id).name : [],
  );
  return {
    title: t("knockout.advancing", { round: roundName(tournament, round + 1) }),
    names: listText(names),
  };
}

export function bulletinActions(id: string, notice: TournamentNotice): Actions {
  return {
    tournament: () => openWindow.tournament(notice.tournament),
    rules: () => openWindow.rules(findTournament(tabletop, notice.tournament)?.game),
    game: ({ value = "" }) => openWindow.game(value),
    toggle({ value = "" }) {
      togglePanel(id, value);
      redraw("local", id);
    },
  };
}
