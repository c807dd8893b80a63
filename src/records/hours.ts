// Hours pay for dots in order, each at its own price, counting from the sheet's rating when they last changed.
// If the sheet is raised first, the dots that they cover keep their prices and the others are passed over.

import * as v from "valibot";
import type { TrainingTarget } from "../core/game.ts";
import type { BasePosition } from "../core/position.ts";
import { countUpTo, Decimal, eachKey } from "../core/schemas.ts";
import { MAX_RATING } from "../core/stats.ts";
import { allTargets } from "../games/catalogue.ts";
import type { Stats, Target } from "../games/index.ts";

export const HOURS_A_GAME = 4;

export const GAMES_A_WEEK = 14;

export const MAX_DOWNTIME_GAMES = 500;

export const MAX_TRAINEES = 8;
const ABILITY_CAP = 5;

export const TrainingRules = v.object({
  untutoredRate: Decimal,
  /** The next dot of an Ability takes this, times its current rating. */
  hoursPerDot: Decimal,
  /** A new Ability, or a dot of a specialty. */
  hoursForNew: Decimal,
  specialtyCap: countUpTo(MAX_RATING),
  /** For one character, where it is higher than the usual. */
  abilityCap: v.optional(countUpTo(MAX_RATING)),
});
export type TrainingRules = v.InferOutput<typeof TrainingRules>;

export const DEFAULT_TRAINING: TrainingRules = {
  untutoredRate: 0.5,
  hoursPerDot: 56,
  hoursForNew: 168,
  specialtyCap: 3,
};

/** The rules as they hold for one character. In second edition, an Ability may go as high as Essence. */
export function rulesFor(
  { training, rules }: { training: TrainingRules; rules: Record<string, string> },
  { essence }: Partial<Stats>,
): TrainingRules {
  return rules.exaltedEdition === "second" && essence ? { ...training, abilityCap: essence } : training;
}

export const Hours = v.object(eachKey(["tutored", "untutored"], Decimal));
export type Hours = v.InferOutput<typeof Hours>;

/** An actor's progress toward one target. */
export const Training = v.object({
  ...Hours.entries,
  /** The rating at which a dot was last claimed. */
  claimedAt: v.nullable(countUpTo(MAX_RATING)),
  /** The rating at which the owner last heard that the target is full. */
  told: v.nullable(countUpTo(MAX_RATING)),
  /** The rating that its hours were raising when they last changed. */
  filledAt: v.nullable(countUpTo(MAX_RATING)),
});
export type Training = v.InferOutput<typeof Training>;

export type Ratings = Partial<Record<Target, number>>;

/** Why a target takes no hours. */
export type ClosedReason = "unrated" | "at-cap" | "enough-hours";

function declaredCap(target: Target): TrainingTarget["cap"] {
  return allTargets().find(({ id }) => id === target)?.cap ?? 0;
}

/** The rating that play can teach, at most. */
function capOf(target: Target, rules: TrainingRules): number {
  const cap = declaredCap(target);
  if (cap === "ability") return Math.max(ABILITY_CAP, rules.abilityCap ?? 0);
  return cap === "specialty" ? rules.specialtyCap : cap;
}

export function hoursNeeded(target: Target, rating: number, rules: TrainingRules): number {
  return declaredCap(target) === "specialty" || rating === 0 ? rules.hoursForNew : rules.hoursPerDot * rating;
}

export function progressOf({ tutored, untutored }: Hours, rules: TrainingRules): number {
  return roundHours(tutored + untutored * rules.untutoredRate);
}

/** A claimed dot waits for its experience, so until the sheet shows it the hours go to the dot after. */
export function awaitsRating({ claimedAt }: Training, rating: number): boolean {
  return claimedAt !== null && rating <= claimedAt;
}

/** The rating that the hours are raising, even past what play can teach. */
export function ratingInTraining(
  target: Target,
  training: Training,
  rating: number,
  rules: TrainingRules,
): number {
  const unclaimed = (training.claimedAt ?? -1) + 1;
  const first = Math.max(unclaimed, Math.min(training.filledAt ?? rating, rating));
  const isCovered =
    first < capOf(target, rules) && progressOf(training, rules) >= hoursNeeded(target, first, rules);
  return isCovered ? first : Math.max(first, rating);
}

/** The hours that the next claim will take. Null when play can teach no more. */
export function nextPrice(
  target: Target,
  training: Training,
  rating: number,
  rules: TrainingRules,
): number | null {
  const dot = ratingInTraining(target, training, rating, rules);
  return dot < capOf(target, rules) ? hoursNeeded(target, dot, rules) : null;
}

/** What a target's hours come to, once every dot that they cover is claimed. */
export interface Dots {
  ready: number;
  /** The rating that the hours left over are raising. */
  reached: number;
  left: number;
  /** Whether play can teach a further dot. */
  goesOn: boolean;
}

export function countDots(target: Target, training: Training, rating: number, rules: TrainingRules): Dots {
  let held = training;
  let ready = 0;
  for (;;) {
    const dot = ratingInTraining(target, held, rating, rules);
    const left = progressOf(held, rules);
    const goesOn = dot < Math.min(capOf(target, rules), MAX_RATING);
    const price = hoursNeeded(target, dot, rules);
    if (!goesOn || left < price) return { ready, reached: dot, left, goesOn };
    held = { ...held, tutored: left - price, untutored: 0, claimedAt: dot };
    ready++;
  }
}

export function whyClosed(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): ClosedReason | null {
  if (rating === undefined) return "unrated";
  const cap = capOf(target, rules);
  if (rating >= cap) return "at-cap";
  return countDots(target, training, rating, rules).goesOn ? null : "enough-hours";
}

/** The rating whose dot can be claimed now. */
export function findClaimable(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): number | null {
  if (rating === undefined || awaitsRating(training, rating)) return null;
  const price = nextPrice(target, training, rating, rules);
  return price !== null && progressOf(training, rules) >= price
    ? ratingInTraining(target, training, rating, rules)
    : null;
}

/** The hours that claiming a full target takes off, tutored first. */
export function hoursClaimed(target: Target, held: Hours, rating: number, rules: TrainingRules): Hours {
  const needed = hoursNeeded(target, rating, rules);
  const tutored = Math.min(held.tutored, needed);
  const untutored = tutored < needed ? roundHours((needed - tutored) / rules.untutoredRate) : 0;
  return { tutored, untutored: Math.min(held.untutored, untutored) };
}

/** Resigning before one's first roll earns nothing, and a game that ends that way gives nobody hours. */
export function earnsHours({ exits, rolled }: BasePosition, seat: number, lastOut: number | null): boolean {
  const walkedOut = (each: number): boolean => exits[each] === "resignation" && !rolled[each];
  return !walkedOut(seat) && (lastOut === null || !walkedOut(lastOut));
}

/** A rate such as 0.1 must not leave a target a rounding error short of full. */
export function roundHours(hours: number): number {
  return Math.round(hours * 1e6) / 1e6;
}
