import { copyFileSync, mkdirSync } from "node:fs";
import { expect, test } from "../browser/support/fixtures.ts";
import { setTheme, TOURS } from "../browser/support/tours.ts";
import { firstEvening } from "./first-evening.ts";
import { party } from "./party.ts";
import { teahouse } from "./teahouse.ts";

/** Every picture goes to test-results/screenshots. These also go in the manual. */
const IN_MANUAL = [
  "gateway-light",
  "go-light",
  "spirit-frog-light",
  "stage-dark",
  "setup-dark",
  "record-dark",
  "tournament-standings-dark",
  "mapping-dark",
  "teahouse-dark",
  "party-dark",
  "evening-setup-dark",
  "evening-spending-light",
  "evening-point-light",
  "evening-result-light",
  "evening-entrants-dark",
  "evening-tables-dark",
  "evening-bracket-dark",
];

/** With GG_LANG set, the tours are in that language, and the manual is left alone. */
const lang = process.env.GG_LANG;
const ALL_TOURS = lang
  ? TOURS
  : {
      ...TOURS,
      evening: ["exalted2e", firstEvening, { powers: true, isFirstVisit: true }],
      teahouse: ["l5r4", teahouse],
      party: ["exalted2e", party],
    };

for (const [tour, [system, visit, options]] of Object.entries(ALL_TOURS)) {
  test(tour, async ({ open }) => {
    mkdirSync("docs/images", { recursive: true });
    await visit(open({ system, lang, ...options }), async (name, locator) => {
      for (const theme of ["dark", "light"]) {
        const path = `test-results/screenshots/${name}-${theme}.png`;
        await setTheme(locator.page(), theme);
        // A card that is drawn again in mid-shot loses its element.
        await expect(() =>
          locator.screenshot({ path, animations: "disabled", style: "#notifications { display: none }" }),
        ).toPass({ timeout: 20_000 });
        if (!lang && IN_MANUAL.includes(`${name}-${theme}`)) copyFileSync(path, `docs/images/${name}.png`);
      }
    });
  });
}
