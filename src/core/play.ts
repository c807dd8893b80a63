// Playing any game through its definition: what all games check and do alike.

import { findBadPart } from "./bonus.ts";
import type { Rolling } from "./dice/request.ts";
import type { GameEvent } from "./events.ts";
import type { GameConfig, GameDefinition, Illegal, Move, Score, Step } from "./game.ts";
import { isIntervention } from "./intervention.ts";
import { at } from "./lists.ts";
import { costOf } from "./modifiers.ts";
import { type BasePosition, isIn } from "./position.ts";
import { EMPTY_WALLET, findShortfall, pay } from "./resources.ts";

/** Any seat that is still in may resign, in any game. */
export const RESIGN = "resign";

const NO_SCORE: Score = { points: 0, against: 0, embarrassments: 0 };

export function begin(config: GameConfig): Rolling<Step> {
  return config.game.begin(config, startOf(config));
}

/** The part of the first position that every game shares. */
export function startOf({ game, players }: GameConfig): BasePosition {
  const balanceOf = (stats: object, id: string): number => Number(Reflect.get(stats, id) ?? 0);
  return {
    round: 0,
    rolled: players.map(() => false),
    exits: players.map(() => null),
    wallets: players.map((stats) => ({
      left: Object.fromEntries(
        game.resources.map(({ id }) => [id, balanceOf(stats, id)]).filter(([, left]) => left),
      ),
      spent: {},
    })),
    result: null,
  };
}

/** What a seat may do now, besides resigning. */
export function legalMoves(config: GameConfig, position: BasePosition, seat: number): string[] {
  return isIn(position, seat) ? config.game.legalMoves(config, position, seat) : [];
}

/** The seats that the game waits for. */
export function seatsToMove(config: GameConfig, position: BasePosition): number[] {
  return [...config.players.keys()].filter((seat) => legalMoves(config, position, seat).length > 0);
}

/** Null when the move may be played. */
export function whyIllegal(
  config: GameConfig,
  position: BasePosition,
  seat: number,
  move: Move,
): Illegal | null {
  const { game } = config;
  if (position.result) return "game-over";
  if (move.type === RESIGN) return isIn(position, seat) ? null : "not-your-move";
  if (!legalMoves(config, position, seat).includes(move.type)) return "not-your-move";
  if (move.bonus && findBadPart(game.bonusParts, move.bonus)) return "bad-bonus";
  if (findUnaffordable(config, position, seat, move)) return "cannot-pay";
  return game.whyIllegal(config, position, seat, move);
}

/** The id of a resource that a move needs more of than the seat has. */
export function findUnaffordable(
  config: GameConfig,
  position: BasePosition,
  seat: number,
  move: Move,
): string | undefined {
  const cost = costOf(config.game.modifiers(config, position, seat, move));
  return findShortfall(at(position.wallets, seat), cost);
}

/** Plays a move, leaving the given position as it was. An illegal one throws before any die is asked for. */
export function play(config: GameConfig, position: BasePosition, seat: number, move: Move): Rolling<Step> {
  const { game } = config;
  const illegal = whyIllegal(config, position, seat, move);
  if (illegal) throw new RangeError(`Seat ${seat} can't ${move.type}: ${illegal}.`);
  if (move.type === RESIGN) return game.resign(config, position, seat);
  const modifiers = game.modifiers(config, position, seat, move);
  const paid = modifiers.some(({ cost }) => cost)
    ? {
        ...position,
        wallets: position.wallets.with(seat, pay(at(position.wallets, seat), costOf(modifiers))),
      }
    : position;
  return game.play(config, paid, { seat, move, modifiers });
}

/** The position as known to someone who sees the secrets of these seats only. */
export function playerView(
  game: GameDefinition,
  position: BasePosition,
  seen: readonly number[],
): BasePosition {
  const wallets = position.wallets.map((wallet, seat) => (seen.includes(seat) ? wallet : EMPTY_WALLET));
  return game.playerView({ ...position, wallets }, seen);
}

export function scoreOf(game: GameDefinition, position: BasePosition, seat: number): Score {
  return game.score(position, seat) ?? NO_SCORE;
}

/** The Points that all seats together have lost. */
export function pointsLost(game: GameDefinition, position: BasePosition): number {
  return position.exits.reduce((sum, _, seat) => sum + scoreOf(game, position, seat).against, 0);
}

/** The last so many rolls, and all that followed the first of them. */
export function lastRolls(game: GameDefinition, events: GameEvent[], count: number): GameEvent[] {
  const rolls = events.flatMap((event, index) =>
    !isIntervention(event) && game.isRoll(event) ? [index] : [],
  );
  return events.slice(rolls.at(-count) ?? 0);
}
