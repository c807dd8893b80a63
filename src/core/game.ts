// What a game is. Everything outside games/ knows a game only through its definition, so a new game
// needs no branch anywhere else. A game is a pure state machine over JSON: a move is a generator that
// asks for dice, so the same rules run on a function in Node and on Foundry's Roll.

import * as v from "valibot";
import type { Bonus, BonusPart } from "./bonus.ts";
import type { Rolling } from "./dice/request.ts";
import type { GameEvent } from "./events.ts";
import type { GameRuling } from "./intervention.ts";
import type { Modifier } from "./modifiers.ts";
import type { Outlook } from "./odds/outlook.ts";
import type { BasePosition } from "./position.ts";
import type { Resource } from "./resources.ts";
import { countUpTo, eachKey } from "./schemas.ts";
import type { StatDefinition } from "./stats.ts";

export interface Move {
  type: string;
  /** Typed by hand, for this roll. */
  bonus?: Bonus;
}

/** The types that differ from game to game. */
export interface GameTypes {
  stats: object;
  rules: object;
  position: BasePosition;
  move: Move;
  event: GameEvent;
}

/** A checked set-up with nothing left out. It never changes during a game. */
export interface GameConfig<T extends GameTypes = GameTypes> {
  game: GameDefinition<T>;
  players: T["stats"][];
  rules: T["rules"];
  firstAttacker: number | null;
  /** For each seat, what is added to every roll, or taken from it. */
  seatModifiers: Modifier[][];
  /** The round after which the game ends, in a game that has an attacker. */
  roundLimit: number | null;
  /** What each seat knows of its opponent. */
  familiarity: Familiarity[];
}

export interface Step<T extends GameTypes = GameTypes> {
  position: T["position"];
  events: T["event"][];
}

export type Illegal =
  "game-over" | "not-your-move" | "bad-bonus" | "bad-target" | "bad-fact" | "bad-spending" | "cannot-pay";

export interface Score {
  points: number;
  against: number;
  embarrassments: number;
}

/** A stat that playing can raise. */
export interface TrainingTarget<Stat extends string = string> {
  id: Stat;
  /** The highest rating that play can teach. A specialty's depends on the game system, and an Ability's on Essence. */
  cap: number | "specialty" | "ability";
}

export interface GameTraining {
  /** Games of one group share the player's choice of target. It is a key of the actor's `targets` flag. */
  group: string;
  targets: readonly TrainingTarget[];
  /** The rating that an opponent must equal to be a tutor. Null where the game is its own tutor. */
  tutoredBy: string | null;
}

/** How a seat plays by itself until something happens that its player would want to see. */
export interface RollOn<T extends GameTypes = GameTypes> {
  /** The move to make for it, or null where its player is to be asked. */
  move(config: GameConfig<T>, position: T["position"], seat: number): T["move"] | null;
  /** The seats that stop after an event. */
  stoppedBy(event: T["event"], position: T["position"]): number[];
  /** Whether a player put something into this move, so that its roll is shown though the play goes on. */
  isWorthShowing(move: T["move"]): boolean;
}

/** How a game takes the GM's intervention. */
export interface GameRulings<T extends GameTypes = GameTypes> {
  allows(position: T["position"], ruling: GameRuling): boolean;
  /** The rulings that wait for the end of the round. */
  waiting(position: T["position"]): GameRuling[];
  /** Whether a ruling made now takes effect at once. */
  isImmediate(position: T["position"]): boolean;
  apply(config: GameConfig<T>, position: T["position"], ruling: GameRuling): Rolling<Step<T>>;
}

/** For a game in which it pays to know one's opponent. */
export interface GameStudy<T extends GameTypes = GameTypes> {
  isStudent(stats: Partial<T["stats"]>): boolean;
  clanOf(stats: Partial<T["stats"]>): string;
  /** What a student should know of their rank, in the shape of a note on a sheet's reading. */
  notesOn(stats: Partial<T["stats"]>): { code: string; stat: string; detail?: string }[];
  /** Whether someone who begins to watch now still sees the whole game. */
  canBeWatched(position: T["position"]): boolean;
  /** The rounds of study of its opponent that a game has given a seat. */
  roundsStudied(position: T["position"], seat: number): number;
}

export interface ExactOdds<T extends GameTypes = GameTypes> {
  isSolvable(config: GameConfig<T>): boolean;
  /** From an unfinished position, or from before the start. */
  solve(config: GameConfig<T>, position: T["position"] | null): Outlook;
}

/** Nothing here is optional, so that a new game gets no other game's ways by default. */
export interface GameDefinition<T extends GameTypes = GameTypes> {
  id: string;
  seats: readonly [min: number, max: number];
  stats: Record<string, StatDefinition>;
  resources: readonly Resource[];
  /** The choices of each house rule, the default first. */
  houseRules: Record<string, readonly string[]>;
  /** World settings that replace a house rule in tournaments, with their own default first. */
  tournamentRules: Record<string, { replaces: string; choices: readonly string[] }>;
  bonusParts: readonly BonusPart[];
  /** Story time. */
  minutesPerRound: number;
  /** Such a game can be given a round limit, and the GM may name who attacks first. */
  isPlayedInRounds: boolean;
  /** Whether finding out an opponent's stats is part of the game, so that only a seat's owner may see them. */
  hidesStats: boolean;
  trains: GameTraining | null;
  rollOn: RollOn<T> | null;
  exactOdds: ExactOdds<T> | null;
  rulings: GameRulings<T> | null;
  study: GameStudy<T> | null;
  schemas: { [Kind in "position" | "move" | "event"]: v.GenericSchema<unknown, T[Kind]> };

  /** Whether a stored position is one for this many seats. What `BasePosition` holds is checked already. */
  fitsSeats(position: T["position"], seats: number): boolean;
  begin(config: GameConfig<T>, start: BasePosition): Rolling<Step<T>>;
  /** The types of move that a seat which is still in may make now, besides resigning. */
  legalMoves(config: GameConfig<T>, position: T["position"], seat: number): T["move"]["type"][];
  /** For a move of a legal type. Its bonus and its cost are checked apart. */
  whyIllegal(config: GameConfig<T>, position: T["position"], seat: number, move: T["move"]): Illegal | null;
  /** All that changes the roll that a move makes, with what each costs. */
  modifiers(config: GameConfig<T>, position: T["position"], seat: number, move: T["move"]): Modifier[];
  /** Plays a legal move, whose modifiers are paid for. */
  play(config: GameConfig<T>, position: T["position"], turn: Turn<T>): Rolling<Step<T>>;
  resign(config: GameConfig<T>, position: T["position"], seat: number): Rolling<Step<T>>;
  builtInMove(config: GameConfig<T>, position: T["position"], seat: number): T["move"];
  /** The position without what only the other seats may know. */
  playerView(position: T["position"], seen: readonly number[]): T["position"];
  /** Whether the other seats learn of an event only once the game is over. */
  isHeldBack(event: T["event"]): boolean;
  /** Whether a ten of this seat's is rolled again, and added. */
  explodes(config: GameConfig<T>, seat: number): boolean;
  /** Null in a game without Points. */
  score(position: T["position"], seat: number): Score | null;
  isRoll(event: T["event"]): boolean;
  /** Whether the chances here are worth a point on the graph. Those halfway through an exchange are not. */
  isWorthCharting(position: T["position"]): boolean;
}

export interface Turn<T extends GameTypes = GameTypes> {
  seat: number;
  move: T["move"];
  modifiers: Modifier[];
}

/** The chosen house rules, as a game with these choices sees them. */
export type RulesOf<Choices> = {
  -readonly [Name in keyof Choices]: Choices[Name] extends readonly (infer Choice)[] ? Choice : never;
};

export const MAX_STUDY = 100;

/** What one player knows of an opponent. */
export const Familiarity = v.object({
  /** Whether the player has finished a game against this opponent, or against anyone of the opponent's Clan. */
  ...eachKey(["met", "metClan"], v.boolean()),
  /** Rounds of study of this opponent today, before this game. */
  study: countUpTo(MAX_STUDY),
});
export type Familiarity = v.InferOutput<typeof Familiarity>;
