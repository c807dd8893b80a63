// Tours of every card and window. Each calls `stop(name, locator)` wherever there is something to
// see, so the screenshots and the checks of tours.spec.ts visit the same places.

import { expect } from "@playwright/test";
import { gateway, go, variants } from "./tours/cards.ts";
import { exalts } from "./tours/exalts.ts";
import { school } from "./tours/school.ts";
import { settings } from "./tours/settings.ts";
import { stage } from "./tours/stage.ts";
import { tournament } from "./tours/tournament.ts";

/** A card or a window may be drawn a moment after its frame. */
function whenDrawn(visit) {
  return (table, stop) =>
    visit(table, async (name, locator) => {
      await expect.poll(() => locator.evaluate((element) => element.matches(".gg, :has(.gg)"))).toBe(true);
      await stop(name, locator);
    });
}

export const TOURS = {
  gateway: ["exalted2e", whenDrawn(gateway)],
  variants: ["exalted2e", whenDrawn(variants)],
  stage: ["exalted2e", whenDrawn(stage)],
  exalts: ["exalted2e", whenDrawn(exalts)],
  go: ["l5r4", whenDrawn(go)],
  school: ["l5r4", whenDrawn(school)],
  tournament: ["l5r4", whenDrawn(tournament)],
  settings: ["dnd5e", whenDrawn(settings)],
};

export function setTheme(page, theme) {
  return page.evaluate((name) => {
    for (const themed of document.querySelectorAll(".theme-light, .theme-dark")) {
      themed.classList.remove("theme-light", "theme-dark");
      themed.classList.add(`theme-${name}`);
    }
  }, theme);
}
