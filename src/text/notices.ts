import { nameOf } from "../referee/actors/characters.ts";
import { requireMatch } from "../referee/store/games.ts";
import { requireTournament } from "../referee/store/tournaments.ts";
import type { Tabletop } from "../referee/tabletop.ts";
import type { Notice } from "../storage/notice.ts";
import { findText, t } from "./localize.ts";
import { describeEnding } from "./match.ts";
import { paragraphs } from "./stored-html.ts";
import { roundSummary } from "./tournament.ts";

/** A notice's stored content, which is all that shows with the module off. */
export function describeNotice(tabletop: Tabletop, notice: Notice): string {
  if (notice.kind === "ended") return describeEnding(requireMatch(tabletop, notice.card));
  if (notice.kind !== "full") return roundSummary(requireTournament(tabletop, notice.tournament), notice);
  const actor = tabletop.findActor(notice.actor);
  const name = actor ? nameOf(tabletop, actor) : "";
  const lines = Object.keys(notice.ratings).map((target) =>
    t("notice.full", { name, target: findText("target", target) ?? target }),
  );
  return paragraphs(t("notice.fullTitle"), ...lines);
}
