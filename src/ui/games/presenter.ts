// How one game is shown. Cards and windows reach a game's own folder only through its presenter.

import type { GameEvent } from "../../core/events.ts";
import type { GameConfig, GameTypes } from "../../core/game.ts";
import type { Match } from "../../storage/match.ts";
import type { GameHighlight } from "../../text/write-up/highlights.ts";
import type { FieldTexts } from "../kit/fields.ts";
import type { PromptInput, Question, RollView } from "./prompt.ts";

/** A game as one user may see it. */
export interface GameView<T extends GameTypes = GameTypes> {
  match: Match;
  config: GameConfig<T>;
  /** Without the secrets of the seats that aren't `seen`. */
  position: T["position"];
  seen: number[];
}

export interface Narration {
  text: string;
  roll?: RollView;
  /** What a card says in place of `text`, for a roll that isn't its last. */
  brief?: string;
  /** Whether the seats already show what it tells, so that a card can leave it out. */
  isShownBySeats?: boolean;
}

/** A game's own part of a seat's row. */
export interface SeatDetails {
  role?: string;
  notes?: string[];
  points?: { count: number; label: string };
  pips?: { filled: boolean[]; label: string };
  wounds?: { levels: boolean[]; label: string };
}

export interface PoolView {
  label: string;
  value: string;
}

/** Makes the move that a button stands for. As a method, it lets one game's presenter stand for any game's. */
interface MoveMaker<T extends GameTypes> {
  make(view: GameView<T>, input: PromptInput, value?: string): T["move"];
}

export interface GamePresenter<T extends GameTypes = GameTypes, Action extends string = string> {
  /** The fields of a prompt that stay as they are from one roll to the next. */
  keptFields: readonly string[];
  /** What the game has stored of those fields, which outlasts a reload. */
  savedFields(view: GameView<T>, seat: number): FieldTexts;
  /** How many of the last rolls decided a finished game. */
  decidingRolls(position: T["position"]): number;

  /** How many of the last lines a card has room for while it asks something. */
  linesBesideQuestion: number;
  /** Where the game has got to, for the head of its card. */
  progress(view: GameView<T>): string;
  seatDetails(view: GameView<T>, seat: number): SeatDetails;
  /** Why a finished game ended as it did. Empty where its verdict says enough. */
  reason(view: GameView<T>): string;
  /** What a write-up may tell of a finished game. The events have no secrets, and include the GM's interventions. */
  highlights(view: GameView<T>, events: GameEvent[]): GameHighlight[];
  /** The board at the size of the stage. A game that hasn't begun has no view, and is drawn as it is set out. */
  board(match: Match, view: GameView<T> | null): string;
  question(view: GameView<T>, input: PromptInput): Question<Action>;
  /** By the action of each button of its questions. `roll` and `rollOn` use up the prompt's fields. */
  moves: Record<Action, MoveMaker<T>["make"]>;
  /** The event has lost its secret if this user may not see it. */
  narrate(match: Match, event: T["event"]): Narration;
  /** The heading in the log that an event opens, if any. */
  heading(event: T["event"]): string | null;
  /** The word that floats over the token of an event's seat, if any. */
  floatingText(event: T["event"]): string | null;
  /** The faces that a roll showed. None if they are secret. */
  faces(event: T["event"]): number[];
  /** What the first seat's stats give it to roll, for the set-up dialog. */
  pools(config: GameConfig<T>): PoolView[];
  /** What these players could spend, which the odds leave out. Empty if there is nothing. */
  oddsOmit(config: GameConfig<T>): string;
  lengthText(rounds: number, time: string): string;
  turningPointText(data: { name: string; round: number; from: string; to: string }): string;
}
