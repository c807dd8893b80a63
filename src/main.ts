// Where Foundry enters the module.

import { api } from "./api.ts";
import { announceInHooks } from "./foundry/announcements.ts";
import { reportErrors } from "./foundry/errors.ts";
import { startRefereeing } from "./foundry/refereeing.ts";
import { playChampionSound } from "./foundry/scene/effects.ts";
import { followTables } from "./foundry/scene/tables.ts";
import { registerSettings } from "./foundry/settings.ts";
import { settingsRegistry } from "./foundry/tabletop.ts";
import { provideSystemSettings } from "./sheets/system-settings.ts";
import { MODULE_ID } from "./storage/flags.ts";
import { drawCardsInChat } from "./ui/chat/messages.ts";
import { showTray } from "./ui/chat/tray.ts";
import { addEntryPoints } from "./ui/entry-points.ts";
import { followDice } from "./ui/card/rolling.ts";
import { followStage } from "./ui/card/showing.ts";
import { provideWindows } from "./ui/kit/open.ts";
import { onRedraw, redraw, redrawOnWorldChanges } from "./ui/kit/redraw.ts";
import { welcomeNewUser } from "./ui/settings/welcome-window.ts";
import { WINDOWS } from "./ui/windows.ts";

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
  registerSettings(() => redraw("settings"));
  provideSystemSettings((key) => settingsRegistry().get(game.system.id, key));
  provideWindows(WINDOWS);
  addEntryPoints();
  drawCardsInChat();
});

Hooks.once("ready", () => {
  redrawOnWorldChanges();
  followDice();
  showTray();
  followStage();
  followTables();
  playChampionSound();
  announceInHooks();
  const onSettingChange = startRefereeing();
  onRedraw((topic) => topic === "settings" && onSettingChange());
  void reportErrors(welcomeNewUser);
});
