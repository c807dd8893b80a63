// Games, tournaments and records as the API gives them.

import { isObject } from "../core/data.ts";
import { at } from "../core/lists.ts";
import { scoreOf } from "../core/play.ts";
import { type Ending, outcomeOf } from "../core/position.ts";
import { type GameId, getGame } from "../games/index.ts";
import type { Award } from "../records/award.ts";
import { guestId } from "../records/record.ts";
import { type PublishedRecord, publishRecord } from "../storage/actor.ts";
import { asSubject } from "../storage/format.ts";
import type { Match } from "../storage/match.ts";
import { entrantOf, type Tournament } from "../storage/tournament.ts";
import { isOver, placingsOf } from "../tournament/schedule.ts";
import type { Pairing, Standing } from "../tournament/types.ts";
import { minutesPlayed, roundsPlayed } from "./match/match.ts";
import type { ActorDoc, Tabletop } from "./tabletop.ts";
import { hoursOf } from "./training/hours.ts";
import { isHiddenNPC, observesSeat, readRecord } from "./visible.ts";

/** A game as macros and other modules see it. It holds no secret, and its shape is a promise. */
export interface GameSummary {
  id: string;
  game: GameId;
  stage: Match["stage"];
  seats: { name: string; actor: string | null; points: number; outcome: Ending | null; hours: Award[] }[];
  ending: Ending | null;
  winner: number | null;
  rounds: number;
  minutes: number;
  /** The games played, for downtime. */
  downtime: number | null;
  tournament: string | null;
}

export interface TournamentSummary {
  id: string;
  name: string;
  game: GameId;
  rounds: number;
  over: boolean;
  standings: (Standing & { name: string; actor: string | null; withdrawn: boolean; prize: string | null })[];
  /** A list for each round begun. */
  tables: Pairing[][];
  /** The id of each table's game. Null for a bye. */
  games: (string | null)[][];
}

export function summarizeGame(tabletop: Tabletop, match: Match): GameSummary {
  const { id, game, stage, position, downtime } = match;
  const result = stage === "finished" ? position?.result : null;
  const seats = match.seats.map(({ name, actor }, seat) => ({
    name,
    actor: isHiddenNPC(tabletop, actor) ? null : actor,
    hours: (observesSeat(tabletop, at(match.seats, seat)) ? hoursOf(tabletop, match, seat) : []).map(
      (award) => ({ ...award }),
    ),
    points: position ? scoreOf(getGame(game), position, seat).points : (downtime?.tallies[seat]?.points ?? 0),
    outcome: position && result ? outcomeOf(position, seat) : null,
  }));
  return {
    id,
    game,
    stage,
    seats,
    ending: result?.ending ?? null,
    winner: result?.winner ?? null,
    rounds: roundsPlayed(match),
    minutes: minutesPlayed(match),
    downtime: downtime?.gamesPlayed ?? null,
    tournament: match.tournament?.id ?? null,
  };
}

export function summarizeTournament(tabletop: Tabletop, tournament: Tournament): TournamentSummary {
  const { id, name, game, rounds } = tournament;
  const over = isOver(tournament);
  const standings = placingsOf(tournament).map((row) => {
    const entrant = entrantOf(tournament, row.id);
    const prize = (over && tournament.prizes[row.place - 1]) || null;
    return {
      ...row,
      name: entrant.name,
      actor: isHiddenNPC(tabletop, entrant.actor) ? null : entrant.actor,
      withdrawn: entrant.withdrawn,
      prize,
    };
  });
  const tables = rounds.map((each) => each.map(({ a, b, result }) => ({ a, b, ...(result && { result }) })));
  const games = rounds.map((each) => each.map((table) => (table.b === null ? null : table.game)));
  return { id, name, game, rounds: rounds.length, over, standings, tables, games };
}

/** A copy of a record, in which an NPC whom the user may not observe is named as a guest is. */
export function summarizeRecord(tabletop: Tabletop, actor: ActorDoc): PublishedRecord {
  const text = JSON.stringify(
    publishRecord(readRecord(tabletop, actor), asSubject(actor)),
    (_, value: unknown) =>
      isObject(value) && typeof value.id === "string" && isHiddenNPC(tabletop, value.id)
        ? { ...value, id: guestId(String(value.name)), isNPC: undefined }
        : value,
  );
  return JSON.parse(text) as PublishedRecord;
}
