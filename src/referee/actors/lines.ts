// What a game means for one actor: the line that their record should have. Nothing here reads or writes the world.

import { at, fromKeys } from "../../core/lists.ts";
import { scoreOf } from "../../core/play.ts";
import type { Ending } from "../../core/position.ts";
import type { Amounts } from "../../core/resources.ts";
import { dailyResources } from "../../games/catalogue.ts";
import { getGame } from "../../games/index.ts";
import {
  blankEntry,
  guestId,
  type HistoryEntry,
  type Opponent,
  type PlayingLine,
} from "../../records/record.ts";
import { asPractice, COLUMN_OF, NO_GAMES, reversed, tallyOf } from "../../records/tally.ts";
import type { Identity } from "../../storage/identity.ts";
import { type Match, narrowToRow, sharesGames, spentBy } from "../../storage/match.ts";
import type { FoundGame, GameTable } from "../store/games.ts";

/** `due` is what the game should have taken from the sheet in all. Null leaves its charges as they are. */
export type Line =
  | { kind: "none" }
  | { kind: "playing"; line: Omit<PlayingLine, "charges">; due: Amounts }
  | { kind: "history"; entry: HistoryEntry; due: Amounts | null; earnsHours: boolean };

const NO_LINE: Line = { kind: "none" };

/** `recorded` is the game's line in the actor's history, if it has one. Null leaves the actor as they are. */
export function lineFor(game: FoundGame, actor: string, recorded: HistoryEntry | undefined): Line | null {
  const { table } = game;
  // A tournament's entry may once have had a player as its owner, so it may change only its own games' lines.
  const tournament = table?.tournament.id ?? game.match?.tournament?.id;
  if (recorded && tournament && recorded.tournament !== tournament && recorded.tournament !== "") return null;
  if (table?.isAnnulled) return NO_LINE;

  const seat = game.match?.seats.findIndex((each) => each.actor === actor) ?? -1;
  const played = game.match && game.isTrusted && seat >= 0 ? playedLine(game.match, seat, recorded) : null;
  const outcome = ruledOutcome(table, actor) ?? (recorded?.ruled && recordedOutcome(recorded));
  if (outcome) return ruledLine(game, actor, outcome, played, recorded);
  if (played) return played;
  // What isn't found is never annulled, since an archive drops old games. A line of a game in progress is let go.
  const isAwaited =
    seat >= 0 || (game.source === "card" && !game.match) || (table?.isWaiting && isEntrant(table, actor));
  return recorded || isAwaited ? null : NO_LINE;
}

function playedLine(whole: Match, index: number, recorded: HistoryEntry | undefined): Line | null {
  const { match, seat } = narrowToRow(whole, index);
  const { id, game, stage, position } = match;
  if (stage === "challenge") return null;
  if (stage === "cancelled") return NO_LINE;
  const spent = spentBy(match, seat);
  const due = fromKeys(at(match.seats, seat).deductedFromSheet, (resource) => spent[resource] ?? 0);
  if (stage === "playing") {
    const { points, against } = position ? scoreOf(getGame(game), position, seat) : NO_GAMES;
    return { kind: "playing", line: { id, game, points, against }, due };
  }
  // An ending that is recorded keeps its hours, which may have been moved, and its charges, which may have been restored.
  const isNew = recorded?.at !== match.endedAt;
  const entry = { ...resultEntry(match, seat), hours: isNew ? [] : (recorded?.hours ?? []) };
  return { kind: "history", entry, due: isNew ? due : null, earnsHours: isNew };
}

function isEntrant({ entrants }: GameTable, actor: string): boolean {
  return entrants.some((entrant) => entrant.actor === actor);
}

function ruledOutcome(table: GameTable | null, actor: string): Ending | null {
  if (!table?.ruling || !isEntrant(table, actor)) return null;
  if (table.ruling === "draw") return "draw";
  return table.entrants["ab".indexOf(table.ruling)]?.actor === actor ? "win" : "loss";
}

function recordedOutcome({ tally }: HistoryEntry): Ending {
  return tally.wins > 0 ? "win" : tally.draws > 0 ? "draw" : "loss";
}

/** A ruling changes who won. The Points, hours and spending of a game that was played to its end still stand. */
function ruledLine(
  { id, table }: FoundGame,
  actor: string,
  outcome: Ending,
  played: Line | null,
  recorded: HistoryEntry | undefined,
): Line | null {
  const rivals = table?.entrants.flatMap((entrant) =>
    entrant.actor === actor ? [] : { ...asOpponent(entrant), rival: true },
  );
  // A recorded ending that the card has since taken back doesn't stand.
  const kept = recorded && (recorded.ruled || !played) ? recorded : null;
  const base =
    played?.kind === "history" ? played : { entry: kept, due: kept ? null : {}, earnsHours: false };
  const entry =
    base.entry ??
    (table && {
      ...blankEntry(id, "game", 0),
      game: table.tournament.game,
      note: table.tournament.name,
      tournament: table.tournament.id,
    });
  if (!entry) return null;
  const { points, against, doubleBotches } = entry.tally;
  const tally = { ...NO_GAMES, points, against, doubleBotches, [COLUMN_OF[outcome]]: 1 };
  const opponents =
    rivals?.map((rival, index) => ({ ...entry.opponents[index], ...rival })) ?? entry.opponents;
  return { ...base, kind: "history", entry: { ...entry, opponents, tally, ruled: true } };
}

export function asOpponent({ actor, name }: Pick<Identity, "actor" | "name">): Opponent {
  return { id: actor ?? guestId(name), name };
}

/** Without its hours and charges, which depend on the actor. */
export function resultEntry(match: Match, seat: number): HistoryEntry {
  const { id, seats, position, downtime, tournament, title, stakes } = match;
  const game = getGame(match.game);
  const isRival = (other: number): boolean =>
    seats.length === 2 || [seat, other].includes(position?.result?.winner ?? -1);
  const opponents = seats.flatMap((each, other) => {
    const clan = game.study?.clanOf(each.stats);
    return other === seat ? [] : { ...asOpponent(each), rival: isRival(other), ...(clan && { clan }) };
  });
  return {
    ...blankEntry(id, downtime ? "downtime" : "game", match.endedAt ?? 0),
    game: game.id,
    opponents,
    tally: position ? tallyOf(game, position, seat) : asPractice(downtime?.tallies[seat] ?? NO_GAMES),
    note: tournament?.name ?? "",
    tournament: tournament?.id ?? null,
    ...(title && { title }),
    ...(stakes && { stakes }),
    ...dailyPart(match, seat),
  };
}

function dailyPart({ game, day, position }: Match, seat: number): Pick<HistoryEntry, "daily"> {
  if (!day || !position) return {};
  const { spent } = at(position.wallets, seat);
  const ids = dailyResources(game).flatMap(({ id }) => (spent[id] ? id : []));
  const study = getGame(game).study?.roundsStudied(position, seat) ?? 0;
  return { daily: { day, study, spent: fromKeys(ids, (id) => spent[id]) } };
}

/** In downtime, a line for each pupil whom this actor played besides the games of their own row. These earn no hours. */
export function tutorEntries(match: Match, actor: string): HistoryEntry[] {
  const { id, seats, downtime, endedAt } = match;
  return (downtime?.rows ?? []).flatMap(({ game, partner }, pupil, rows) => {
    if (partner === null || at(seats, partner).actor !== actor || sharesGames(rows, pupil)) return [];
    const own = downtime?.tallies[pupil] ?? NO_GAMES;
    return {
      ...blankEntry(`${id}-${pupil}`, "downtime", endedAt ?? 0),
      game,
      opponents: [{ ...asOpponent(at(seats, pupil)), rival: true }],
      tally: asPractice(reversed(own)),
      isTutoring: true,
    };
  });
}
