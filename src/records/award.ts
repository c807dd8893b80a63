// Which hours a finished game gives, and to which target.

import * as v from "valibot";
import { fromKeys, keysOf } from "../core/lists.ts";
import { keySchema, listSchema } from "../core/schemas.ts";
import { MAX_RATING } from "../core/stats.ts";
import { targetsOf } from "../games/catalogue.ts";
import type { GameId, Target } from "../games/index.ts";
import {
  countDots,
  type Dots,
  Hours,
  HOURS_A_GAME,
  MAX_DOWNTIME_GAMES,
  nextPrice,
  progressOf,
  ratingInTraining,
  type Ratings,
  roundHours,
  type Training,
  type TrainingRules,
  whyClosed,
} from "./hours.ts";

export const Award = v.object({ target: keySchema<Target>(), ...Hours.entries });
export type Award = v.InferOutput<typeof Award>;

export const Awards = listSchema(Award, 20);

export interface Trainee {
  training: Record<Target, Training>;
  ratings: Ratings;
  rules: TrainingRules;
}

export function openTargets(gameId: GameId, { training, ratings, rules }: Trainee): Target[] {
  return targetsOf(gameId).filter((target) => !whyClosed(target, training[target], ratings[target], rules));
}

/** The target that the player chose while it is open, and failing that the first that is. */
export function targetFor(gameId: GameId, trainee: Trainee, chosen: Target | null): Target | undefined {
  const open = openTargets(gameId, trainee);
  return open.find((target) => target === chosen) ?? open[0];
}

/** A target's training, noting the rating from which hours that are added now will count. */
export function withStartingRating(target: Target, { training, ratings, rules }: Trainee): Training {
  const held = training[target];
  const rating = ratings[target];
  if (rating === undefined) return held;
  return { ...held, filledAt: Math.min(MAX_RATING, ratingInTraining(target, held, rating, rules)) };
}

/** The hours of so many games, given one game at a time, since a target can fill on the way. */
export function awardsFor(
  gameId: GameId,
  games: number,
  isTutored: (nth: number) => boolean,
  trainee: Trainee,
  chosen: Target | null,
): Award[] {
  const training = fromKeys(keysOf(trainee.training), (target) => withStartingRating(target, trainee));
  const awards = new Map<Target, Award>();
  // The count can come from a stored record, which its owner can write.
  for (let nth = 0; nth < Math.min(games, MAX_DOWNTIME_GAMES); nth++) {
    const kind = isTutored(nth) ? "tutored" : "untutored";
    const target = targetFor(gameId, { ...trainee, training }, chosen);
    if (!target) break;
    training[target] = { ...training[target], [kind]: training[target][kind] + HOURS_A_GAME };
    const award = awards.get(target) ?? { target, tutored: 0, untutored: 0 };
    awards.set(target, { ...award, [kind]: award[kind] + HOURS_A_GAME });
  }
  return [...awards.values()];
}

/** What a target's hours would come to with an award. */
export function dotsAfter({ target, tutored, untutored }: Award, trainee: Trainee): Dots {
  const held = withStartingRating(target, trainee);
  const after = { ...held, tutored: held.tutored + tutored, untutored: held.untutored + untutored };
  return countDots(target, after, trainee.ratings[target] ?? 0, trainee.rules);
}

export function hoursIn(awards: Award[]): number {
  return awards.reduce((sum, { tutored, untutored }) => sum + tutored + untutored, 0);
}

/** None for a target that is full or can't be trained, and Infinity where such games count for nothing. */
export function gamesToNextDot(
  target: Target,
  { training, ratings, rules }: Trainee,
  isTutored: boolean,
): number {
  const held = training[target];
  const rating = ratings[target];
  const price = rating === undefined ? null : nextPrice(target, held, rating, rules);
  const toGo = (price ?? 0) - progressOf(held, rules);
  return toGo > 0 ? Math.ceil(roundHours(toGo / (HOURS_A_GAME * (isTutored ? 1 : rules.untutoredRate)))) : 0;
}
