// What a character of either edition can spend, and why they can't where the GM or their player may expect it.

import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { keysOf } from "../../core/lists.ts";
import { isNamed } from "../../core/words.ts";
import type { ResourceId, Stat, Stats } from "../../games/index.ts";
import { isBlank, parseRating, parseStat, parseWhole, putStat } from "../parse.ts";
import { systemSetting } from "../system-settings.ts";
import type { ActorData, Note, Reading } from "../types.ts";

const VIRTUES = ["compassion", "conviction", "temperance", "valor"] as const;

const TRAITS = {
  intelligence: "attributes",
  wits: "attributes",
  dexterity: "attributes",
  war: "abilities",
  lore: "abilities",
};
const EXCELLENCIES = ["first", "second", "third"];
/** In third edition, these get an Ability's Excellency without buying it. */
const ABILITY_EXALTS = ["solar", "abyssal", "infernal", "sidereal"];

type Balance = [resource: ResourceId, path: string, maximum: Stat, maximumPath: string];

/** Where each balance is. An NPC may have a single pool of motes. */
function balancesOf({ system }: ActorData): Balance[] {
  const personal = isObject(dig(system, "motes.personal")) ? "motes.personal" : "motes";
  // Under this third edition setting, one pool takes the place of both.
  const hasGlory = isObject(dig(system, "motes.glorymotecap")) && systemSetting("gloryOverwhelming") === true;
  const motes: Balance[] = hasGlory
    ? [["personalMotes", "motes.glorymotecap.value", "personalMax", "motes.glorymotecap.max"]]
    : [
        ["personalMotes", `${personal}.value`, "personalMax", `${personal}.max`],
        ["peripheralMotes", "motes.peripheral.value", "peripheralMax", "motes.peripheral.max"],
      ];
  // In the first version of exalted2e a Virtue has only `current`, which is its rating.
  const virtues = VIRTUES.filter((virtue) => !isBlank(dig(system, `virtues.${virtue}.value`)));
  return [
    ...motes,
    ["willpowerPoints", "willpower.value", "willpowerMax", "willpower.max"],
    ...virtues.map((virtue): Balance => [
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
  for (const trait of keysOf(TRAITS)) {
    const ofTrait = charmsOf(actor, trait);
    const known = EXCELLENCIES.filter((each) =>
      ofTrait.some((charm) => dig(charm, "system.excellency") === each),
    );
    const isTicked = dig(system, `${TRAITS[trait]}.${trait}.excellency`) === true;
    if (known.length > 0 || isTicked) putStat(reading, `${trait}Excellency`, known.join("-") || "first");
  }
}

function charmsOf({ items }: ActorData, trait: string): unknown[] {
  return listOf(items).filter(
    (item) => dig(item, "type") === "charm" && isNamed(textAt(item, "system.ability"), [trait]),
  );
}

/** Third edition's sheet seldom has its Excellency boxes ticked, so this follows its character builder's tests. */
export function putEarnedExcellencies(reading: Reading, actor: ActorData): void {
  for (const trait of keysOf(TRAITS))
    if (earnsExcellency(actor, trait, reading.stats.exalt)) reading.stats[`${trait}Excellency`] ??= "first";
}

function earnsExcellency(actor: ActorData, trait: keyof typeof TRAITS, exalt = ""): boolean {
  const holder = dig(actor.system, `${TRAITS[trait]}.${trait}`);
  const charms = charmsOf(actor, trait);
  const dots = parseWhole(dig(holder, "value")) ?? 0;
  const isFavoured = dig(holder, "favored") === true;
  const hasCharm = charms.length > 0;
  if (TRAITS[trait] === "abilities")
    return (
      charms.some((charm) => /excellency/i.test(textAt(charm, "system.keywords"))) ||
      (ABILITY_EXALTS.includes(exalt) && (hasCharm || (isFavoured && dots > 0)))
    );
  if (exalt === "lunar") return isFavoured ? dots >= 3 || hasCharm : dots >= 5 || charms.length >= 3;
  const isUpgraded = (parseWhole(dig(holder, "upgrade")) ?? 0) > 0;
  return exalt === "alchemical" && ((isFavoured && dots >= 3) || hasCharm || isUpgraded);
}

/** An NPC's Command pool is its nearest thing to a pool of War, so it is split between trait and Ability. */
export function suggestFromCommand({ system }: ActorData): Partial<Stats> | undefined {
  const pool = parseRating(dig(system, "pools.command.value"));
  if (typeof pool !== "number" || pool === 0) return undefined;
  const war = Math.min(5, Math.floor(pool / 2));
  return { intelligence: pool - war, wits: pool - war, dexterity: pool - war, war };
}

// Why a character can't use their powers as the GM or their player may expect.

function hasMotes({ personalMotes = 0, peripheralMotes = 0 }: Partial<Stats>): boolean {
  return personalMotes + peripheralMotes > 0;
}

/** The Excellencies known of every trait, in one text. A mortal's don't count. */
function knownExcellencies(powers: Partial<Stats>): string {
  return Object.entries(powers)
    .flatMap(([stat, known]) =>
      stat.endsWith("Excellency") && known !== "none" && powers.exalt !== "mortal" ? String(known) : [],
    )
    .join();
}

/** What a character lacks to buy dice: motes, an Excellency, or both. */
export function missingPowerNotes(powers: Partial<Stats>): Note[] {
  const isExalt = !["mortal", "other"].includes(powers.exalt ?? "other");
  const knowsOne = knownExcellencies(powers) !== "";
  const notes: Note[] = [];
  if ((isExalt || knowsOne) && !hasMotes(powers)) notes.push({ code: "no-motes" });
  if (isExalt && !knowsOne) notes.push({ code: "no-excellency" });
  return notes;
}

export function powerNotes(powers: Partial<Stats>): Note[] {
  const { exalt = "other", excellencyCap, moteBudget, willpowerBudget, willpowerPoints } = powers;
  const known = knownExcellencies(powers);
  const notes = missingPowerNotes(powers);
  const addsDice = /first|second/.test(known);
  const lacksCap = addsDice && exalt === "other" && excellencyCap === undefined;
  if (lacksCap) notes.push({ code: "no-cap" });
  const canBuy = known.includes("third") || (addsDice && !lacksCap && excellencyCap !== 0);
  if (moteBudget && !(canBuy && hasMotes(powers))) notes.push({ code: "idle-budget", stat: "moteBudget" });
  if (willpowerBudget && !willpowerPoints) notes.push({ code: "idle-budget", stat: "willpowerBudget" });
  return notes;
}
