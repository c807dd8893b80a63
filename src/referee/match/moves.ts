// A move that a player sends: whether it may be played, and playing it on the dice that they entered.

import type * as v from "valibot";
import { MAX_POOL } from "../../core/dice/exalted.ts";
import { MAX_REROLLS } from "../../core/dice/request.ts";
import type { GameConfig, Move, Step } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { findUnaffordable, play, RESIGN, whyIllegal } from "../../core/play.ts";
import type { BasePosition } from "../../core/position.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSchema } from "../../core/schemas.ts";
import { configOf, type Match } from "../../storage/match.ts";
import { requirePosition } from "../actors/wallets.ts";
import { AnyNumber, parseInput } from "../runtime/request.ts";
import type { Tabletop } from "../tabletop.ts";

/** The faces of each throw of a move: its pool, and then each time that tens explode. */
export const Throws = listSchema(listSchema(AnyNumber, MAX_POOL), 2 * (MAX_REROLLS + 1));

export interface SeatMove {
  seat: number;
  move: Move;
  /** For a player who rolls real dice. */
  throws?: v.InferOutput<typeof Throws> | undefined;
}

/** The move as its game reads it. `revision` is the one that its button was drawn for. */
export function requireMove(
  tabletop: Tabletop,
  match: Match,
  { seat, revision, move: sent }: SeatMove & { revision: number },
): Move {
  const config = configOf(match);
  const position = requirePosition(tabletop, match);
  // Resigning means the same whatever has happened meanwhile.
  const isResignation = sent.type === RESIGN;
  if (revision < at(match.seats, seat).since && !isResignation) throw new Refusal("stale");
  const move = isResignation ? { type: RESIGN } : parseInput(config.game.schemas.move, sent);
  const illegal = whyIllegal(config, position, seat, move);
  if (illegal === "cannot-pay")
    throw new Refusal(illegal, { stat: findUnaffordable(config, position, seat, move) ?? "" });
  if (illegal) throw new Refusal(illegal);
  return move;
}

/** Throws unless the move asks for just these dice. */
export function playOnThrows(
  config: GameConfig,
  position: BasePosition,
  seat: number,
  move: Move,
  throws: number[][],
): Step {
  const bad = throws.flat().find((face) => !Number.isInteger(face) || face < 1 || face > 10);
  if (bad !== undefined) throw new Refusal("bad-face", { value: bad });
  const rolling = play(config, position, seat, move);
  let next = rolling.next();
  for (let index = 0; !next.done || index < throws.length; index++) {
    const [faces = [], needed] = [throws[index], next.done ? 0 : next.value];
    if (next.done || faces.length !== needed)
      throw new Refusal("pool-changed", { entered: faces.length, needed });
    next = rolling.next(faces);
  }
  const events = next.value.events.map((event) =>
    config.game.isRoll(event) ? { ...event, byHand: true } : event,
  );
  return { ...next.value, events };
}
