// What macros and other modules call. Its names are a promise: add to them, and never take one away.

import {
  type ActorLike,
  type DowntimeOptions,
  type GameOptions,
  type ResultOptions,
  setResultRequest,
  startDowntimeRequest,
  startGameRequest,
  startTournamentRequest,
  type TournamentOptions,
  toUuid,
} from "./api-options.ts";
import { Refusal } from "./core/refusal.ts";
import * as engine from "./engine.ts";
import { askReferee } from "./foundry/refereeing.ts";
import { clearTables, setOutTables } from "./foundry/scene/tables.ts";
import { tabletop } from "./foundry/tabletop.ts";
import type { GameId } from "./games/index.ts";
import {
  type ActorDoc,
  findMatch,
  findTournament,
  type GameSummary,
  type RefereeRequest,
  requireCharacter,
  requireTournament,
  summarizeGame,
  summarizeRecord,
  summarizeTournament,
  type TournamentSummary,
} from "./referee/queries.ts";
import type { PublishedRecord } from "./storage/actor.ts";
import { isOpen } from "./storage/match.ts";
import { refusalText } from "./text/refusals.ts";
import type { Attendance } from "./tournament/types.ts";
import { showOnStage } from "./ui/card/showing.ts";
import { keepInSight, openWindow } from "./ui/kit/open.ts";
import { onRedraw } from "./ui/kit/redraw.ts";

/** A macro shows an error's message to its user. */
function throwInWords(error: unknown): never {
  if (error instanceof Refusal) error.message = refusalText(error);
  throw error;
}

/** Resolves to the request's id, which is also that of whatever it made. */
async function ask(requestOf: () => RefereeRequest): Promise<string> {
  try {
    return await askReferee(requestOf());
  } catch (error) {
    return throwInWords(error);
  }
}

async function send(requestOf: () => RefereeRequest): Promise<void> {
  await ask(requestOf);
}

/** Downtime is played a batch at a time, after the request that began it has been answered. */
function untilPlayed(id: string): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      const match = findMatch(tabletop, id);
      if (match && match.stage !== "challenge" && !match.settled && !match.settleFailed) return;
      stop();
      resolve();
    };
    const stop = onRedraw((topic, changed) => topic === "cards" && changed === id && check());
    check();
  });
}

function findRecordKeeper(actor: ActorLike): ActorDoc {
  return requireCharacter(tabletop, toUuid(actor)).actor;
}

export const api = Object.freeze({
  ...engine,
  openGateway: (): Promise<void> => openWindow.setup("gateway"),
  openGo: (): Promise<void> => openWindow.setup("go"),
  openGame: (id: string): Promise<void> => openWindow.game(id),
  openTournament: (id?: string): Promise<void> => openWindow.tournament(id),
  openRecord: (actor: ActorLike): Promise<void> =>
    (async () => openWindow.record(findRecordKeeper(actor).uuid))().catch(throwInWords),
  openRules: (gameId?: GameId): Promise<void> => openWindow.rules(gameId),

  /** Resolves to the game's id, which is also its chat message's. */
  async startGame(options: GameOptions): Promise<string> {
    const id = await ask(() => startGameRequest(options));
    // A macro may play many games out at once, and those need no windows.
    const match = findMatch(tabletop, id);
    if (match && isOpen(match)) await keepInSight(id);
    return id;
  },
  /** Resolves to its card's id once the hours are saved, or at once if it has to wait for someone. */
  async startDowntime(options: DowntimeOptions): Promise<string> {
    const id = await ask(() => startDowntimeRequest(options));
    await keepInSight(id);
    await untilPlayed(id);
    return id;
  },
  /** Resolves to the tournament's id, which is also its journal entry's. */
  startTournament: (options: TournamentOptions): Promise<string> =>
    ask(() => startTournamentRequest(options)),
  startRound: (id: string): Promise<void> =>
    send(() => ({
      type: "start-round",
      tournament: id,
      round: requireTournament(tabletop, id).rounds.length,
    })),
  setResult: (id: string, options: ResultOptions): Promise<void> => send(() => setResultRequest(id, options)),
  setAttendance: (id: string, entrant: string, attendance: Attendance): Promise<void> =>
    send(() => ({ type: "attend", tournament: id, entrant, attendance })),
  /** Ends a game that isn't over. It counts for nothing, and what was spent in it is given back. */
  cancelGame: (id: string): Promise<void> => send(() => ({ type: "cancel", card: id })),
  /** On the current scene, for this round and the later ones. */
  setOutTables: (id: string): Promise<void> => setOutTables(id).catch(throwInWords),

  clearTables: (id: string): Promise<void> => clearTables(id).catch(throwInWords),

  watchGame: (id: string, actor: ActorLike): Promise<void> =>
    send(() => ({ type: "watch", card: id, actor: toUuid(actor) })),
  /** Ends everyone's study, and restores their Luck. */
  beginNewDay: (): Promise<void> => send(() => ({ type: "new-day" })),
  showGame: (id: string): Promise<void> => showOnStage(id).catch(throwInWords),

  getGame(id: string): GameSummary | null {
    const match = findMatch(tabletop, id);
    return match && summarizeGame(tabletop, match);
  },

  getTournament(id: string): TournamentSummary | null {
    const tournament = findTournament(tabletop, id);
    return tournament && summarizeTournament(tabletop, tournament);
  },

  getRecord(actor: ActorLike): PublishedRecord {
    try {
      return summarizeRecord(tabletop, findRecordKeeper(actor));
    } catch (error) {
      return throwInWords(error);
    }
  },
});

export type Api = typeof api;
