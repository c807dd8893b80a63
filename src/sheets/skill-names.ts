// The names under which sheets have our skills and specialties.

import { dig, listOf } from "../core/data.ts";
import type { Words } from "./types.ts";

export const WORD_KEYS = ["gateway", "doctrine", "go"] as const satisfies (keyof Words)[];

/** The English names, followed by the GM's. */
export function allWords(extra?: Partial<Words>): Words {
  const more = (key: keyof Words): string[] =>
    listOf(dig(extra, key)).filter((word) => typeof word === "string");
  return {
    gateway: ["Gateway", ...more("gateway")],
    doctrine: ["Immaculate Doctrine", ...more("doctrine")],
    go: ["Go", ...more("go")],
  };
}

/** The Games skill of Legend of the Five Rings, in the languages that it is played in. */
export const GAMES_WORDS: readonly string[] =
  "games game jeux jeu juegos juego spiele spiel jogos jogo giochi gry игры".split(" ");
