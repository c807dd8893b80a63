// Rokugan's Clans, in English, French and Spanish.

import { wordsOf } from "./words.ts";

/** Each Clan's English name comes first. */
const GREAT_CLANS = `crab crabe cangrejo, crane grue grulla, dragon, lion leon, mantis mante, imperial,
  phoenix phenix fenix, scorpion escorpion, spider araignee arana, unicorn licorne unicornio`;
export const MINOR_CLANS = `ronin, badger, bat, boar, centipede, dragonfly, falcon, fox, hare, monkey, oriole, ox,
  snake, sparrow, tortoise, wasp`;
const CLANS = `${GREAT_CLANS}, ${MINOR_CLANS}`.split(",").map(wordsOf);
const FILLER = wordsOf("clan of the du de del l la le el");

/** "The Crane Clan", "crane" and "Clan de la Grue" have one key. */
export function clanKey(clan: string): string {
  const key = wordsOf(clan)
    .filter((word) => !FILLER.includes(word))
    .join("");
  return CLANS.find((names) => names.includes(key))?.[0] ?? key;
}

export function isKnownClan(clan: string): boolean {
  const key = clanKey(clan);
  return CLANS.some((names) => names.includes(key));
}
