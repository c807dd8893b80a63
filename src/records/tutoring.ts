// Who tutors whom. In downtime a trainee's War counts as raised by each dot that their hours cover, from the next game
// on, so a pupil can pass their tutor, and a tutor who trains too can pull ahead again.

import { at, fromKeys, keysOf } from "../core/lists.ts";
import { type GameId, getGame, type Stats, type Target } from "../games/index.ts";
import { targetFor, type Trainee, withStartingRating } from "./award.ts";
import { countDots, HOURS_A_GAME } from "./hours.ts";

/** Someone in a game or in downtime. */
export interface Learner {
  game: GameId;
  stats: Partial<Stats>;
  /** Those whom they play, by their places in the same list. */
  partners: number[];
  /** For each dot, the number of the first game in which it counts, from 0. */
  raisedAt: number[];
}

function tutoringStat(gameId: GameId): Target | null {
  return (getGame(gameId).trains?.tutoredBy as Target | null | undefined) ?? null;
}

export function statsInGame({ game, stats, raisedAt }: Learner, nth: number): Partial<Stats> {
  const stat = tutoringStat(game);
  const dots = raisedAt.filter((first) => first <= nth).length;
  return stat && dots > 0 ? { ...stats, [stat]: (stats[stat] ?? 0) + dots } : stats;
}

export function hasTutor(learners: Learner[], index: number, nth = 0): boolean {
  const stat = tutoringStat(at(learners, index).game);
  const ratingOf = (each: number): number => (stat ? (statsInGame(at(learners, each), nth)[stat] ?? 0) : 0);
  return !stat || at(learners, index).partners.some((partner) => ratingOf(partner) >= ratingOf(index));
}

/** What a learner is training, if their hours are kept. */
export interface Course {
  trainee: Trainee;
  target: Target | null | undefined;
}

/** The learners, each with the dots that so many games side by side will give them. */
export function withDots(given: Learner[], courses: (Course | null)[], games: number): Learner[] {
  const learners = given.map((each): Learner => ({ ...each, raisedAt: [] }));
  const progress = courses.flatMap((course, index) => {
    const stat = tutoringStat(at(learners, index).game);
    if (!course || !stat) return [];
    const training = fromKeys(keysOf(course.trainee.training), (target) => ({
      ...withStartingRating(target, course.trainee),
    }));
    return { index, stat, target: course.target, trainee: { ...course.trainee, training } };
  });
  for (let nth = 0; nth < games; nth++) {
    for (const { index, stat, trainee } of progress) {
      const { raisedAt } = at(learners, index);
      const rating = trainee.ratings[stat] ?? 0;
      const { reached } = countDots(stat, trainee.training[stat], rating, trainee.rules);
      while (rating + raisedAt.length < reached) raisedAt.push(nth);
    }
    for (const { index, target: chosen, trainee } of progress) {
      const target = targetFor(at(learners, index).game, trainee, chosen ?? null);
      if (target)
        trainee.training[target][hasTutor(learners, index, nth) ? "tutored" : "untutored"] += HOURS_A_GAME;
    }
  }
  return learners;
}
