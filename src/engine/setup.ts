import { type Bonus, faultyPart } from "./bonus.ts";
import { DEFAULT_RULES, type HouseRules, RULE_CHOICES } from "./house-rules.ts";
import { type Game, GAMES, isRating, MAX_RATING, RATINGS, type Stats, STATS_OF } from "./stats.ts";

export interface Setup {
  game: Game;
  /** A game needs only the stats that it uses. */
  players: Partial<Stats>[];
  rules?: Partial<HouseRules>;
  /** A seat's number, in place of the roll-off. */
  firstAttacker?: number | null;
  /** For each seat, a bonus or handicap on every roll. */
  standing?: (Bonus | undefined)[];
}

/** A checked set-up with nothing left out. It never changes during a game. */
export interface Terms {
  game: Game;
  players: Stats[];
  rules: HouseRules;
  firstAttacker: number | null;
  standing: Bonus[];
}

export const SEATS_OF: Record<Game, readonly [min: number, max: number]> = {
  gateway: [2, 2],
  "hunting-cat": [2, 6],
  "guardian-gate": [2, 2],
  "spirit-frog": [1, 1],
  go: [2, 2],
};

const UNUSED = Object.fromEntries(RATINGS.map((rating) => [rating, 0])) as Omit<Stats, "extra">;

/** Checks a set-up and fills in its defaults. Throws a RangeError that names the first fault. */
export function termsOf(setup: Setup): Terms {
  const { game, players, firstAttacker = null } = setup;
  if (!GAMES.includes(game))
    throw new RangeError(`There is no game "${game}". There are: ${GAMES.join(", ")}.`);
  const [min, max] = SEATS_OF[game];
  if (!Array.isArray(players) || players.length < min || players.length > max)
    throw new RangeError(`${game} needs a list of ${min === max ? min : `${min} to ${max}`} players.`);
  if (firstAttacker !== null && !(Number.isInteger(firstAttacker) && firstAttacker in players))
    throw new RangeError(`firstAttacker is ${firstAttacker}, which is not a seat's number.`);
  return {
    game,
    players: players.map((player, seat) => statsOf(game, player, seat)),
    rules: rulesOf(setup.rules ?? {}),
    firstAttacker,
    standing: players.map((_, seat) => standingOf(game, setup.standing?.[seat] ?? {}, seat)),
  };
}

function statsOf(game: Game, player: Partial<Stats> | undefined, seat: number): Stats {
  const { needed, optional } = STATS_OF[game];
  const stats: Stats = { ...UNUSED, insightRank: 1, extra: player?.extra === true };
  for (const stat of [...needed, ...optional]) {
    if (stat === "extra") continue;
    const value = player?.[stat];
    if (value === undefined && !needed.includes(stat)) continue;
    if (!isRating(value))
      throw new RangeError(`Seat ${seat}'s ${stat} is ${value}, not a whole number from 0 to ${MAX_RATING}.`);
    stats[stat] = value;
  }
  return stats;
}

function rulesOf(rules: Partial<HouseRules>): HouseRules {
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  for (const [name, value] of given) {
    const choices = (RULE_CHOICES as Record<string, readonly string[] | undefined>)[name];
    if (!choices) throw new RangeError(`There is no house rule "${name}".`);
    if (!choices.includes(value))
      throw new RangeError(`${name} is "${value}", not one of: ${choices.join(", ")}.`);
  }
  return { ...DEFAULT_RULES, ...Object.fromEntries(given) };
}

function standingOf(game: Game, bonus: Bonus, seat: number): Bonus {
  const part = faultyPart(game, bonus);
  if (part) throw new RangeError(`Seat ${seat}'s standing bonus has a "${part}" that ${game} can't use.`);
  return bonus;
}
