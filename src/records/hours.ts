import * as v from "valibot";
import type { TrainingTarget } from "../core/game.ts";
import type { BasePosition } from "../core/position.ts";
import { countUpTo, Decimal, eachKey } from "../core/schemas.ts";
import { MAX_RATING } from "../core/stats.ts";
import { allTargets } from "../games/catalogue.ts";
import type { Target } from "../games/index.ts";

export const HOURS_A_GAME = 4;

export const HOURS_A_WEEK = 56;

export const MAX_DOWNTIME_GAMES = 500;

export const TrainingRules = v.object({
  untutoredRate: Decimal,
  /** The next dot of an Ability takes this, times its current rating. */
  hoursPerDot: Decimal,
  /** A new Ability, or a dot of a specialty. */
  hoursForNew: Decimal,
  specialtyCap: countUpTo(MAX_RATING),
});
export type TrainingRules = v.InferOutput<typeof TrainingRules>;

export const DEFAULT_TRAINING: TrainingRules = {
  untutoredRate: 0.5,
  hoursPerDot: 56,
  hoursForNew: 168,
  specialtyCap: 3,
};

export const Hours = v.object(eachKey(["tutored", "untutored"], Decimal));
export type Hours = v.InferOutput<typeof Hours>;

/** An actor's progress toward one target. */
export const Training = v.object({
  ...Hours.entries,
  /** The rating at which a dot was last claimed. */
  claimedAt: v.nullable(countUpTo(MAX_RATING)),
  /** The rating at which the owner last heard that the target is full. */
  told: v.nullable(countUpTo(MAX_RATING)),
  /** The rating at which it filled, whose price it keeps until the dot is claimed. */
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

/** The rating that the hours are raising. */
function ratingInTraining(training: Training, rating: number): number {
  return awaitsRating(training, rating) ? rating + 1 : rating;
}

/** The rating at which a target filled, if the sheet has since been raised and the dot is still to be claimed. */
function findOvertaken(
  target: Target,
  training: Training,
  rating: number,
  rules: TrainingRules,
): number | null {
  const { claimedAt, filledAt } = training;
  if (filledAt === null || filledAt >= rating || filledAt <= (claimedAt ?? -1)) return null;
  return progressOf(training, rules) >= hoursNeeded(target, filledAt, rules) ? filledAt : null;
}

/** The rating that the next claim will raise. Null when play can teach no more. */
function findNextDot(
  target: Target,
  training: Training,
  rating: number,
  rules: TrainingRules,
): number | null {
  const dot = findOvertaken(target, training, rating, rules) ?? ratingInTraining(training, rating);
  return dot < capOf(target, rules) ? dot : null;
}

/** The hours that the next claim will take. Null when play can teach no more. */
export function nextPrice(
  target: Target,
  training: Training,
  rating: number,
  rules: TrainingRules,
): number | null {
  const dot = findNextDot(target, training, rating, rules);
  return dot === null ? null : hoursNeeded(target, dot, rules);
}

/** The rating whose dot the hours are there for, whether or not it can be claimed yet. */
export function findFilledAt(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): number | null {
  const dot = rating === undefined ? null : findNextDot(target, training, rating, rules);
  return dot !== null && progressOf(training, rules) >= hoursNeeded(target, dot, rules) ? dot : null;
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
  if (cap === Infinity) return null;
  const overtaken = findOvertaken(target, training, rating, rules);
  let toCap = overtaken === null ? 0 : hoursNeeded(target, overtaken, rules);
  for (let dot = ratingInTraining(training, rating); dot < cap; dot++)
    toCap += hoursNeeded(target, dot, rules);
  return progressOf(training, rules) >= toCap ? "enough-hours" : null;
}

/** The rating whose dot can be claimed now. */
export function findClaimable(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): number | null {
  return rating === undefined || awaitsRating(training, rating)
    ? null
    : findFilledAt(target, training, rating, rules);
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
