// The windows are most of the code, and most evenings need none, so they load at the first click.

import { reportErrors } from "../foundry/refusals.ts";
import type { GameId } from "../games/index.ts";
import { type Placement, placement } from "./detached.ts";

/** What each window is opened with. */
interface WindowArguments {
  setup: [gameId: GameId];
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
  selfTest: [];
}
type WindowName = keyof WindowArguments;

interface Showable {
  show(where: Placement): Promise<void>;
}

export type WindowFactories = {
  [Name in WindowName]: (...args: WindowArguments[Name]) => Showable | Promise<Showable>;
};

let loadFactories: (() => Promise<WindowFactories>) | undefined;

/** Windows open each other through this file, so it is told where they are instead of importing them. */
export function provideWindows(load: () => Promise<WindowFactories>): void {
  loadFactories = load;
}

function openerOf<Name extends WindowName>(name: Name): (...args: WindowArguments[Name]) => Promise<void> {
  return (...args) => {
    const where = placement();
    return reportErrors(async () => {
      const factories = await loadFactories?.();
      await (await factories?.[name](...args))?.show(where);
    });
  };
}

export const openWindow = {
  setup: openerOf("setup"),
  game: openerOf("game"),
  stage: openerOf("stage"),
  intervention: openerOf("intervention"),
  record: openerOf("record"),
  rules: openerOf("rules"),
  mapping: openerOf("mapping"),
  welcome: openerOf("welcome"),
  stats: openerOf("stats"),
  tournament: openerOf("tournament"),
  selfTest: openerOf("selfTest"),
};
