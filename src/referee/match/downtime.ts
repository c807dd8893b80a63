// Downtime has a row for each seat. The rows are played side by side, a game of each at a time.

import type { GameConfig } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { playToEnd } from "../../core/simulate.ts";
import { getGame, type Target } from "../../games/index.ts";
import { createConfig, withoutBalances } from "../../games/setup.ts";
import { gamesToNextDot, targetFor, type Trainee } from "../../records/award.ts";
import { MAX_DOWNTIME_GAMES } from "../../records/hours.ts";
import { addTally, NO_GAMES, tallyOf } from "../../records/tally.ts";
import { configOf, type Downtime, type Match, narrowToRow, type Seat, setupOf } from "../../storage/match.ts";
import { readTrainee } from "../actors/targets.ts";
import { rollDice } from "../runtime/context.ts";
import { findActor } from "../store/actors.ts";
import { isSwitchedOn } from "../store/settings.ts";
import type { Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { endMatch } from "./match.ts";
import { sitDown } from "./seats.ts";

/** The card is saved this often, which moves its progress bar and lets another referee go on from there. */
const BATCH = { ms: 400, games: 25 };

export function newDowntime(
  tabletop: Tabletop,
  sender: UserDoc,
  plan: Pick<Downtime, "length" | "games" | "rows">,
): Downtime {
  const approved = sender.isGM || !isSwitchedOn(tabletop, "downtimeNeedsApproval");
  return { ...plan, gamesPlayed: 0, rounds: 0, approved, tallies: plan.rows.map(() => NO_GAMES) };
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

export function hasTutor(whole: Match, index: number): boolean {
  const { match, seat } = narrowToRow(whole, index);
  return getGame(match.game).trains?.hasTutor(configOf(match), seat) ?? false;
}

/** Everyone has sat down, so it is now known who has a tutor, and how far off their next dots are. */
export function beginDowntime(tabletop: Tabletop, match: Match, downtime: Downtime): Match {
  if (downtime.length !== "dot") return { ...match, stage: "playing" };
  const pupils = downtime.rows.flatMap(({ game, target, isTrainee }, seat) => {
    const { name, actor: uuid } = at(match.seats, seat);
    const actor = isTrainee ? findActor(tabletop, uuid) : null;
    if (!actor) return [];
    const trainee = readTrainee(tabletop, actor);
    return { name, trainee, target: targetFor(game, trainee, target), isTutored: hasTutor(match, seat) };
  });
  return { ...match, stage: "playing", downtime: { ...downtime, games: gamesUntilDots(pupils) } };
}

/** A game that is played over and over. `counted` are the seats that get its results, by their places in it. */
interface Table {
  config: GameConfig;
  counted: { seat: number; place: number }[];
}

/** Two seats whose rows name each other share their games. */
function tablesOf(whole: Match, { rows }: Downtime): Table[] {
  return rows.flatMap(({ game, partner }, seat) => {
    const isShared =
      partner !== null && at(rows, partner).partner === seat && at(rows, partner).game === game;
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
  const [tables, tallies] = [tablesOf(match, downtime), [...downtime.tallies]];
  let { gamesPlayed, rounds } = downtime;
  const last = Math.min(downtime.games, gamesPlayed + BATCH.games);
  const until = tabletop.now() + BATCH.ms;
  for (; gamesPlayed < last && tabletop.now() < until; gamesPlayed++) {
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
