// Entrants' faces and a round's tables, as cards and the window show them.

import { orNull } from "../../core/refusal.ts";
import { clanKey } from "../../core/vocabulary.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import {
  findActor,
  findMatch,
  isArchived,
  isPlayerCharacter,
  readArchivedGame,
  readyEntrant,
} from "../../referee/queries.ts";
import {
  type Entrant,
  entrantOf,
  finishedGamesAt,
  isRuledUnseen,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { listText, t } from "../../text/localize.ts";
import { clanText } from "../../text/stats.ts";
import { tableText } from "../../text/tournament.ts";
import { isKnockoutRound } from "../../tournament/schedule.ts";
import { seatsOf, TABLE_RESULTS } from "../../tournament/types.ts";
import { type ChapterView, chapterViews, type LogView, logView } from "../card/log-view.ts";
import { isFoldOpen } from "../kit/card-state.ts";
import { isMine } from "../kit/viewer.ts";
import { optionsOf, type OptionView, portraitOf, type PortraitView } from "../kit/views.ts";

export interface FaceView {
  name: string;
  portrait: PortraitView;
  /** `key` picks its colour. */
  clan: { key: string; name: string } | null;
  isPlayers: boolean;
  /** Never true for a player. */
  favoured: boolean;
}

/** A draft has yet to copy its actors' stats, and so their Clans. */
export function faceOf(tournament: Tournament, id: string): FaceView {
  const entrant = entrantOf(tournament, id);
  return faceFrom(
    (tournament.isDraft && orNull(() => readyEntrant(tabletop, tournament, entrant))) || entrant,
  );
}

export function faceFrom(entrant: Entrant): FaceView {
  const { clan } = entrant.stats;
  return {
    name: entrant.name,
    portrait: portraitOf(entrant),
    clan: clan ? { key: clanKey(clan), name: clanText(clan) } : null,
    favoured: entrant.favoured,
    isPlayers: isPlayerCharacter(tabletop, entrant),
  };
}

export interface TableView {
  /** In the order in which `text` names them. */
  faces: FaceView[];
  index: number;
  number: number;
  table: StoredPairing;
  text: string;
  mine: boolean;
  hasCard: boolean;
  /** Of its finished games that have no card. */
  log: LogView | null;
}

/** The tables of a round. `viewId` names the card or window whose open logs these are. */
export function tableViews(tournament: Tournament, round: number, viewId: string): TableView[] {
  return (tournament.rounds[round] ?? []).map((table, index) => {
    const games = finishedGamesAt(table).filter(
      (id) => !game.messages.has(id) && isArchived(tabletop, tournament, id),
    );
    return {
      index,
      number: index + 1,
      table,
      text: tableText(tournament, table),
      faces: (table.result === "b" ? seatsOf(table).reverse() : seatsOf(table)).map((id) =>
        faceOf(tournament, id),
      ),
      mine: isMyTable(tournament, table),
      hasCard: game.messages.has(table.game),
      log:
        games.length > 0
          ? logView(isFoldOpen(viewId, table.game), () => archivedChapters(tournament, games))
          : null,
    };
  });
}

function archivedChapters(tournament: Tournament, games: string[]): ChapterView[] {
  return games.flatMap((id) => {
    const archived = readArchivedGame(tabletop, tournament, id);
    return chapterViews(archived.match, [{ events: archived.events, undoes: null }]);
  });
}

export function isMyEntrant(entrant: Entrant): boolean {
  const actor = game.user.isGM ? null : findActor(tabletop, entrant.actor);
  return actor !== null && isMine(actor);
}

/** Whether this user, as a player, has a game at a table: with their own character, or in a seat that was lent. */
export function isMyTable(tournament: Tournament, table: StoredPairing): boolean {
  const isLent = table.loans?.some(({ user }) => user === game.user.id) ?? false;
  return isLent || (table.b !== null && seatsOf(table).some((id) => isMyEntrant(entrantOf(tournament, id))));
}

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
  options: { round: number; viewId: string; chosen?: string },
): ToolsView {
  const { round, viewId, chosen } = options;
  const hasGame =
    hasCard || (log !== null && !isRuledUnseen(table) && isArchived(tabletop, tournament, table.game));
  const labels = {
    label: t("tournament.direct", { table: number }),
    stage: hasGame ? t("tournament.stage", { table: number }) : null,
  };
  if (!isFoldOpen(viewId, `tools${table.game}`)) return { ...labels, open: false };
  const results = TABLE_RESULTS.filter(
    (each) => !isKnockoutRound(tournament, round) || each === "a" || each === "b",
  );
  return {
    ...labels,
    open: true,
    isLive: findMatch(tabletop, table.game)?.stage === "playing",
    isCurrent: round === tournament.rounds.length - 1,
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
