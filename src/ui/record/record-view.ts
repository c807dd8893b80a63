// A record's results and history in words.

import { storyDateText } from "../../foundry/calendar.ts";
import { allGames } from "../../games/index.ts";
import type { Award } from "../../records/award.ts";
import { type ActorRecord, type HistoryEntry, personKey } from "../../records/record.ts";
import { type Counts, gamesIn, type Tally, withoutPractice } from "../../records/tally.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import { dateText, gameName, joinDetails, listText, numberText, t } from "../../text/localize.ts";
import { tallyText } from "../../text/match.ts";
import { signedText } from "../../text/stats.ts";
import { awardText, unplacedText } from "../forms/hours.ts";

export interface ResultsView {
  tables: ResultsTable[];
  placings: string[];
  olderPlacings: string;
}

interface ResultsTable {
  title: string;
  columns: string[];
  rows: { name: string; figures: string[] }[];
}

export interface EntryView {
  date: string;
  what: string;
  detail: string;
  tags: string[];
  stakes: string;
}

function hasPoints({ points, against }: Counts): boolean {
  return points + against > 0;
}

/** Wins, losses and any draws, as in "13–157–2". */
function practiceText(practice: Counts | null): string {
  if (!practice) return "–";
  const { wins, losses, draws } = practice;
  return [wins, losses, ...(draws > 0 ? [draws] : [])].map(numberText).join("–");
}

/** Points, embarrassments and practice get a column only where some row has any. */
function tableOf(title: string, totals: { name: string; tally: Tally }[]): ResultsTable {
  const rows = totals.map(({ name, tally }) => ({
    name,
    tally: withoutPractice(tally),
    practice: tally.practice,
  }));
  const hasPractice = rows.some(({ practice }) => practice);
  const columns = [
    ...(["wins", "losses", "draws"] as const),
    // An embarrassment is kept even where the game played on after it.
    ...(rows.some(({ tally }) => tally.doubleBotches > 0) ? (["doubleBotches"] as const) : []),
    ...(rows.some(({ tally }) => hasPoints(tally)) ? (["points", "against"] as const) : []),
  ];
  const isBlank = (tally: Counts, index: number): boolean =>
    index > 2 && !hasPoints(tally) && !tally.doubleBotches;
  return {
    title,
    columns: [
      ...columns.map((column) => t(`column.${column === "doubleBotches" ? "embarrassments" : column}`)),
      ...(hasPractice ? [t("record.practice")] : []),
    ],
    rows: rows.map(({ name, tally, practice }) => ({
      name,
      figures: [
        ...columns.map((column, index) => (isBlank(tally, index) ? "–" : numberText(tally[column]))),
        ...(hasPractice ? [practiceText(practice)] : []),
      ],
    })),
  };
}

/** By `personKey`: a name for each opponent that no other in this record has. */
export function opponentNames({ opponents, history }: ActorRecord): Map<string, string> {
  const met = new Map(
    [...history.flatMap((entry) => entry.opponents), ...opponents].map((each) => [
      personKey(each),
      each.name,
    ]),
  );
  // The longest go first, so that a name which is numbered already keeps its number.
  const sorted = [...met]
    .map(([key, name]) => ({ key, name }))
    .sort((a, b) => b.name.length - a.name.length || (a.key < b.key ? 1 : -1));
  return new Map(numberDuplicates(sorted).map(({ key, name }) => [key, name]));
}

export function resultsView(record: ActorRecord): ResultsView {
  const { results, opponents, others, placings, olderPlacings } = record;
  const names = opponentNames(record);
  const rivals = opponents
    .toSorted((a, b) => gamesIn(withoutPractice(b.tally)) - gamesIn(withoutPractice(a.tally)))
    .map((each) => ({ name: names.get(personKey(each)) ?? each.name, tally: each.tally }));
  const games = allGames().map(({ id }) => ({ name: gameName(id), tally: results[id] }));
  const wasPlayed = ({ tally }: { tally: Tally }): boolean => gamesIn(tally) > 0;
  return {
    tables: [
      tableOf(t("record.byGame"), games.filter(wasPlayed)),
      tableOf(
        t("record.headToHead"),
        [...rivals, { name: t("record.others"), tally: others }].filter(wasPlayed),
      ),
    ].filter(({ rows }) => rows.length > 0),
    placings: placings.toReversed().map(({ id, name, at, place, of, prize }) => {
      const lastGame = record.history.findLast(({ tournament }) => tournament === id);
      const date = storyDateText(lastGame?.storyTime) ?? dateText(at);
      const placing = t("record.placing", { name, place, of, date });
      return prize ? t("record.placingWithPrize", { placing, prize }) : placing;
    }),
    olderPlacings: olderPlacings.entered > 0 ? t("record.olderPlacings", olderPlacings) : "",
  };
}

function changeText({ target, tutored, untutored }: Award): string {
  const signed = (hours: number): string => (hours ? signedText(hours) : "0");
  return t("record.change", {
    target: t(`target.${target}`),
    tutored: signed(tutored),
    untutored: signed(untutored),
  });
}

export function entryView(entry: HistoryEntry, names: Map<string, string>): EntryView {
  const { kind, game: gameId, opponents, tally, hours } = entry;
  const shared = {
    date: storyDateText(entry.storyTime) ?? dateText(entry.at),
    tags: [entry.title ?? "", entry.note, entry.private ? t("record.private") : ""].filter(Boolean),
    stakes: entry.stakes ? t("record.stakes", { stakes: entry.stakes }) : "",
  };
  if (kind === "claim" || kind === "correction" || !gameId)
    return {
      ...shared,
      what: t(kind === "claim" ? "record.claimed" : "record.corrected"),
      detail: listText(hours.map(changeText)),
    };
  const title = kind === "downtime" ? t("downtime.title", { game: gameName(gameId) }) : gameName(gameId);
  const against = listText(opponents.map((each) => names.get(personKey(each)) ?? each.name));
  const detail = [
    tallyText(tally),
    hasPoints(tally)
      ? t("record.points", { points: numberText(tally.points), against: numberText(tally.against) })
      : "",
    ...hours.map((award) => awardText(award)),
    kind === "downtime" && !entry.isTutoring ? unplacedText(gamesIn(tally), hours) : "",
  ];
  return {
    ...shared,
    what: against ? t("record.against", { game: title, names: against }) : title,
    detail: joinDetails(...detail),
  };
}
