// What a character of either edition can spend.

import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { keysOf } from "../../core/lists.ts";
import { isNamed } from "../../core/words.ts";
import type { ResourceId, Stat, Stats } from "../../games/index.ts";
import { isBlank, parseRating, parseStat, putStat } from "../parse.ts";
import type { ActorData, Reading } from "../types.ts";

const VIRTUES = ["compassion", "conviction", "temperance", "valor"] as const;

const TRAITS = {
  intelligence: "attributes",
  wits: "attributes",
  dexterity: "attributes",
  war: "abilities",
  lore: "abilities",
};
const EXCELLENCIES = ["first", "second", "third"];

/** Where each balance is, with the stat and the path of its maximum. An NPC may have a single pool of motes. */
function balancesOf({ system }: ActorData): [ResourceId, string, Stat, string][] {
  const personal = isObject(dig(system, "motes.personal")) ? "motes.personal" : "motes";
  // In the first version of exalted2e a Virtue has only `current`, which is its rating.
  const virtues = VIRTUES.filter((virtue) => !isBlank(dig(system, `virtues.${virtue}.value`)));
  return [
    ["personalMotes", `${personal}.value`, "personalMax", `${personal}.max`],
    ["peripheralMotes", "motes.peripheral.value", "peripheralMax", "motes.peripheral.max"],
    ["willpowerPoints", "willpower.value", "willpowerMax", "willpower.max"],
    ...virtues.map((virtue): [ResourceId, string, Stat, string] => [
      `${virtue}Channels`,
      `virtues.${virtue}.current`,
      virtue,
      `virtues.${virtue}.value`,
    ]),
  ];
}

export function exaltedSpendPaths(actor: ActorData): Partial<Record<ResourceId, string>> {
  return Object.fromEntries(balancesOf(actor).map(([resource, path]) => [resource, `system.${path}`]));
}

export function putPowers(reading: Reading, actor: ActorData): void {
  const { system } = actor;
  // A third edition NPC that is no Exalt says what it is elsewhere.
  const isMortal =
    textAt(system, "creaturetype") === "mortal" && ["", "other"].includes(textAt(system, "details.exalt"));
  const kind = isMortal
    ? "mortal"
    : textAt(system, "exaltType") || textAt(system, "details.exalt") || textAt(system, "npcType");
  if (kind) putStat(reading, "exalt", parseStat("exalt", kind) === "invalid" ? "other" : kind);
  putStat(reading, "essence", dig(system, "essence.value"));
  for (const [resource, path, maximum, maximumPath] of balancesOf(actor)) {
    putStat(reading, resource, dig(system, path));
    putStat(reading, maximum, dig(system, maximumPath));
  }
  const charms = listOf(actor.items).filter((item) => dig(item, "type") === "charm");
  for (const trait of keysOf(TRAITS)) {
    const ofTrait = charms.filter((charm) => isNamed(textAt(charm, "system.ability"), [trait]));
    const known = EXCELLENCIES.filter((each) =>
      ofTrait.some((charm) => dig(charm, "system.excellency") === each),
    );
    const isTicked = dig(system, `${TRAITS[trait]}.${trait}.excellency`) === true;
    if (known.length > 0 || isTicked) putStat(reading, `${trait}Excellency`, known.join("-") || "first");
  }
}

/** An NPC's Command pool is its nearest thing to a pool of War, so it is split between trait and Ability. */
export function suggestFromCommand({ system }: ActorData): Partial<Stats> | undefined {
  const pool = parseRating(dig(system, "pools.command.value"));
  if (typeof pool !== "number" || pool === 0) return undefined;
  const war = Math.min(5, Math.floor(pool / 2));
  return { intelligence: pool - war, wits: pool - war, dexterity: pool - war, war };
}

/** Whether someone knows an Excellency that adds dice or successes, and nothing says how many. */
export function lacksCap(powers: Partial<Stats>): boolean {
  const knowsOne = Object.entries(powers).some(
    ([stat, known]) => stat.endsWith("Excellency") && /first|second/.test(String(known)),
  );
  return knowsOne && (powers.exalt ?? "other") === "other" && powers.excellencyCap === undefined;
}
