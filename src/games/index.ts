// The only list of games. The types of their ids, stats and house rules follow from it, so the compiler
// asks for a new game's texts and views.

import type { GameDefinition, GameTraining, RulesOf, TrainingTarget } from "../core/game.ts";
import type { StatsOf } from "../core/stats.ts";
import { gateway, guardianGate, huntingCat } from "./gateway/index.ts";
import { go } from "./go/index.ts";
import { spiritFrog } from "./spirit-frog/index.ts";

const BUILT_IN = [gateway, huntingCat, guardianGate, spiritFrog, go] as const;
type BuiltIn = (typeof BUILT_IN)[number];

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

const games = new Map<string, Game>(BUILT_IN.map((game) => [game.id, game]));
let gameList: readonly Game[] = BUILT_IN;

/** For the test that a game can be added without touching the rest. */
export function addGame(game: Game): void {
  games.set(game.id, game);
  gameList = [...games.values()];
}

export function allGames(): readonly Game[] {
  return gameList;
}

export function isGameId(id: unknown): id is GameId {
  return typeof id === "string" && games.has(id);
}

export function getGame(id: GameId): Game {
  const game = games.get(id);
  if (!game) throw new RangeError(`There is no game "${id}". There are: ${[...games.keys()].join(", ")}.`);
  return game;
}
