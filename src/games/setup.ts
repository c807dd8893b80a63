// From who plays what to the checked config that the rules take.

import * as v from "valibot";
import { type Bonus, findBadPart } from "../core/bonus.ts";
import { Familiarity, type GameConfig } from "../core/game.ts";
import { fromKeys, keysOf } from "../core/lists.ts";
import { modifiersFrom } from "../core/modifiers.ts";
import { MAX_ROUNDS } from "../core/position.ts";
import { describeRange, isStatValue } from "../core/stats.ts";
import { allHouseRules } from "./catalogue.ts";
import { type Game, type GameId, getGame, type HouseRules, type Stat, type Stats } from "./index.ts";

/** A game as a caller of the engine describes it. */
export interface Setup {
  game: GameId;
  /** A game needs only the stats that it uses. */
  players: Partial<Stats>[];
  rules?: Partial<HouseRules>;
  /** A seat's number, in place of the roll-off. */
  firstAttacker?: number | null;
  /** For each seat, a bonus or handicap on every roll. */
  standing?: (Bonus | undefined)[];
  /** Ends a game that has an attacker after so many rounds. */
  roundLimit?: number | null;
  /** What each seat knows of its opponent, for the School of Go. */
  familiarity?: (Partial<Familiarity> | undefined)[];
}

/** Checks a set-up and fills in its defaults. Throws a RangeError that names the first fault. */
export function createConfig(setup: Setup): GameConfig {
  const { players, firstAttacker = null } = setup;
  const game = getGame(setup.game);
  const [min, max] = game.seats;
  if (!Array.isArray(players) || players.length < min || players.length > max)
    throw new RangeError(`${game.id} needs a list of ${min === max ? min : `${min} to ${max}`} players.`);
  if (firstAttacker !== null && !(Number.isInteger(firstAttacker) && firstAttacker in players))
    throw new RangeError(`firstAttacker is ${firstAttacker}, which is not a seat's number.`);
  const bonuses = setup.standing ?? [];
  if (!Array.isArray(bonuses) || bonuses.slice(players.length).some(Boolean))
    throw new RangeError("standing must be a list with a bonus for each seat, such as [{ dice: 1 }, {}].");
  return {
    game,
    players: players.map((player, seat) => checkStats(game, player, seat)),
    rules: checkRules(setup.rules ?? {}),
    firstAttacker,
    seatModifiers: players.map((_, seat) =>
      modifiersFrom("seat", checkBonus(game, bonuses[seat] ?? {}, seat)),
    ),
    roundLimit: checkRoundLimit(game, setup.roundLimit ?? null),
    familiarity: checkFamiliarity(setup.familiarity ?? [], players.length),
  };
}

function checkStats(game: Game, player: Partial<Stats> | undefined, seat: number): Partial<Stats> {
  const stats: Record<string, unknown> = {};
  for (const [stat, definition] of Object.entries(game.stats)) {
    const { isNeeded, isPower, fallback = 0 } = definition;
    const value: unknown = player?.[stat as Stat];
    if (typeof fallback === "boolean") stats[stat] = value === true;
    else if (isStatValue(definition, value)) stats[stat] = value;
    else if (value !== undefined || isNeeded)
      throw new RangeError(`Seat ${seat}'s ${stat} is ${value}, not ${describeRange(definition)}.`);
    else if (!isPower) stats[stat] = fallback;
  }
  // A daily resource is whole unless the set-up says how much is left.
  for (const { id, maximum, setting } of game.resources) if (setting === null) stats[id] ??= stats[maximum];
  return stats;
}

function checkRoundLimit(game: Game, limit: number | null): number | null {
  if (limit === null) return null;
  if (!game.isPlayedInRounds) throw new RangeError(`${game.id} takes no roundLimit.`);
  if (Number.isInteger(limit) && limit >= 1 && limit <= MAX_ROUNDS) return limit;
  throw new RangeError(`roundLimit is ${limit}, not a whole number from 1 to ${MAX_ROUNDS}.`);
}

function checkFamiliarity(given: NonNullable<Setup["familiarity"]>, seats: number): Familiarity[] {
  if (!Array.isArray(given) || given.length > seats)
    throw new RangeError("familiarity must be a list, with at most one entry for each seat.");
  return Array.from({ length: seats }, (_, seat) => {
    const { met = false, metClan = false, study = 0 } = given[seat] ?? {};
    if (isPlainObject(given[seat] ?? {}) && v.is(Familiarity, { met, metClan, study }))
      return { met, metClan, study };
    throw new RangeError(
      `Seat ${seat}'s familiarity is ${JSON.stringify(given[seat])}, not one such as { met: true, study: 2 }.`,
    );
  });
}

/** Any game's house rules may be given, so that one set of them serves every game. */
function checkRules(rules: Partial<HouseRules>): object {
  if (!isPlainObject(rules))
    throw new RangeError('rules must be an object, such as { doubleBotch: "ends" }.');
  const known = allHouseRules();
  for (const name of keysOf(rules)) {
    const value = rules[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(known, name)) throw new RangeError(`There is no house rule "${name}".`);
    if (!known[name].includes(value))
      throw new RangeError(`${name} is "${value}", not one of: ${known[name].join(", ")}.`);
  }
  return fromKeys(keysOf(known), (name) => rules[name] ?? known[name][0]);
}

function checkBonus(game: Game, bonus: Bonus, seat: number): Bonus {
  if (!isPlainObject(bonus))
    throw new RangeError(
      `Seat ${seat}'s standing bonus is ${JSON.stringify(bonus)}, not one such as { dice: 1 }.`,
    );
  const part = findBadPart(game.bonusParts, bonus);
  if (part) throw new RangeError(`Seat ${seat}'s standing bonus has a "${part}" that ${game.id} can't use.`);
  return bonus;
}

function isPlainObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same game between players who have nothing to spend. */
export function withoutBalances(setup: Setup): Setup {
  const empty = Object.fromEntries(getGame(setup.game).resources.map(({ id }) => [id, 0]));
  return { ...setup, players: setup.players.map((stats) => ({ ...stats, ...empty })) };
}
