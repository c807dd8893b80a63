// Downtime has a row for each seat. The rows are played side by side, a game of each at a time.

import type { GameConfig } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { playToEnd } from "../../core/simulate.ts";
import type { Target } from "../../games/index.ts";
import { createConfig, withoutBalances } from "../../games/setup.ts";
import { gamesToNextDot, targetFor, type Trainee } from "../../records/award.ts";
import { GAMES_A_WEEK, MAX_DOWNTIME_GAMES } from "../../records/hours.ts";
import { addTally, NO_GAMES, tallyOf } from "../../records/tally.ts";
import { type Course, hasTutor, type Learner, statsInGame, withDots } from "../../records/tutoring.ts";
import {
  type Downtime,
  type Match,
  narrowToRow,
  type Seat,
  setupOf,
  sharesGames,
} from "../../storage/match.ts";
import { readChosenTarget, readTrainee } from "../actors/targets.ts";
import { rollDice } from "../runtime/context.ts";
import { findActor } from "../store/actors.ts";
import { isSwitchedOn } from "../store/settings.ts";
import { playersOf } from "../store/users.ts";
import type { Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { endMatch } from "./match.ts";
import { sitDown } from "./seats.ts";

/** The card is saved this often, which moves its progress bar and lets another referee go on from there. */
const BATCH = { ms: 400, games: 25 };

export function newDowntime(
  tabletop: Tabletop,
  sender: UserDoc,
  plan: Pick<Downtime, "length" | "games" | "rows">,
  gamesPerWeek = GAMES_A_WEEK,
): Downtime {
  const approved = sender.isGM || !isSwitchedOn(tabletop, "downtimeNeedsApproval");
  return {
    ...plan,
    pace: { gamesPerWeek, ...tabletop.week() },
    gamesPlayed: 0,
    rounds: 0,
    approved,
    tallies: plan.rows.map(() => NO_GAMES),
  };
}

/** Seats someone who was invited. In downtime, they bring the stats of every game that they are to play. */
export function takeSeat(
  tabletop: Tabletop,
  match: Match,
  index: number,
  user: UserDoc,
  sheet?: string,
): Seat {
  const invited = at(match.seats, index);
  const rows = match.downtime?.rows.filter(({ partner }, seat) => seat === index || partner === index);
  return [...new Set((rows ?? [match]).map(({ game }) => game))]
    .map((game) => sitDown(tabletop, invited, { ...match, game }, user, sheet))
    .reduce((all, seat) => ({
      ...seat,
      stats: { ...all.stats, ...seat.stats },
      typedOver: { ...all.typedOver, ...seat.typedOver },
    }));
}

/** Seats every NPC and guest who is still to accept, unless they lack stats. */
export function withNPCsSeated(tabletop: Tabletop, match: Match, sender: UserDoc): Match {
  const seats = match.seats.map((seat, index) => {
    const isDue = !seat.accepted && playersOf(tabletop, seat).length === 0;
    return (isDue && orNull(() => takeSeat(tabletop, match, index, sender))) || seat;
  });
  return { ...match, seats };
}

/** One who trains until the next dot. `target` is missing if the game has nothing to teach them. */
export interface Pupil {
  name: string;
  trainee: Trainee;
  target: Target | undefined;
  isTutored: boolean;
}

/** The games after which each who can has the hours for a dot. Throws why not, if nobody can. */
export function gamesUntilDots(pupils: Pupil[]): number {
  const needs = pupils.map(({ target, trainee, isTutored }) =>
    target ? gamesToNextDot(target, trainee, isTutored) : 0,
  );
  const most = Math.max(0, ...needs.filter(Number.isFinite));
  if (most > 0) return Math.min(most, MAX_DOWNTIME_GAMES);
  const [first] = pupils;
  if (!first) throw new Refusal("no-trainees");
  const { name, target } = first;
  if (!target) throw new Refusal("nothing-to-train", { name });
  throw new Refusal(needs[0] === 0 ? "dot-is-full" : "needs-tutor", { name, target });
}

export function learnersOf({ game, seats, downtime }: Match): Learner[] {
  return seats.map(({ stats }, seat) => {
    const row = downtime?.rows[seat];
    const others = [...seats.keys()].filter((other) => (row ? other === row.partner : other !== seat));
    return { game: row?.game ?? game, stats, partners: others, raisedAt: row?.raisedAt ?? [] };
  });
}

/** Everyone has sat down, so it is now known who has a tutor for how long, and how far off their next dots are. */
export function beginDowntime(tabletop: Tabletop, match: Match, downtime: Downtime): Match {
  const courses = downtime.rows.map(({ game, target }, seat): Course | null => {
    const actor = findActor(tabletop, at(match.seats, seat).actor);
    return (
      actor && { trainee: readTrainee(tabletop, actor), target: target ?? readChosenTarget(actor, game) }
    );
  });
  // Someone who is there only to tutor keeps their hours, but stays the tutor that they were.
  const trained = courses.map((course, seat) => (at(downtime.rows, seat).isTrainee ? course : null));
  const atFirst = withDots(learnersOf(match), trained, 1);
  const pupils = trained.flatMap((course, seat) => {
    if (!course) return [];
    const target = targetFor(at(atFirst, seat).game, course.trainee, course.target ?? null);
    return {
      name: at(match.seats, seat).name,
      trainee: course.trainee,
      target,
      isTutored: hasTutor(atFirst, seat),
    };
  });
  const games = downtime.length === "dot" ? gamesUntilDots(pupils) : downtime.games;
  const learners = withDots(learnersOf(match), trained, games);
  const rows = downtime.rows.map((row, seat) => ({ ...row, raisedAt: at(learners, seat).raisedAt }));
  return { ...match, stage: "playing", downtime: { ...downtime, games, rows } };
}

/** A game that is played over and over. `counted` are the seats that get its results, by their places in it. */
interface Table {
  config: GameConfig;
  counted: { seat: number; place: number }[];
}

function tablesOf(played: Match, { rows }: Downtime, nth: number): Table[] {
  const learners = learnersOf(played);
  const whole = {
    ...played,
    seats: played.seats.map((seat, index) => ({ ...seat, stats: statsInGame(at(learners, index), nth) })),
  };
  return rows.flatMap(({ partner }, seat) => {
    const isShared = partner !== null && sharesGames(rows, seat);
    if (isShared && partner < seat) return [];
    const { match, seat: place } = narrowToRow(whole, seat);
    return {
      // Downtime spends nothing, whatever budget a seat has.
      config: createConfig(withoutBalances(setupOf(match))),
      counted: [{ seat, place }, ...(isShared ? [{ seat: partner, place: 1 - place }] : [])],
    };
  });
}

export async function playDowntimeBatch(tabletop: WritableTabletop, match: Match): Promise<Match> {
  const { downtime } = match;
  if (!downtime) return match;
  const tallies = [...downtime.tallies];
  let tables = tablesOf(match, downtime, downtime.gamesPlayed);
  let { gamesPlayed, rounds } = downtime;
  const last = Math.min(downtime.games, gamesPlayed + BATCH.games);
  const until = tabletop.now() + BATCH.ms;
  for (; gamesPlayed < last && tabletop.now() < until; gamesPlayed++) {
    if (downtime.rows.some(({ raisedAt }) => raisedAt?.includes(gamesPlayed)))
      tables = tablesOf(match, downtime, gamesPlayed);
    for (const { config, counted } of tables) {
      const position = await rollDice(tabletop, playToEnd(config, null));
      rounds += position.round;
      for (const { seat, place } of counted)
        tallies[seat] = addTally(at(tallies, seat), tallyOf(config.game, position, place));
    }
  }
  const after = {
    ...match,
    revision: match.revision + 1,
    downtime: { ...downtime, gamesPlayed, rounds, tallies },
  };
  return gamesPlayed >= downtime.games ? endMatch(tabletop, after, "finished") : after;
}
