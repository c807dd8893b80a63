import { api } from "./api.ts";
import { announceInHooks } from "./table/announcements.ts";
import { MODULE_ID } from "./table/module.ts";
import { handle, refereeFor } from "./table/referee.ts";
import { joinElection } from "./table/relay/election.ts";
import { openOffice } from "./table/relay/relay.ts";
import { openWire } from "./table/relay/wire.ts";
import { registerSettings } from "./table/settings.ts";
import { takeOffice, watchDeletions } from "./table/upkeep.ts";
import { drawCardsInChat } from "./ui/cards/chat.ts";
import { watchDice } from "./ui/cards/dice-so-nice.ts";
import { addEntryPoints } from "./ui/entry-points.ts";
import { redraw, watchWorld } from "./ui/redraw.ts";
import { loadCardTemplates } from "./ui/templates.ts";
import { showTray } from "./ui/tray.ts";

Hooks.once("init", () => {
  game.modules.get(MODULE_ID).api = api;
  registerSettings(() => redraw("settings"));
  addEntryPoints();
  drawCardsInChat();
  void loadCardTemplates().then(() => redraw("templates"));
});

Hooks.once("ready", () => {
  watchDice();
  watchWorld();
  showTray();
  announceInHooks();
  watchDeletions();
  openWire();
  openOffice({ refereeFor, handle });
  void joinElection(takeOffice);
});
