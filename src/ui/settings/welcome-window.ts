// The window that greets a new user, and offers the macros.

import { installMacros } from "../../foundry/hotbar.ts";
import { save } from "../../foundry/saves.ts";
import { hasReader } from "../../sheets/read.ts";
import { readFlag } from "../../storage/flags.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { template } from "../kit/templates.ts";

export interface WelcomeView {
  isGM: boolean;
  offersMapping: boolean;
}

/** Offers the macros once to each user who could use them, and has none yet. */
export async function welcomeNewUser(): Promise<void> {
  const hasMacros = Object.values(game.user.hotbar).some((id) => {
    const macro = game.macros.get(id);
    return macro && readFlag(macro, "macro");
  });
  if (readFlag(game.user, "welcomed") || hasMacros || !game.user.can("MACRO_SCRIPT")) return;
  await openWindow.welcome();
  await save.welcomed();
}
export class WelcomeWindow extends BaseWindow<WelcomeView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("title", "fa-solid fa-chess-board", 380);
  protected override template = template<WelcomeView>("settings/welcome");

  constructor() {
    super("welcome");
  }

  protected override context(): WelcomeView {
    return { isGM: game.user.isGM, offersMapping: game.user.isGM && !hasReader(game.system.id) };
  }

  protected override actions(): Actions {
    return {
      macros: () => this.whileBusy(installMacros),
      tournament: () => openWindow.tournament(),
      mapping: () => openWindow.mapping(),
      rules: () => openWindow.rules(),
    };
  }
}
