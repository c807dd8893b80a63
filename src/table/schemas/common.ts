import * as v from "valibot";
import { RULE_CHOICES } from "../../engine/house-rules.ts";
import { GAMES, MAX_RATING, RATINGS, type Stats as StatsType } from "../../engine/stats.ts";
import { TARGETS } from "../../engine/training/hours.ts";
import { STATS } from "../../sheets/clean.ts";
import type { Customs as CustomsType } from "../settings.ts";
import { VERSION } from "../stored.ts";

export const Version = v.literal(VERSION);
export const Finite = v.pipe(v.number(), v.finite());
export const Whole = v.pipe(v.number(), v.integer());
export const Count = v.pipe(Whole, v.minValue(0));
export const Id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));
export const Text = v.pipe(v.string(), v.maxLength(2000));
/** Milliseconds since 1970, within what a Date can hold. */
export const Time = v.pipe(Count, v.maxValue(8.64e15));
export const SeatNumber = v.pipe(Count, v.maxValue(5));
export const Game = v.picklist(GAMES);
export const Target = v.picklist(TARGETS);
export const Stat = v.picklist(STATS);
export const Rating = v.pipe(Count, v.maxValue(MAX_RATING));

export function each<Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
): Record<NoInfer<Key>, Schema> {
  return Object.fromEntries(keys.map((key) => [key, schema])) as Record<Key, Schema>;
}

export const Stats: v.GenericSchema<Partial<StatsType>> = v.partial(
  v.object({ ...each(RATINGS, Rating), extra: v.boolean() }),
);

export const Bonus = v.partial(v.strictObject(each(["dice", "successes", "kept", "flat", "raises"], Whole)));

export const Award = v.object({ target: Target, tutored: Finite, untutored: Finite });

export const Tally = v.object(
  each(["wins", "losses", "draws", "embarrassments", "doubleBotches", "points", "against"], Whole),
);

export const Customs: v.GenericSchema<CustomsType> = v.object({
  rules: v.object({
    tiedDefence: v.picklist(RULE_CHOICES.tiedDefence),
    doubleBotch: v.picklist(RULE_CHOICES.doubleBotch),
    frogBanks: v.picklist(RULE_CHOICES.frogBanks),
    goTie: v.picklist(RULE_CHOICES.goTie),
  }),
  training: v.object({
    untutoredRate: Finite,
    hoursPerDot: Finite,
    hoursForNew: Finite,
    specialtyCap: Rating,
  }),
  spendVoid: v.boolean(),
});
