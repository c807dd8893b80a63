import { Refusal } from "../core/refusal.ts";
import { tabletop } from "../foundry/tabletop.ts";
import { allTournaments, requireTournament } from "../referee/queries.ts";
import { isOver } from "../tournament/schedule.ts";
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
import { NewTournamentWindow } from "./tournament/create/new-tournament-window.ts";
import { TournamentWindow } from "./tournament/run/tournament-window.ts";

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
  newTournament: (id) => new NewTournamentWindow(id ? requireTournament(tabletop, id) : null),
  selfTest: () => new SelfTestWindow(),
};

/** With no id: the event under way, and failing that the GM's draft or a new one, or for a player the latest. */
function createTournamentWindow(id?: string): NewTournamentWindow | TournamentWindow {
  const all = allTournaments(tabletop);
  const announced = all.filter(({ isDraft }) => !isDraft);
  const underWay = announced.findLast((each) => !isOver(each));
  if (game.user.isGM) {
    const draft = all.findLast((each) => each.isDraft && each.id === (id ?? each.id));
    if (id ? draft?.entrants.length === 0 : !underWay) return new NewTournamentWindow(draft ?? null);
  }
  const shown = id ?? (underWay ?? announced.at(-1))?.id;
  if (!shown) throw new Refusal("no-tournaments");
  return new TournamentWindow(shown);
}
