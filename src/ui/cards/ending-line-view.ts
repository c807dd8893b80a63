import { isVisibleHere } from "../../foundry/card-changes.ts";
import { headlineOf, stakesText, verdictOf } from "../../foundry/match-text.ts";
import { tableRulingText } from "../../foundry/table-text.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { t } from "../../foundry/text.ts";
import { findMatch } from "../../referee/queries.ts";
import { matchBeforeDice } from "../dice/rolling.ts";
import { renderTemplate } from "../templates.ts";

/** It is drawn from the game's card, so whoever posts one can make it say nothing else. */
export function endingLineHtml(card: string): string | null {
  const match = isVisibleHere(card) ? findMatch(tabletop, card) : null;
  if (!match) return null;
  return renderTemplate("ended", {
    game: match.game,
    title: headlineOf(match),
    verdict: matchBeforeDice(card) ? t("status.rolling") : tableRulingText(match) || verdictOf(match),
    stakes: stakesText(match),
  });
}
