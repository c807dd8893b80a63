import fc from "fast-check";
import { kindOfStat } from "../../src/core/stats.ts";
import { ALL_STATS, allHouseRules, definitionOf, isPower } from "../../src/games/catalogue.ts";
import { allGames } from "../../src/games/index.ts";

function valueOf(stat) {
  const definition = definitionOf(stat);
  const { choices, min = 0, max = 5 } = definition;
  return {
    flag: () => fc.boolean(),
    choice: () => fc.constantFrom(...choices),
    text: () => fc.constantFrom("Crane", "Lion", "<b>"),
    // Pools of motes are the only numbers that need to be large.
    number: () => fc.integer({ min: Math.max(min, -2), max: max > 100 ? 30 : 5 }),
  }[kindOfStat(definition)]();
}

const valuesOf = (stats) => Object.fromEntries(stats.map((stat) => [stat, valueOf(stat)]));
const plainStats = ALL_STATS.filter((stat) => !isPower(stat));
const anyBut = (isOptional) =>
  fc.record(valuesOf(ALL_STATS), { requiredKeys: ALL_STATS.filter((stat) => !isOptional(stat)) });

/** With no powers, with any of them, or with all but the GM's. */
const stats = fc.oneof(
  fc.record(valuesOf(plainStats)),
  anyBut(isPower),
  anyBut((stat) => definitionOf(stat).isGMs),
);
const rules = fc.record(
  Object.fromEntries(
    Object.entries(allHouseRules()).map(([name, choices]) => [name, fc.constantFrom(...choices)]),
  ),
);

export const setups = fc
  .constantFrom(...allGames())
  .chain(({ id, seats: [minLength, maxLength] }) =>
    fc.record({ game: fc.constant(id), players: fc.array(stats, { minLength, maxLength }), rules }),
  );

const upTo = (max) => fc.integer({ min: 0, max });
const excellency = fc.record({ dice: upTo(5), successes: upTo(2) }, { requiredKeys: [] });

/** Moves of the games from Exalted that spend, whether or not the player can. */
export const spendingMoves = fc.oneof(
  fc.record(
    {
      type: fc.constant("roll"),
      target: upTo(2),
      stunt: fc.constantFrom(1, 2, 3),
      line: fc.constant("A feint"),
      willpower: fc.constantFrom("success", "valor", "temperance"),
      excellency,
      peripheralFirst: fc.boolean(),
      doubles: fc.constantFrom(7, 8, 9),
      plan: fc.record({ attack: excellency, defence: excellency, moteLimit: upTo(20) }),
    },
    { requiredKeys: ["type"] },
  ),
  fc.constantFrom({ type: "reroll" }, { type: "reroll", peripheralFirst: true }, { type: "keep" }),
);
