// What the games declare, gathered for the code that serves them all.

import type { TrainingTarget } from "../core/game.ts";
import type { Amounts } from "../core/resources.ts";
import { kindOfStat, type Preset, PRESETS, type StatDefinition } from "../core/stats.ts";
import {
  allGames,
  type Game,
  type GameId,
  type GameResource,
  getGame,
  type HouseRules,
  type Rating,
  type Stat,
  type Stats,
  type Target,
  type TournamentRule,
} from "./index.ts";

/** The stats that a sheet or a form can give. */
export function statsOf(gameId: GameId): Stat[] {
  const { stats } = getGame(gameId);
  return Object.keys(stats).filter((stat): stat is Stat => !stats[stat]?.isCounted);
}

export function neededStats(gameId: GameId): Rating[] {
  return statsOf(gameId).filter((stat): stat is Rating => getGame(gameId).stats[stat]?.isNeeded === true);
}

export const ALL_STATS: readonly Stat[] = [...new Set(allGames().flatMap(({ id }) => statsOf(id)))];

const definitions = new Map(
  allGames()
    .toReversed()
    .flatMap(({ stats }) => Object.entries(stats)),
);

export const ALL_RESOURCES: readonly GameResource[] = uniqueById(
  allGames().flatMap(({ resources }) => resources),
);

/** A stat's definition, from the first game that has the stat. */
export function definitionOf(stat: Stat): StatDefinition {
  return definitions.get(stat) ?? {};
}

/** Whether a stat is a number. */
export function isRated(stat: Stat): stat is Rating {
  return kindOfStat(definitionOf(stat)) === "number";
}

export function isPower(stat: Stat): boolean {
  return definitionOf(stat).isPower === true;
}

/** Every rating that a game rolls, at one level of skill. */
export function presetStats(preset: Preset, gameId: GameId): Partial<Stats> {
  const level = PRESETS.indexOf(preset);
  if (level < 0) throw new RangeError(`A preset is one of ${PRESETS.join(", ")}, not "${preset}".`);
  const { stats } = getGame(gameId);
  return Object.fromEntries(
    Object.entries(stats).flatMap(([stat, { presets }]) => (presets ? [[stat, presets[level]]] : [])),
  );
}

/** The choices of every house rule, the default first. */
export function allHouseRules(): Record<keyof HouseRules, readonly string[]> {
  return Object.assign({}, ...allGames().map(({ houseRules }) => houseRules));
}

export function allTournamentRules(): Record<TournamentRule, Game["tournamentRules"][string]> {
  return Object.assign({}, ...allGames().map(({ tournamentRules }) => tournamentRules));
}

export function targetsOf(gameId: GameId): Target[] {
  const targets: readonly TrainingTarget<Target>[] = getGame(gameId).trains?.targets ?? [];
  return targets.map(({ id }) => id);
}

export function allTargets(): TrainingTarget<Target>[] {
  return uniqueById(
    allGames().flatMap(({ trains }): readonly TrainingTarget<Target>[] => trains?.targets ?? []),
  );
}

/** Any game for two can be a tournament's. */
export function suitsTournaments({ seats: [min, max] }: Game): boolean {
  return min <= 2 && max >= 2;
}

function uniqueById<Item extends { id: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}

export function dailyResources(gameId: GameId): GameResource[] {
  return getGame(gameId).resources.filter(({ setting }) => setting === null);
}

/** What someone has left of each daily resource that they have at all. */
export function dailyBalances(gameId: GameId, stats: Partial<Stats>, spent: Amounts): Amounts {
  return Object.fromEntries(
    dailyResources(gameId).flatMap(({ id, maximum }) =>
      stats[maximum] ? [[id, Math.max(0, stats[maximum] - (spent[id] ?? 0))]] : [],
    ),
  );
}

export function isStudent(gameId: GameId, stats: Partial<Stats>): boolean {
  return getGame(gameId).study?.isStudent(stats) ?? false;
}

/** Whether a new day changes anything for someone with these stats. */
export function countsDays(gameId: GameId, stats: Partial<Stats>): boolean {
  return isStudent(gameId, stats) || dailyResources(gameId).some(({ maximum }) => stats[maximum]);
}
