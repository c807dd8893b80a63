// The options of the API's calls, and the referee's requests that they stand for.

import type { Bonus } from "./core/bonus.ts";
import { Refusal } from "./core/refusal.ts";
import type { Preset } from "./core/stats.ts";
import { tabletop } from "./foundry/tabletop.ts";
import { presetStats, targetsOf } from "./games/catalogue.ts";
import { type GameId, isGameId, type Stats, type Target } from "./games/index.ts";
import {
  type ActorRef,
  type RefereeRequest,
  requireFieldSize,
  requireTournament,
} from "./referee/queries.ts";
import type { Format, TableResult, TopCut } from "./tournament/types.ts";

interface Guest {
  name: string;
  preset?: Preset;
  stats?: Partial<Stats>;
}

type PlayerInput<Extras> = ActorLike | Guest | ({ who: ActorLike | Guest } & Extras);

export interface GameOptions {
  game: GameId;
  seats: PlayerInput<{ builtIn?: boolean; standing?: Bonus; sheet?: string }>[];
  firstAttacker?: number;
  private?: boolean;
  /** Plays this many games of downtime, in place of one game. */
  downtime?: number;
  title?: string;
  /** What is played for, in words. */
  stakes?: string;
  /** For the Gateway variants: the rounds after which the game is called. */
  roundLimit?: number;
}

export interface DowntimeOptions {
  weeks: number;
  /** From 1 to 14, and 14 unless given. */
  gamesPerWeek?: number;
  trainees: { who: ActorLike; game?: GameId; tutor?: ActorLike | Guest; target?: Target }[];
  private?: boolean;
}

export interface TournamentOptions {
  entrants: PlayerInput<{ startScore?: number; standing?: Bonus; favoured?: boolean }>[];
  name?: string;
  game?: Exclude<GameId, "spirit-frog">;
  format?: Format;
  rounds?: number;
  absenceScore?: 0 | 0.5 | 1;
  /** Fills the gaps of entrants who lack stats. */
  preset?: Preset;
  /** A prize for each place, from the first. */
  prizes?: string[];
  /** For each game of a Gateway variant. */
  roundLimit?: number;
  /** So many of the best end a Swiss or McMahon with a knockout. */
  topCut?: TopCut;
  /** False makes a draft, which players can't see. */
  start?: boolean;
}

function toActorRef(who: ActorLike | Guest, gameId: GameId): ActorRef {
  if (!who || typeof who !== "object" || "uuid" in who || "document" in who) return toUuid(who);
  const preset = who.preset && isGameId(gameId) ? presetStats(who.preset, gameId) : {};
  return { name: who.name, stats: { ...preset, ...who.stats } };
}

function toInputs<Extras>(
  players: PlayerInput<Extras>[],
  gameId: GameId,
  field: "seats" | "entrants",
): (Partial<Extras> & { who: ActorRef })[] {
  if (!Array.isArray(players)) throw new Refusal("malformed", { field, value: String(players) });
  return players.map((player) => {
    const full = player && typeof player === "object" && "who" in player ? player : { who: player };
    return { ...full, who: toActorRef(full.who, gameId) } as Partial<Extras> & { who: ActorRef };
  });
}

export interface ResultOptions {
  round: number;
  table: number;
  result: TableResult;
}

/** An actor or a token, or the UUID of either. */
export type ActorLike = string | { uuid: string } | { document: { uuid: string } };

export function toUuid(actor: ActorLike): string {
  if (typeof actor === "string") return actor;
  if (!actor || typeof actor !== "object") throw new Refusal("no-actor");
  return "document" in actor ? actor.document.uuid : actor.uuid;
}

export function startGameRequest(options: GameOptions): RefereeRequest {
  const seats = toInputs(options.seats, options.game, "seats").map(({ standing, ...seat }) => ({
    ...seat,
    bonus: standing,
  }));
  return { ...options, type: "start", seats };
}

export function startDowntimeRequest(options: DowntimeOptions): RefereeRequest {
  if (!Array.isArray(options?.trainees))
    throw new Refusal("malformed", { field: "trainees", value: String(options?.trainees) });
  const trainees = options.trainees.map((trainee) => {
    const { who, tutor, target } = trainee ?? {};
    const isForTwo = target ? targetsOf("gateway").includes(target) : Boolean(tutor);
    const gameId = trainee?.game ?? (isForTwo ? "gateway" : "spirit-frog");
    return { who: toUuid(who), game: gameId, tutor: tutor && toActorRef(tutor, gameId), target };
  });
  return { ...options, type: "start-downtime", trainees };
}

export function startTournamentRequest(options: TournamentOptions): RefereeRequest {
  const { game: gameId = "go", name = "", format = "swiss", start = true } = options;
  const entrants = toInputs(options.entrants, gameId, "entrants").map(
    ({ who, startScore, standing, favoured }) => ({
      who,
      favoured,
      startScore,
      bonus: standing,
    }),
  );
  requireFieldSize(entrants.length);
  return { ...options, type: "create-tournament", game: gameId, name, format, start, entrants };
}

export function setResultRequest(id: string, { round, table, result }: ResultOptions): RefereeRequest {
  const stored = requireTournament(tabletop, id).rounds[round]?.[table];
  if (!stored?.b) throw new Refusal("no-table", { round: String(round), table: String(table) });
  return { type: "rule", tournament: id, round, table, game: stored.game, result };
}
