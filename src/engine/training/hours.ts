import { at } from "../at.ts";
import type { Progress } from "../machine.ts";
import type { Terms } from "../setup.ts";
import type { Game } from "../stats.ts";

export const HOURS_A_GAME = 4;

export const TARGETS = ["war", "gateway", "lore", "doctrine", "occult"] as const;
export type Target = (typeof TARGETS)[number];

export interface TrainingRules {
  untutoredRate: number;
  /** The next dot of an Ability takes this, times its current rating. */
  hoursPerDot: number;
  /** A new Ability, or a dot of a specialty. */
  hoursForNew: number;
  specialtyCap: number;
}

export const DEFAULT_TRAINING: TrainingRules = {
  untutoredRate: 0.5,
  hoursPerDot: 56,
  hoursForNew: 168,
  specialtyCap: 3,
};

export interface Hours {
  tutored: number;
  untutored: number;
}

export interface Training extends Hours {
  /** The rating at which a dot was last claimed. */
  claimedAt: number | null;
}

export type Ratings = Partial<Record<Target, number>>;

/** Why a target takes no hours. */
export type Closed = "unrated" | "at-cap" | "enough-hours";

export function targetsOf(game: Game): readonly Target[] {
  if (game === "go") return [];
  return game === "spirit-frog" ? ["lore", "doctrine", "occult"] : ["war", "gateway"];
}

function isSpecialty(target: Target): boolean {
  return target === "gateway" || target === "doctrine";
}

/** The rating that play can teach, at most. */
export function capOf(target: Target, rules: TrainingRules): number {
  const { specialtyCap } = rules;
  return { war: Infinity, gateway: specialtyCap, lore: 2, doctrine: specialtyCap, occult: 1 }[target];
}

export function hoursNeeded(target: Target, rating: number, rules: TrainingRules): number {
  return isSpecialty(target) || rating === 0 ? rules.hoursForNew : rules.hoursPerDot * rating;
}

export function progressOf({ tutored, untutored }: Hours, rules: TrainingRules): number {
  return tidy(tutored + untutored * rules.untutoredRate);
}

/** A claimed dot waits for its experience, so until the sheet shows it the hours go to the dot after. */
export function awaitsRating({ claimedAt }: Training, rating: number): boolean {
  return claimedAt !== null && rating <= claimedAt;
}

/** The rating that the hours are raising. */
export function ratingInTraining(training: Training, rating: number): number {
  return awaitsRating(training, rating) ? rating + 1 : rating;
}

export function whyClosed(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): Closed | null {
  if (rating === undefined) return "unrated";
  const cap = capOf(target, rules);
  if (rating >= cap) return "at-cap";
  if (cap === Infinity) return null;
  let toCap = 0;
  for (let dot = ratingInTraining(training, rating); dot < cap; dot++)
    toCap += hoursNeeded(target, dot, rules);
  return progressOf(training, rules) >= toCap ? "enough-hours" : null;
}

export function canClaim(
  target: Target,
  training: Training,
  rating: number | undefined,
  rules: TrainingRules,
): boolean {
  if (rating === undefined || rating >= capOf(target, rules) || awaitsRating(training, rating)) return false;
  return progressOf(training, rules) >= hoursNeeded(target, rating, rules);
}

/** The hours that claiming a full target takes off, tutored first. */
export function hoursClaimed(target: Target, held: Hours, rating: number, rules: TrainingRules): Hours {
  const needed = hoursNeeded(target, rating, rules);
  const tutored = Math.min(held.tutored, needed);
  const untutored = tutored < needed ? tidy((needed - tutored) / rules.untutoredRate) : 0;
  return { tutored, untutored: Math.min(held.untutored, untutored) };
}

export function hasTutor({ game, players }: Terms, seat: number): boolean {
  const own = at(players, seat).war;
  return game === "spirit-frog" || players.some(({ war }, other) => other !== seat && war >= own);
}

/** Resigning before one's first roll earns nothing, and a game that ends that way gives nobody hours. */
export function earnsHours({ exits, rolled }: Progress, seat: number, lastOut: number | null): boolean {
  const walkedOut = (each: number): boolean => exits[each] === "resignation" && !rolled[each];
  return !walkedOut(seat) && (lastOut === null || !walkedOut(lastOut));
}

/** A rate such as 0.1 must not leave a target a rounding error short of full. */
export function tidy(hours: number): number {
  return Math.round(hours * 1e6) / 1e6;
}
