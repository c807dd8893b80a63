// Version 2 to version 3, which renames two keys, and fills in what earlier versions left out. Only the
// fields that change are typed here; the schema checks the rest afterwards.

import { fromKeys, sum } from "../../core/lists.ts";

interface Deducting {
  offSheet: string[];
}

function renameOffSheet({ offSheet, ...rest }: Deducting): object {
  return { ...rest, deductedFromSheet: offSheet };
}

interface Match2 {
  game: string;
  downtime: object | null;
  settings: Deducting;
  seats: Deducting[];
}

export function migrateMatch2(match: Match2): object {
  const { game, settings, seats, downtime } = match;
  // Downtime was a number of games, for one player or between two.
  const rows = seats.map((_, seat) => ({
    game,
    partner: seats.length > 1 ? 1 - seat : null,
    target: null,
    isTrainee: true,
  }));
  return {
    ...match,
    settings: renameOffSheet(settings),
    seats: seats.map(renameOffSheet),
    downtime: downtime && { ...downtime, length: "games", rows },
  };
}

export function migrateArchivedGame2(game: { match: Match2 }): object {
  return { ...game, match: migrateMatch2(game.match) };
}

export function migrateTournament2(head: { settings: Deducting }): object {
  return { ...head, settings: renameOffSheet(head.settings) };
}

export function migrateRound2({ tables }: { tables: { inView: boolean }[] }): object {
  return { tables: tables.map(({ inView, ...table }) => ({ ...table, getsCard: inView })) };
}

/** Notices kept version 1 through both releases. An early whisper of a full target named no rating. */
export function migrateNotice1(notice: { kind: string; targets?: string[]; ratings?: object }): object {
  const { kind, targets = ["war", "gateway", "lore", "doctrine", "occult"], ratings } = notice;
  return kind === "full" ? { ...notice, ratings: ratings ?? fromKeys(targets, () => null) } : notice;
}

type Tally2 = Record<string, number>;

interface Line2 {
  kind: string;
  game: string | null;
  note: string;
  tournament?: string | null;
  tally: Tally2;
  opponents: { id: string; rival: boolean }[];
}

interface Record2 {
  results: Record<string, Tally2>;
  training: Record<string, { told: number | null; filledAt?: number | null }>;
  opponents: { id: string; name: string; tally: Tally2 }[];
  history: Line2[];
  acquaintances?: object | null;
}

export function migrateRecord2(record: Record2): object {
  const { training, history, acquaintances } = record;
  return {
    ...record,
    training: Object.fromEntries(
      Object.entries(training).map(([target, held]) => [target, { filledAt: held.told, ...held }]),
    ),
    // Version 1 kept only the name of a game's tournament. An empty id stands for one that isn't known.
    history: history.map((line) => ({
      ...line,
      tournament: line.tournament ?? (line.kind === "game" && line.note ? "" : null),
    })),
    acquaintances: acquaintances ?? { opponents: guessGoOpponents(record), clans: [] },
  };
}

/**
 * For games that had left its history, version 1 kept one total against each opponent, for all games together.
 * That total counts as a game of Go where no other game can have made it.
 */
function guessGoOpponents({ results, opponents, history }: Record2): object[] {
  const beyond = (total: Tally2, lines: Line2[], columns: string[]): number =>
    sum(columns.map((column) => (total[column] ?? 0) - sum(lines.map(({ tally }) => tally[column] ?? 0))));
  const endings = ["wins", "losses", "draws", "embarrassments"];
  const games = Object.entries(results).flatMap(([game, total]) =>
    beyond(
      total,
      history.filter((line) => line.game === game),
      endings,
    ) > 0
      ? game
      : [],
  );
  if (!games.includes("go")) return [];
  return opponents.flatMap(({ id, name, tally }) => {
    const lines = history.filter((line) => line.opponents.some((each) => each.id === id && each.rival));
    const canBeGo = games.length === 1 || beyond(tally, lines, ["points", "against", "doubleBotches"]) === 0;
    return canBeGo && beyond(tally, lines, endings) > 0 ? { id, name } : [];
  });
}

/** The welcome was once a notice in the chat. Such a message now shows only what it stored. */
export function isRetiredNotice(text: unknown): boolean {
  return typeof text === "string" && text.includes('"kind":"welcome"');
}
