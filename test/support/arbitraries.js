import fc from "fast-check";
import { RULE_CHOICES } from "../../src/engine/house-rules.ts";
import { SEATS_OF } from "../../src/engine/setup.ts";
import { GAMES, RATINGS } from "../../src/engine/stats.ts";

const stats = fc.record({
  ...Object.fromEntries(RATINGS.map((stat) => [stat, fc.integer({ min: 0, max: 5 })])),
  extra: fc.boolean(),
});
const rules = fc.record(
  Object.fromEntries(
    Object.entries(RULE_CHOICES).map(([name, choices]) => [name, fc.constantFrom(...choices)]),
  ),
);

export const setups = fc.constantFrom(...GAMES).chain((game) => {
  const [minLength, maxLength] = SEATS_OF[game];
  return fc.record({ game: fc.constant(game), players: fc.array(stats, { minLength, maxLength }), rules });
});
