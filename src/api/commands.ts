// The calls of the API that change something. They load at the first use of one.

import type { Bonus } from "../core/bonus.ts";
import { Refusal } from "../core/refusal.ts";
import type { Preset } from "../core/stats.ts";
import { askReferee } from "../foundry/relay/relay.ts";
import { tabletop } from "../foundry/tabletop.ts";
import { presetStats } from "../games/catalogue.ts";
import { type GameId, isGameId, type Stats } from "../games/index.ts";
import { findMatch } from "../referee/match/cards.ts";
import { isOpen } from "../referee/match/match.ts";
import type { ActorRef } from "../referee/requests/common.ts";
import { requireFieldSize } from "../referee/tournament/entrants.ts";
import { requireTournament } from "../referee/tournament/store.ts";
import type { Attendance, Format, TableResult } from "../tournament/types.ts";
import { keepInSight } from "../ui/log-sight.ts";
import { showGameOrTable } from "../ui/tournament/show-table.ts";
import { type ActorLike, toUuid } from "./actor-like.ts";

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
  /** So many games at once, in place of one. */
  downtime?: number;
  title?: string;
  /** What is played for, in words. */
  stakes?: string;
  /** For the Gateway variants: the rounds after which the game is called. */
  roundLimit?: number;
}

export interface TournamentOptions {
  entrants: PlayerInput<{ startScore?: number; standing?: Bonus }>[];
  name?: string;
  game?: Exclude<GameId, "spirit-frog">;
  format?: Format;
  rounds?: number;
  absenceScore?: 0 | 0.5 | 1;
  /** Fills the gaps of entrants who lack stats. */
  preset?: Preset;
  /** One for each place, from the first. */
  prizes?: string[];
  /** For each game of a Gateway variant. */
  roundLimit?: number;
  /** False leaves round 1 to be previewed. */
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

export async function startGame(options: GameOptions): Promise<string> {
  const seats = toInputs(options.seats, options.game, "seats").map(({ standing, ...seat }) => ({
    ...seat,
    bonus: standing,
  }));
  const id = await askReferee({ ...options, type: "start", seats });
  // A macro may play many games out at once, and those need no windows.
  const match = findMatch(tabletop, id);
  if (match && isOpen(match)) await keepInSight(id);
  return id;
}

export async function startTournament(options: TournamentOptions): Promise<string> {
  const { game: gameId = "go", name = "", format = "swiss", start = true } = options;
  const entrants = toInputs(options.entrants, gameId, "entrants").map(({ who, startScore, standing }) => ({
    who,
    startScore,
    bonus: standing,
  }));
  requireFieldSize(entrants.length);
  return askReferee({ ...options, type: "create-tournament", game: gameId, name, format, start, entrants });
}

export async function startRound(id: string): Promise<void> {
  await askReferee({
    type: "start-round",
    tournament: id,
    round: requireTournament(tabletop, id).rounds.length,
  });
}

export interface ResultOptions {
  round: number;
  table: number;
  result: TableResult;
}

export async function setResult(id: string, { round, table, result }: ResultOptions): Promise<void> {
  const stored = requireTournament(tabletop, id).rounds[round]?.[table];
  if (!stored?.b) throw new Refusal("no-table", { round: String(round), table: String(table) });
  await askReferee({ type: "rule", tournament: id, round, table, game: stored.game, result });
}

export async function setAttendance(id: string, entrant: string, attendance: Attendance): Promise<void> {
  await askReferee({ type: "attend", tournament: id, entrant, attendance });
}

export function showGame(id: string): Promise<void> {
  return showGameOrTable(id);
}

export async function watchGame(id: string, actor: ActorLike): Promise<void> {
  await askReferee({ type: "watch", card: id, actor: toUuid(actor) });
}

export async function beginNewDay(): Promise<void> {
  await askReferee({ type: "new-day" });
}
