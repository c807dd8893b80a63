import { expect, test } from "@playwright/test";
import { odds } from "../../src/engine.ts";
import { builtIn, neverSpends, random, spendsAll, winRate, withVoid } from "./policies.ts";

/** Beyond sampling error: more than three standard errors over an even share. */
function beats(name, game, seats, rival, games, rules) {
  test(name, () => {
    test.setTimeout(0);
    const { rate, error } = winRate(game, seats, builtIn, rival, games, rules);
    console.log(
      `${name}: wins ${(100 * rate).toFixed(1)}% ± ${(100 * error).toFixed(1)} of decided games, of ${games} played`,
    );
    expect(rate - 3 * error).toBeGreaterThan(1 / seats);
  });
}

beats("Go, against random choices", "go", 2, random, 20_000);
beats(
  "Go, against itself spending no Void",
  "go",
  2,
  withVoid(() => false),
  20_000,
);
beats(
  "Go, against itself spending Void in the Endgame only",
  "go",
  2,
  withVoid((use) => use === "endgame"),
  20_000,
);
beats(
  "Go, against itself spending spare Void at every chance",
  "go",
  2,
  withVoid((use, left) => use === "endgame" || left > 1),
  20_000,
);
beats("Hunting Cat, against three who choose at random", "hunting-cat", 4, random, 40_000);

for (const exaltedEdition of ["second", "third"]) {
  const name = `Gateway in ${exaltedEdition} edition, with a budget`;
  beats(`${name}, against one who never spends`, "gateway", 2, neverSpends, 4000, { exaltedEdition });
  beats(`${name}, against one who spends all it can`, "gateway", 2, spendsAll, 20_000, { exaltedEdition });
}

test("odds() for two Solars with budgets", () => {
  const solar = {
    ...{ intelligence: 3, wits: 3, war: 3, gateway: 1, exalt: "solar", warExcellency: "first-second-third" },
    ...{ personalMotes: 13, peripheralMotes: 33, willpowerPoints: 7, valor: 4, valorChannels: 4 },
    ...{ moteBudget: 30, willpowerBudget: 3 },
  };
  const start = process.cpuUsage();
  const { win } = odds({ game: "gateway", players: [solar, solar] });
  const { user, system } = process.cpuUsage(start);
  console.log(`odds() for two Solars with budgets: ${((user + system) / 1e6).toFixed(2)} s of CPU`);
  expect(Math.abs(win[0] - win[1])).toBeLessThan(0.1);
});
