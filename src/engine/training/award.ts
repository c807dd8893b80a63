import type { Game } from "../stats.ts";
import {
  type Hours,
  HOURS_A_GAME,
  type Ratings,
  type Target,
  targetsOf,
  type Training,
  type TrainingRules,
  whyClosed,
} from "./hours.ts";

export interface Award extends Hours {
  target: Target;
}

export interface Pupil {
  training: Record<Target, Training>;
  ratings: Ratings;
  rules: TrainingRules;
}

export function openTargets(game: Game, { training, ratings, rules }: Pupil): Target[] {
  return targetsOf(game).filter((target) => !whyClosed(target, training[target], ratings[target], rules));
}

/** The target that the player chose while it is open, and failing that the first that is. */
export function targetFor(game: Game, pupil: Pupil, chosen: Target | null): Target | undefined {
  const open = openTargets(game, pupil);
  return open.find((target) => target === chosen) ?? open[0];
}

/** The hours of so many games, given one game at a time, since a target can fill on the way. */
export function awardsFor(
  game: Game,
  games: number,
  tutored: boolean,
  pupil: Pupil,
  chosen: Target | null,
): Award[] {
  const kind = tutored ? "tutored" : "untutored";
  const training = { ...pupil.training };
  const awards = new Map<Target, Award>();
  for (let played = 0; played < games; played++) {
    const target = targetFor(game, { ...pupil, training }, chosen);
    if (!target) break;
    training[target] = { ...training[target], [kind]: training[target][kind] + HOURS_A_GAME };
    const award = awards.get(target) ?? { target, tutored: 0, untutored: 0 };
    awards.set(target, { ...award, [kind]: award[kind] + HOURS_A_GAME });
  }
  return [...awards.values()];
}
