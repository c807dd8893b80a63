// Making and ending a match, and what can be read off one.

import type { Bonus } from "../../core/bonus.ts";
import type { GameRuling } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { seatsToMove } from "../../core/play.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { earnsHours } from "../../records/hours.ts";
import { configOf, isTimedInWeeks, type Match, type Pace, type Seat } from "../../storage/match.ts";
import type { RuleSettings } from "../../storage/stats.ts";
import type { WritableTabletop } from "../tabletop.ts";

export function newMatch(id: string, gameId: GameId, seats: Seat[], settings: RuleSettings): Match {
  return {
    id,
    game: gameId,
    stage: "challenge",
    revision: 0,
    seats,
    settings,
    firstAttacker: null,
    roundLimit: null,
    title: "",
    stakes: "",
    backers: [],
    position: null,
    recent: [],
    chances: null,
    passed: null,
    undoable: null,
    entries: 0,
    swing: null,
    requests: [],
    tournament: null,
    downtime: null,
    endedAt: null,
    settled: false,
    minutesAdvanced: 0,
  };
}

export function endMatch(tabletop: WritableTabletop, match: Match, stage: "finished" | "cancelled"): Match {
  return { ...match, stage, endedAt: tabletop.now(), settled: false };
}

export function withSeat(match: Match, index: number, change: Partial<Seat>): Match {
  return { ...match, seats: match.seats.with(index, { ...at(match.seats, index), ...change }) };
}

export function roundsPlayed({ position, downtime }: Match): number {
  return downtime?.rounds ?? position?.round ?? 0;
}

/** The story time of so many games of downtime, which trainees play side by side. */
export function downtimeMinutes(games: number, { gamesPerWeek, daysAWeek, minutesADay }: Pace): number {
  return Math.round((games * daysAWeek * minutesADay) / gamesPerWeek);
}

export function minutesPlayed(match: Match): number {
  if (match.downtime && isTimedInWeeks(match))
    return downtimeMinutes(match.downtime.gamesPlayed, match.downtime.pace);
  return roundsPlayed(match) * getGame(match.game).minutesPerRound;
}

/** The seats that a match is waiting for. */
export function awaitedSeats(match: Match): number[] {
  if (match.stage === "challenge")
    return match.seats.flatMap(({ accepted }, index) => (accepted ? [] : index));
  return match.stage === "playing" && match.position ? seatsToMove(configOf(match), match.position) : [];
}

/** After a take-back or a step, the built-in player doesn't move until the GM says so. */
export function isPaused(match: Match): boolean {
  return (
    match.stage === "playing" &&
    awaitedSeats(match).some((seat) => at(match.seats, seat).control === "built-in")
  );
}

export function allowsDowntime(gameId: GameId, seats: number): boolean {
  return getGame(gameId).trains !== null && seats <= 2;
}

/** How many games' worth of hours a finished match gives a seat. */
export function gamesEarned({ position, downtime, recent }: Match, seat: number): number {
  if (downtime || !position) return downtime?.gamesPlayed ?? 0;
  const lastOut =
    position.result?.how === "resignation" ? recent.findLast(({ type }) => type === "exit") : null;
  return Number(earnsHours(position, seat, lastOut?.seat ?? null));
}

export function allowsRuling({ game, position }: Match, ruling: GameRuling): boolean {
  return position !== null && (getGame(game).rulings?.allows(position, ruling) ?? false);
}

export const MAX_HELD_BACK = 4;

/** So many dice fewer, and in a game that keeps only some, as many fewer kept. */
export function handicapOf(gameId: GameId, dice: number): Bonus {
  return { dice: -dice, ...(getGame(gameId).bonusParts.includes("kept") && { kept: -dice }) };
}
