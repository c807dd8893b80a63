import { at } from "../at.ts";
import { type Progress, withItem } from "../machine.ts";

/** In the order in which the built-in player learns them, and breaks ties. */
export const CHOICES = ["willpower", "void", "awareness"] as const;
export type Choice = (typeof CHOICES)[number];

export const FACTS = [...CHOICES, "intelligence", "voidPoints", "insightRank"] as const;
export type Fact = (typeof FACTS)[number];

/** The first TN, its rise with each Focus, the price of a fact and the worth of a Free Raise. */
export const RAISE = 5;

/** What only the seat itself may know. */
export interface GoSecret {
  factsToBuy: number;
  /** The opponent's stats, as they were when bought. */
  known: Partial<Record<Fact, number>>;
  /** The Choice picked for the opponent. */
  pick: Choice | null;
  voidPoints: number;
  voidSpent: number;
}

export interface GoSeat<Secret = GoSecret> {
  opening: number | null;
  hasPicked: boolean;
  /** The seat's own Choice, once both picks are shown. */
  choice: Choice | null;
  /** Focuses declared, and how many of them succeeded. */
  focuses: number;
  stones: number;
  endgame: number | null;
  /** Wounds taken and the Wound Level reached, when both reached the TN. */
  wounds: { taken: number; level: number } | null;
  secret: Secret;
}

export interface GoPosition<Secret = GoSecret> extends Progress {
  kind: "go";
  phase: "opening" | "middle-game" | "endgame";
  tn: number;
  /** Who may Focus or Pass. */
  option: number;
  /** Whether the last turn was a Pass. */
  passed: boolean;
  seats: GoSeat<Secret>[];
}

/** A position with some seats' secrets blanked. */
export type GoView = GoPosition<GoSecret | null>;

export function opponentOf(seat: number): number {
  return 1 - seat;
}

export function changeSeat(
  position: GoPosition,
  seat: number,
  open: Partial<GoSeat>,
  secret?: Partial<GoSecret>,
): GoPosition {
  const old = at(position.seats, seat);
  const changed = { ...old, ...open, secret: { ...old.secret, ...secret } };
  return { ...position, seats: withItem(position.seats, seat, changed) };
}

/** Takes away Void Points that the player has meanwhile spent elsewhere. */
export function limitVoidPoints(position: GoPosition, seat: number, onHand: number): GoPosition {
  const { voidPoints } = at(position.seats, seat).secret;
  return onHand < voidPoints ? changeSeat(position, seat, {}, { voidPoints: Math.max(0, onHand) }) : position;
}
