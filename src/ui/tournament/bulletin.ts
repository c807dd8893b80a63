// A tournament's cards in the chat: its announcement, each round, and their results.

import { isObject } from "../../core/data.ts";
import { at, isSame } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { areTablesOut, clearTables } from "../../foundry/scene/tables.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import type { GameId } from "../../games/index.ts";
import { findTournament, requireTournament } from "../../referee/queries.ts";
import { readFlag } from "../../storage/flags.ts";
import type { TournamentNotice } from "../../storage/notice.ts";
import { entrantOf, isWithholding, type Tournament } from "../../storage/tournament.ts";
import { listText, numberText, t } from "../../text/localize.ts";
import { shortStandings } from "../../text/standings.ts";
import {
  championText,
  wagerLines,
  cutTieText,
  noticeRulingText,
  noticeTitle,
  offeredPrizeLines,
  prizeLines,
  roundName,
  subtitleOf,
} from "../../text/tournament.ts";
import { contendersOf } from "../../tournament/knockout.ts";
import { asOfRound, settledKnockoutOf } from "../../tournament/schedule.ts";
import { isDecided, type Schedule } from "../../tournament/types.ts";
import { toggleFold } from "../kit/card-state.ts";
import type { Actions } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { redraw } from "../kit/redraw.ts";
import { template } from "../kit/templates.ts";
import { faceOf, type FaceView, type TableView, tableViews } from "./tables-view.ts";

const LEADERS_SHOWN = 8;
/** A large event leaves many cards in the log, and thousands of portraits there would slow the whole page. */
const MOST_TABLES_WITH_FACES = 16;

interface LeaderView {
  place: number;
  name: string;
  score: string;
}

interface BulletinView {
  game: GameId;
  name: string;
  title: string;
  /** In place of the tables. */
  text?: string;
  withholds?: boolean;
  offersClearing?: boolean;
  champion?: string | null;
  prizes?: string[];
  field?: FaceView[];
  /** Tells the GM of a tie on the cut line. */
  tie?: string | null;
  tables?: TableView[];
  leaders?: LeaderView[];
  /** Who goes on to a knockout's next round. */
  advancing?: { title: string; names: string } | null;
}

const drawBulletin = template<BulletinView>("tournament/bulletin");

export function bulletinHtml(id: string, notice: TournamentNotice): string | null {
  const tournament = orNull(() => requireTournament(tabletop, notice.tournament));
  const isCurrent = tournament && (notice.kind === "announcement" || tournament.rounds[notice.round]);
  return isCurrent ? drawBulletin(bulletinView(id, tournament, notice)) : null;
}

function bulletinView(id: string, tournament: Tournament, notice: TournamentNotice): BulletinView {
  const { kind, round } = notice;
  const head = { game: tournament.game, name: tournament.name, title: roundName(tournament, round) };
  const ruling = noticeRulingText(tournament, notice);
  if (ruling) return { ...head, text: ruling };
  if (kind === "announcement") {
    const field = shortStandings(tournament).map((row) => faceOf(tournament, row.id));
    return { ...head, title: "", text: subtitleOf(tournament), prizes: offeredPrizeLines(tournament), field };
  }
  const all = tableViews(tournament, round, id);
  const tables = (
    all.length > MOST_TABLES_WITH_FACES ? all.map((each) => ({ ...each, faces: [] })) : all
  ).sort((a, b) => Number(b.mine) - Number(a.mine));
  const withholds = game.user.isGM && round === tournament.rounds.length - 1 && isWithholding(tournament);
  // A round can be reopened after its results were posted.
  if (kind !== "results" || !tournament.rounds[round]?.every(isDecided))
    return { ...head, tables, withholds };
  const champion = round === tournament.rounds.length - 1 ? championText(tournament) : null;
  const results = {
    ...head,
    title: noticeTitle(tournament, notice),
    tables,
    champion,
    tie: game.user.isGM && round === tournament.rounds.length - 1 ? cutTieText(tournament) : null,
    prizes: champion ? [...prizeLines(tournament), ...wagerLines(tournament)] : [],
    offersClearing: champion !== null && game.user.isGM && areTablesOut(tournament.id),
  };
  const then = asOfRound(tournament, round);
  const knockout = settledKnockoutOf(then);
  if (knockout)
    return { ...results, advancing: champion ? null : advancingView(tournament, knockout, round) };
  const leaders = shortStandings(then)
    .slice(0, LEADERS_SHOWN)
    .map((row) => ({
      place: row.place,
      name: row.entrant.name,
      score: numberText(row.score),
    }));
  return { ...results, leaders };
}

function advancingView(tournament: Tournament, knockout: Schedule, round: number): BulletinView["advancing"] {
  const names = contendersOf(knockout).flatMap((id) => (id ? entrantOf(tournament, id).name : []));
  return {
    title: t("knockout.advancing", { round: roundName(tournament, round + 1) }),
    names: listText(names),
  };
}

export function bulletinActions(id: string, notice: TournamentNotice): Actions {
  return {
    tournament: () => openWindow.tournament(notice.tournament),
    rules: () => openWindow.rules(findTournament(tabletop, notice.tournament)?.game),
    clearTables: () => clearTables(notice.tournament),
    reveal: () => askReferee({ type: "reveal", tournament: notice.tournament, round: notice.round }),
    game: ({ value = "" }) => openWindow.game(value),
    toggle({ value = "" }) {
      toggleFold(id, value);
      redraw("local", id);
    },
  };
}

// A long event has a card for each round in the log, and most changes concern only the last.

const lastSeen = new Map<string, { tournament: Tournament; logs: Record<string, unknown> }>();

function shownInEveryRound({ name, entrants, plannedRounds, topCut }: Tournament): unknown {
  return [name, entrants, plannedRounds, topCut];
}

/** Gives a test of whether a round's cards may look different since this was last called. */
export function takeChangedRounds(id: string): (round: number) => boolean {
  const before = lastSeen.get(id);
  const tournament = findTournament(tabletop, id);
  const journal = tabletop.findJournal(id);
  lastSeen.delete(id);
  if (!tournament || !journal) return () => true;
  const stored = readFlag(journal, "games");
  const logs = isObject(stored) ? { ...stored } : {};
  lastSeen.set(id, { tournament, logs });
  if (!before || !isSame(shownInEveryRound(before.tournament), shownInEveryRound(tournament)))
    return () => true;
  const { rounds } = before.tournament;
  // A result changes the standings of every later round.
  const first = rounds.findIndex(
    (tables, round) => round === rounds.length - 1 || tables !== tournament.rounds[round],
  );
  return (round) => round >= first || at(rounds, round).some(({ game }) => before.logs[game] !== logs[game]);
}
