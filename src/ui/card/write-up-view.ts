// A write-up may be passed on to anyone, so it has no seat's secrets, whoever asks for it.

import { eventView, type GameEvent } from "../../core/events.ts";
import { playerView } from "../../core/play.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { storyDateText } from "../../foundry/calendar.ts";
import type { HistoryEntry } from "../../records/record.ts";
import {
  activeEntries,
  findActor,
  findMatch,
  isPlayerCharacter,
  readArchivedGame,
  readLog,
  readRecord,
  requireMatch,
  requireTournament,
  type Tabletop,
} from "../../referee/queries.ts";
import type { Identity } from "../../storage/identity.ts";
import { configOf, type Match } from "../../storage/match.ts";
import { entrantOf, hadCard, type Tournament } from "../../storage/tournament.ts";
import { tableLabel, tableRulingText } from "../../text/tournament.ts";
import type { WriteUp } from "../../text/write-up/formats.ts";
import { type GameStory, gameWriteUp } from "../../text/write-up/game.ts";
import { tournamentWriteUp } from "../../text/write-up/tournament.ts";
import { isOver } from "../../tournament/schedule.ts";
import { presenterOf } from "../games/index.ts";

function storyOf(match: Match, events: GameEvent[]): GameStory | null {
  const { position } = match;
  if (match.stage !== "finished" || !position) return null;
  const presenter = presenterOf(match.game);
  const config = configOf(match);
  const view = { match, config, position: playerView(config.game, position, []), seen: [] };
  const highlights = presenter.highlights(
    view,
    events.map((event) => eventView(event, [])),
  );
  return { match, highlights };
}

function eventsOn(tabletop: Tabletop, match: Match): GameEvent[] {
  return activeEntries(readLog(tabletop, match)).flatMap(({ events }) => events);
}

/** The story's date is kept in the players' histories. */
function dateIn(
  tabletop: Tabletop,
  players: Identity[],
  isIt: (line: HistoryEntry) => boolean,
): string | null {
  const lines = players.flatMap(({ actor: uuid }) => {
    const actor = findActor(tabletop, uuid);
    return (actor && orNull(() => readRecord(tabletop, actor).history.findLast(isIt))) ?? [];
  });
  return storyDateText(lines.sort((a, b) => b.at - a.at)[0]?.storyTime);
}

export function writeUpOfGame(tabletop: Tabletop, id: string): WriteUp {
  const match = requireMatch(tabletop, id);
  const story = storyOf(match, eventsOn(tabletop, match));
  if (!story) throw new Refusal("unfinished");
  const date = dateIn(tabletop, match.seats, (line) => line.id === id);
  const setting = [date, tableLabel(tabletop, match), tableRulingText(tabletop, match)].flatMap(
    (each) => each || [],
  );
  return gameWriteUp(story, setting);
}

function tableStory(tabletop: Tabletop, tournament: Tournament, id: string): GameStory | null {
  const card = tabletop.findMessage(id);
  const match = findMatch(tabletop, id);
  if (card && match) return card.whisper.length > 0 ? null : storyOf(match, eventsOn(tabletop, match));
  // Players have only the result of a table that was played without a card, and may be given this account.
  if (!hadCard(tournament, id)) return null;
  const archived = readArchivedGame(tabletop, tournament, id);
  return storyOf(archived.match, archived.events);
}

export function writeUpOfTournament(tabletop: Tabletop, id: string): WriteUp {
  const tournament = requireTournament(tabletop, id);
  if (!isOver(tournament)) throw new Refusal("unfinished");
  return tournamentWriteUp(tournament, {
    storyOf: (gameId) => orNull(() => tableStory(tabletop, tournament, gameId)),
    isFeatured: (entrant) => isPlayerCharacter(tabletop, entrantOf(tournament, entrant)),
    date: dateIn(tabletop, tournament.entrants, (line) => line.tournament === id),
  });
}
