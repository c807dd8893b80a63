// Each entrant's chance of the title, by playing the rest of the event many times. For speed, a game is one
// weighted coin, Swiss pairs by score alone, and those who tie on score share the title.

import { seededD10 } from "../core/dice/seeded.ts";
import { at } from "../core/lists.ts";
import { contendersOf, knockoutRounds } from "./knockout.ts";
import { meetingsIn } from "./meetings.ts";
import { isOver, placingsOf } from "./schedule.ts";
import type { Estimating } from "./strength.ts";
import { isDecided, type Schedule, winnerOf } from "./types.ts";

/** Entrants go by their seeds here. */
type Pair = [number, number];
type Play = (pair: Pair) => number;
/** Plays the event out once, and gives those who came first. */
type Run = () => number[];

const EFFORT = { runs: 4000, games: 2_000_000 };
const SEED = 466;

/** `strengths` and the result are in the order of the entrants. */
export function* estimateTitleChances(
  schedule: Schedule,
  strengths: readonly number[],
): Estimating<number[]> {
  const d10 = seededD10(SEED);
  let games = 0;
  const play: Play = ([a, b]) => {
    games++;
    // Three d10s make a number that is spread evenly between 0 and 1.
    const chance = (d10() * 100 + d10() * 10 + d10() - 110.5) / 1000;
    return chance < at(strengths, a) / (at(strengths, a) + at(strengths, b)) ? a : b;
  };
  const run = runOf(schedule, play);
  const titles = schedule.entrants.map(() => 0);
  let runs = 0;
  for (; runs < EFFORT.runs && games < EFFORT.games; runs++) {
    const first = run();
    for (const seed of first) titles[seed] = at(titles, seed) + 1 / first.length;
    yield;
  }
  return titles.map((count) => count / runs);
}

function runOf(schedule: Schedule, play: Play): Run {
  if (!isOver(schedule)) return (schedule.format === "knockout" ? knockoutRun : scoredRun)(schedule, play);
  const first = placingsOf(schedule).flatMap(({ id, place }) => (place === 1 ? seedOf(schedule, id) : []));
  return () => first;
}

function seedOf({ entrants }: Schedule, id: string | null): number {
  return entrants.findIndex((each) => each.id === id);
}

function knockoutRun(schedule: Schedule, play: Play): Run {
  const { entrants, rounds } = schedule;
  const last = rounds.at(-1);
  const slots = last
    ? Array.from({ length: 2 ** (knockoutRounds(schedule) - rounds.length) }, (_, slot) => {
        const table = last.find((each) => each.slot === slot);
        return !table ? [] : isDecided(table) ? [winnerOf(table)] : [table.a, table.b];
      })
    : contendersOf(schedule).map((id) => [id]);
  const start = slots.map((ids) =>
    ids.map((id) => seedOf(schedule, id)).filter((seed) => entrants[seed] && !entrants[seed].withdrawn),
  );
  const decide = (seeds: number[]): number[] =>
    seeds.length > 1 ? [play([at(seeds, 0), at(seeds, 1)])] : seeds;
  return () => {
    let line = start.map(decide);
    while (line.length > 1)
      line = line.flatMap((seeds, slot, all) => (slot % 2 ? [decide([...at(all, slot - 1), ...seeds])] : []));
    return at(line, 0);
  };
}

function scoredRun(schedule: Schedule, play: Play): Run {
  const { format, entrants, rounds, plannedRounds, absenceScore } = schedule;
  const scoreOf = new Map(placingsOf(schedule).map(({ id, score }) => [id, score]));
  const stillIn = entrants.flatMap(({ withdrawn }, seed) => (withdrawn ? [] : seed));
  const sittingOut = stillIn.filter((seed) => at(entrants, seed).sitsOut);
  const met = meetingsIn(rounds);
  const isRoundRobin = format === "round-robin";
  const due = [
    ...(rounds.at(-1) ?? [])
      .filter((table) => !isDecided(table))
      .map(({ a, b }): Pair => [seedOf(schedule, a), seedOf(schedule, b)]),
    ...(isRoundRobin ? stillIn : []).flatMap((a) =>
      stillIn.filter((b) => a < b && !met(at(entrants, a).id, at(entrants, b).id)).map((b): Pair => [a, b]),
    ),
  ];
  return () => {
    const scores = entrants.map(({ id }) => scoreOf.get(id) ?? 0);
    const award = (seed: number): void => void (scores[seed] = at(scores, seed) + 1);
    for (const pair of due) award(play(pair));
    for (let round = rounds.length; !isRoundRobin && round < plannedRounds; round++) {
      const absent = round === rounds.length ? sittingOut : [];
      for (const seed of absent) scores[seed] = at(scores, seed) + absenceScore;
      const ranked = stillIn
        .filter((seed) => !absent.includes(seed))
        .sort((a, b) => at(scores, b) - at(scores, a));
      const bye = ranked.length % 2 ? ranked.splice(-1) : [];
      [...pairWithinScores(ranked, scores).map(play), ...bye].forEach(award);
    }
    const best = Math.max(...scores);
    return scores.flatMap((score, seed) => (score === best ? seed : []));
  };
}

/** The top half of each score group meets its bottom half. An odd group takes in the next best. */
function pairWithinScores(ranked: number[], scores: number[]): Pair[] {
  const pairs: Pair[] = [];
  for (let from = 0; from < ranked.length;) {
    const score = at(scores, at(ranked, from));
    const size = ranked.findLastIndex((seed) => at(scores, seed) === score) - from + 1;
    const half = Math.ceil(size / 2);
    for (let i = from; i < from + half; i++) pairs.push([at(ranked, i), at(ranked, i + half)]);
    from += 2 * half;
  }
  return pairs;
}
