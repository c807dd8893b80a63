import { installMacros } from "../../foundry/hotbar.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { template } from "../kit/templates.ts";

export interface WelcomeView {
  isGM: boolean;
}

/** The welcome card again, from the settings, where players can reach it too. */
export class WelcomeWindow extends BaseWindow<WelcomeView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("title", "fa-solid fa-chess-board", 380);
  protected override template = template<WelcomeView>("settings/welcome");

  constructor() {
    super("welcome");
  }

  protected override context(): WelcomeView {
    return { isGM: game.user.isGM };
  }

  protected override actions(): Actions {
    return {
      macros: () => this.whileBusy(installMacros),
      tournament: () => openWindow.tournament(),
      rules: () => openWindow.rules(),
    };
  }
}
