import { api } from "./api.ts";
import { announceInHooks } from "./foundry/announcements.ts";
import { loaded } from "./foundry/loading.ts";
import { startRefereeing } from "./foundry/refereeing.ts";
import { registerSettings } from "./foundry/settings.ts";
import { MODULE_ID } from "./storage/flags.ts";
import { loadCardsOnDemand } from "./ui/cards/on-demand.ts";
import { addEntryPoints } from "./ui/entry-points.ts";
import { provideWindows } from "./ui/open.ts";
import { redraw, redrawOnWorldChanges } from "./ui/redraw.ts";
import { followStage } from "./ui/stage/show.ts";
Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
  registerSettings(() => redraw("settings"));
  provideWindows(async () => (await loaded(import("./ui/windows/windows.ts"))).windowFactories);
  addEntryPoints();
  loadCardsOnDemand();
});

Hooks.once("ready", () => {
  redrawOnWorldChanges();

  followStage();
  announceInHooks();
  startRefereeing();
});
