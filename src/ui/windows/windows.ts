// Everything that loads at the first click.

import { Refusal } from "../../core/refusal.ts";
import { loaded } from "../../foundry/loading.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allTournaments } from "../../referee/queries.ts";
import { isOver } from "../../tournament/schedule.ts";
import type { WindowFactories } from "../open.ts";
import { NewTournamentWindow } from "../tournament/new-tournament-window.ts";
import { TournamentWindow } from "../tournament/tournament-window.ts";
import type { BaseWindow } from "./base-window.ts";
import { GameWindow } from "./game-window.ts";
import { InterventionWindow } from "./intervention-window.ts";
import { MappingWindow } from "./mapping-window.ts";
import { RecordWindow } from "./record-window.ts";
import { RulesWindow } from "./rules-window.ts";
import { SetupWindow } from "./setup-window.ts";
import { StatsWindow } from "./stats-window.ts";
import { WelcomeWindow } from "./welcome-window.ts";

export const windowFactories: WindowFactories = {
  setup: (gameId) => new SetupWindow(gameId),
  game: (id) => new GameWindow(id),
  stage: async (id) => new (await loaded(import("../stage/stage-window.ts"))).StageWindow(id),
  intervention: (id) => new InterventionWindow(id),
  record: (uuid) => new RecordWindow(uuid),
  rules: (gameId) => new RulesWindow(gameId),
  mapping: () => new MappingWindow(),
  welcome: () => new WelcomeWindow(),
  stats: (...args) => new StatsWindow(...args),
  tournament: createTournamentWindow,
  selfTest: async () => new (await loaded(import("../self-test/self-test.ts"))).SelfTestWindow(),
};

/** With no id, the GM gets to set one up or resume one, and a player gets the latest. */
function createTournamentWindow(id?: string): BaseWindow {
  if (!id && game.user.isGM) return new NewTournamentWindow();
  const all = allTournaments(tabletop);
  const shown = id ?? (all.findLast((each) => !isOver(each)) ?? all.at(-1))?.id;
  if (!shown) throw new Refusal("no-tournaments");
  return new TournamentWindow(shown);
}
