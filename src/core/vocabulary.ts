// The words that a pasted list and a sheet may use, in each language that we read. All are understood in any world.

import { fromKeys, keysOf } from "./lists.ts";
import { wordsOf } from "./words.ts";

/** Each value but `clans` is a pattern. A Clan's name has no accents, and stands under its English one. */
const ENGLISH = {
  novice: "novice",
  competent: "competent",
  expert: "expert",
  master: "master",
  level: "skill level|level|skill|preset|strength",
  schoolRank: "school of go rank|school of go|school ?rank|school",
  /** Alone, it may be a rank in any school. */
  rank: "rank",
  startScore: "(?:start|starting|mcmahon) ?score|starting|start|mcmahon",
  /** Alone, it may be a result. */
  score: "score|mms|points?|pts",
  group:
    "entrants|players|characters|n?pcs|participants|guests|hosts|others|cast|list of|list$|roster|delegation|" +
    "(?:winter|summer|spring|autumn) court|^house|^(?:the )?\\S+ family$|tournament|championship|" +
    "(?:round|table|group|session) \\d+",
  character: "characters?|n?pcs?",
  name: "(?:full |first ?|last ?|given ?|family ?)?names?|surname|family",
  player: "players?|entrants?|participants?|guests?",
  clans: {} as Record<string, string>,
};

const LANGUAGES: (typeof ENGLISH)[] = [
  ENGLISH,
  {
    novice: "novice|debutante?",
    competent: "competente?",
    expert: "experte?",
    master: "maitre(?:sse)?",
    level: "niveau",
    schoolRank: "rang d['’ ][ée]cole",
    rank: "rang",
    startScore: "score de d[ée]part",
    score: "score|points?",
    group:
      "joueu(?:rs|ses)|personnages|pn?js?|participantes?|invit[ée]e?s|h[ôo]tes|autres|liste|d[ée]l[ée]gation|" +
      "cour d['’](?:hiver|automne)|^maison|^famille|tournoi|championnat|(?:ronde|groupe|s[ée]ance) \\d+",
    character: "personnages?|pn?js?",
    name: "nom|prenom|nom de famille",
    player: "joueu(?:rs?|ses?)|participante?s?|invitee?s?",
    clans: {
      crab: "crabe",
      crane: "grue",
      mantis: "mante",
      phoenix: "phenix",
      spider: "araignee",
      unicorn: "licorne",
      badger: "blaireau",
      bat: "chauvesouris",
      boar: "sanglier",
      centipede: "millepattes",
      dragonfly: "libellule",
      falcon: "faucon",
      fox: "renard",
      hare: "lievre",
      monkey: "singe",
      oriole: "loriot",
      ox: "boeuf",
      snake: "serpent",
      sparrow: "moineau",
      tortoise: "tortue",
      wasp: "guepe",
    },
  },
  {
    novice: "novat[oa]|principiante",
    competent: "competente",
    expert: "expert[oa]",
    master: "maestr[oa]",
    level: "nivel",
    schoolRank: "rango de escuela",
    rank: "rango",
    startScore: "puntuaci[óo]n inicial",
    score: "puntos?|puntuaci[óo]n",
    group:
      "jugador[ae]s|personajes|pn?js?|participantes|invitad[oa]s|anfitriones|otros|lista|delegaci[óo]n|" +
      "corte de (?:invierno|verano)|^casa|^familia|torneo|campeonato|(?:ronda|mesa|grupo|sesi[óo]n) \\d+",
    character: "personajes?|pn?js?",
    name: "nombre|apellidos?",
    player: "jugador(?:a|es)?|participantes?|invitad[oa]s?",
    clans: {
      crab: "cangrejo",
      crane: "grulla",
      lion: "leon",
      phoenix: "fenix",
      scorpion: "escorpion",
      spider: "arana",
      unicorn: "unicornio",
      badger: "tejon",
      bat: "murcielago",
      boar: "jabali",
      centipede: "ciempies",
      dragonfly: "libelula",
      falcon: "halcon",
      fox: "zorro",
      hare: "liebre",
      monkey: "mono",
      oriole: "oropendola",
      ox: "buey",
      snake: "serpiente",
      sparrow: "gorrion",
      tortoise: "tortuga",
      wasp: "avispa",
    },
  },
];

/** Each meaning's words in every language, as the alternatives of one pattern. */
export const WORDS = fromKeys(
  keysOf(ENGLISH).filter((meaning) => meaning !== "clans"),
  (meaning) => LANGUAGES.map((language) => language[meaning]).join("|"),
);

const GREAT_CLANS = wordsOf("crab crane dragon lion mantis imperial phoenix scorpion spider unicorn");
const MINOR_CLANS = wordsOf(
  "ronin badger bat boar centipede dragonfly falcon fox hare monkey oriole ox snake sparrow tortoise wasp",
);
const FILLER = wordsOf("clan of the du de des del l la le el");
const CLAN_NAMES = LANGUAGES.flatMap(({ clans }) => Object.entries(clans));

/** "The Crane Clan", "crane" and "Clan de la Grue" have one key. */
export function clanKey(clan: string): string {
  const key = wordsOf(clan.replace(/œ/gi, "oe"))
    .filter((word) => !FILLER.includes(word))
    .join("");
  return CLAN_NAMES.find(([, name]) => name === key)?.[0] ?? key;
}

export function isMinorClan(clan: string): boolean {
  return MINOR_CLANS.includes(clanKey(clan));
}

export function isKnownClan(clan: string): boolean {
  return GREAT_CLANS.includes(clanKey(clan)) || isMinorClan(clan);
}
