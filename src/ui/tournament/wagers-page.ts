// Wagers on who will be the champion, in the backers' own words.

import { Refusal } from "../../core/refusal.ts";
import { MAX_LINE } from "../../storage/match.ts";
import { takesBackers } from "../../storage/tournament.ts";
import { t } from "../../text/localize.ts";
import { shortStandings } from "../../text/standings.ts";
import { wagerLines } from "../../text/tournament.ts";
import type { Actions } from "../kit/controls.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import type { TournamentEdits } from "./edits.ts";

export interface WagersPageView {
  lines: string[];
  /** While wagers are open. */
  offer: { entrants: OptionView[]; wager: string; max: number } | null;
}

export class WagersPage {
  private typed: { entrant?: string; wager?: string } = {};

  constructor(private edits: TournamentEdits) {}

  private get answers(): { entrant: string; wager: string } {
    const own = this.edits.tournament.backers.find(({ user }) => user === game.user.id);
    return { entrant: own?.entrant ?? "", wager: own?.wager ?? "", ...this.typed };
  }

  view(): WagersPageView {
    const { tournament } = this.edits;
    const { entrant, wager } = this.answers;
    const names = new Map(
      shortStandings(tournament).flatMap((row) =>
        row.entrant.withdrawn ? [] : [[row.id, row.entrant.name]],
      ),
    );
    const entrants = optionsOf(["", ...names.keys()], entrant, (id) => names.get(id) ?? t("study.choose"));
    return {
      lines: wagerLines(tournament),
      offer: takesBackers(tournament) ? { entrants, wager, max: MAX_LINE.wager } : null,
    };
  }

  field(name: string, value: string): void {
    if (name === "entrant" || name === "wager") this.typed[name] = value;
  }

  actions(): Actions {
    return {
      back: () => {
        if (!this.answers.entrant) throw new Refusal("pick-champion");
        return this.edits.request({ type: "back-champion", ...this.answers });
      },
    };
  }
}
