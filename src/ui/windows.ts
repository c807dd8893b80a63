// Makes each window that kit/open.ts can open.

import { InterventionWindow } from "./card/intervention-window.ts";
import { GameWindow, StageWindow } from "./card/windows.ts";
import { StatsWindow } from "./forms/stats-window.ts";
import type { WindowFactories } from "./kit/open.ts";
import { RecordWindow } from "./record/record-window.ts";
import { MappingWindow } from "./settings/mapping-window.ts";
import { RulesWindow } from "./settings/rules-window.ts";
import { SelfTestWindow } from "./settings/self-test-window.ts";
import { WelcomeWindow } from "./settings/welcome-window.ts";
import { DowntimeWindow } from "./setup/downtime-window.ts";
import { SetupWindow } from "./setup/setup-window.ts";
import { createTournamentWindow } from "./tournament/window.ts";

export const WINDOWS: WindowFactories = {
  setup: (...args) => new SetupWindow(...args),
  downtime: (gameId) => new DowntimeWindow(gameId),
  game: (id) => new GameWindow(id),
  stage: (id) => new StageWindow(id),
  intervention: (id) => new InterventionWindow(id),
  record: (uuid) => new RecordWindow(uuid),
  rules: (gameId) => new RulesWindow(gameId),
  mapping: () => new MappingWindow(),
  welcome: () => new WelcomeWindow(),
  stats: (...args) => new StatsWindow(...args),
  tournament: createTournamentWindow,
  selfTest: () => new SelfTestWindow(),
};
