// The games' ids, stats and house rules as types, so that the compiler asks for a new game's texts and views.

import type { GameDefinition, GameTraining, RulesOf, TrainingTarget } from "../core/game.ts";
import type { StatsOf } from "../core/stats.ts";
import { GAMES } from "./list.ts";

type BuiltIn = (typeof GAMES)[number];

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? { [Key in keyof All]: All[Key] }
  : never;

export type GameId = BuiltIn["id"];
export type Stats = StatsOf<Merged<BuiltIn["stats"]>>;
export type Stat = keyof Stats;
/** The stats that are numbers. */
export type Rating = { [Each in Stat]: Required<Stats>[Each] extends number ? Each : never }[Stat];
export type Target = NonNullable<BuiltIn["trains"]>["targets"][number]["id"];
export type HouseRules = RulesOf<Merged<BuiltIn["houseRules"]>>;
export type TournamentRule = keyof Merged<BuiltIn["tournamentRules"]>;
export type GameResource = BuiltIn["resources"][number];
export type ResourceId = GameResource["id"];

/** A definition as the rest of the module uses it: any game's position, and the ids above. */
export interface Game extends GameDefinition {
  id: GameId;
  resources: readonly GameResource[];
  trains: (GameTraining & { targets: readonly TrainingTarget<Target>[] }) | null;
}

const games = new Map<string, Game>(GAMES.map((game) => [game.id, game]));

export function allGames(): readonly Game[] {
  return GAMES;
}

export function isGameId(id: unknown): id is GameId {
  return typeof id === "string" && games.has(id);
}

export function getGame(id: GameId): Game {
  const game = games.get(id);
  if (!game) throw new RangeError(`There is no game "${id}". There are: ${[...games.keys()].join(", ")}.`);
  return game;
}
