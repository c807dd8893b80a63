// Windows open one another, so each goes through this file, which imports none of them.

import { reportErrors } from "../../foundry/errors.ts";
import type { GameId } from "../../games/index.ts";
import { type Placement, placement } from "./placement.ts";

/** What each window is opened with. */
interface WindowArguments {
  /** `first` is the UUID of whoever takes the first seat. */
  setup: [gameId: GameId, first?: string];
  downtime: [gameId: GameId];
  game: [id: string];
  stage: [id: string];
  intervention: [id: string];
  record: [actorUuid: string];
  rules: [gameId?: GameId];
  mapping: [];
  welcome: [];
  /** `sitDown` is what the stats were wanted for. */
  stats: [uuid: string, gameId: GameId, sitDown?: (sheet?: string) => Promise<void>, offersToken?: boolean];
  tournament: [id?: string];
  /** With a draft's id, its set-up. */
  newTournament: [id?: string];
  selfTest: [];
}
type WindowName = keyof WindowArguments;

interface Showable {
  show(where: Placement): Promise<void>;
}

export type WindowFactories = { [Name in WindowName]: (...args: WindowArguments[Name]) => Showable };

let factories: WindowFactories | undefined;

export function provideWindows(all: WindowFactories): void {
  factories = all;
}

function openerOf<Name extends WindowName>(name: Name): (...args: WindowArguments[Name]) => Promise<void> {
  return (...args) => reportErrors(() => factories?.[name](...args).show(placement()));
}

export const openWindow = {
  setup: openerOf("setup"),
  downtime: openerOf("downtime"),
  game: openerOf("game"),
  stage: openerOf("stage"),
  intervention: openerOf("intervention"),
  record: openerOf("record"),
  rules: openerOf("rules"),
  mapping: openerOf("mapping"),
  welcome: openerOf("welcome"),
  stats: openerOf("stats"),
  tournament: openerOf("tournament"),
  newTournament: openerOf("newTournament"),
  selfTest: openerOf("selfTest"),
};
