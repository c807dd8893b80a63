import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntrants } from "../../src/engine.ts";
import { parseEntrantList } from "../../src/tournament/entrant-list.ts";

const read = (text, options) =>
  parseEntrantList(text, options).flatMap(({ entrant, problem }) => entrant ?? problem ?? []);

const FIELD = [
  { name: "Doji Aki", level: "expert", clan: "Crane", school: 2, startScore: 1.5 },
  { name: "Ōta Jun-ichi", level: "novice", startScore: -1 },
  { name: "Old Master Bo" },
];

test.each([
  ["commas", "Doji Aki, expert, Crane, rank 2, 1.5\nŌta Jun-ichi, novice, -1\nOld Master Bo"],
  ["bare commas", "Doji Aki,expert,Crane,2,1.5\nŌta Jun-ichi,novice,,,-1\nOld Master Bo,,,,"],
  [
    "semicolons",
    "1. Doji Aki; EXPERT; crane; 2; 1,5\r\n\r\n2) Ōta Jun-ichi; Novice; −1\r\n3. Old Master Bo\r\n",
  ],
  [
    "dashes",
    "- Doji Aki - expert – Crane Clan — School rank 2 - +1½\n* Ōta Jun-ichi-novice - -1\n• Old Master Bo",
  ],
  [
    "brackets",
    "Entrants:\n#1 Doji Aki (expert) [Crane] (2nd rank, score 1.5)\nb) Ōta Jun-ichi: novice (-1)\n\n  Old Master Bo  ",
  ],
  [
    "any order",
    "Doji Aki, 1.5 points, school 2, the Crane, level: expert\nŌta Jun-ichi, start -1, novice\nOld\u00a0Master Bo",
  ],
  [
    "a spreadsheet",
    '\ufeffWinter Court\nNo.\tStarting score\tName\tClan\tLevel\tSchool Rank\tNotes\n1\t1,5\tDoji Aki\tCRANE\texpert\t2\t"a\nb"\n2\t-1\tŌta Jun-ichi\t\tnovice\t-\t\n3\t\tOld Master Bo\t\t\t\t',
  ],
  [
    "a CSV file",
    '"name","level","clan","school_rank","score"\n"Doji Aki","expert","Crane",2.0,"1,5"\n**Ōta Jun-ichi**,novice,,,-1.00\nOld Master Bo\nTotal,,,2,0.5',
  ],
  [
    "a Markdown table",
    "| Name | Level | Clan | Rank | Score |\n|---|---|---|---|---|\n| Doji Aki | expert | Crane | 2 | 1.5 |\n| Ōta Jun-ichi | novice | | | -1 |\n| Old Master Bo | | | | |",
  ],
])("a list typed with %s gives the same field", (_, text) => {
  expect(read(text)).toEqual(FIELD);
});

test.each([
  ["descriptions", "Yasuki Ume: sells tea, mostly.\nMoto Gan — master of horse; age 40"],
  ["offices", "Yasuki Ume, Envoy to the Lion Clan\nMoto Gan, Clan Champion"],
  ["talk of other Clans", "Yasuki Ume - cheats the Crane, Lion, and Mantis\nMoto Gan, no clan"],
  ["other schools", "Yasuki Ume (Rank 2, Yasuki Courtier)\nMoto Gan - Moto Bushi - Rank 4"],
  ["ages and ratings", "Yasuki Ume, 34\nMoto Gan (2150)"],
  ["bold before prose", "* **Yasuki Ume** sells tea.\n* **Moto Gan:** rides."],
  ["wiki links", "== Cast ==\n* [[People/Ume|Yasuki Ume]] sells tea\n* '''[[Moto Gan#Youth]]'''[2]"],
  ["Markdown links", "1. [Yasuki Ume](https://example.org/Ume_(merchant)), trader\n2. __Moto Gan__ 🐎"],
  ["notes under names", "- Yasuki Ume\n  - Sells tea\n  - Owes a favour\n- Moto Gan\n\t- Rides"],
  ["groups over names", "- Hosts\n  - Yasuki Ume\n- Guests\n  - Moto Gan"],
  ["a title", "The Plum Blossom Cup\n\nYasuki Ume\nMoto Gan"],
  ["an underlined title", "Plum Blossom\n=====\nYasuki Ume\nMoto Gan"],
  ["a bold title", "**Plum Blossom**\n- [x] Yasuki Ume\n- [ ] Moto Gan\n- ~~Ide Sora~~"],
  ["places", "1st Yasuki Ume\n2nd place: Moto Gan"],
  ["shared places", "1–2) Yasuki Ume\n=2. Moto Gan"],
  ["Go grades", "Yasuki Ume 3k\nMoto Gan (2 dan)"],
  [
    "a wall list",
    "; EV[Spring Open]\nPl Name        Rk Co  MMS\n 1 Yasuki Ume  2d FR  21 2+\n 2 Moto Gan    5k DE  17 1-",
  ],
  ["an aligned table", "Pl  Name        Rank  Pts\n1   Yasuki Ume  2d    3\n2   Moto Gan    5k    2"],
  ["results", "Rank,Player,Points\n1,Yasuki Ume,3\n2,Moto Gan,2"],
  ["places after the name", "Name\tRank\nYasuki Ume\t1\nMoto Gan\t2"],
  ["a School column", "Name;School;Rank\nYasuki Ume;Yasuki Courtier;3\nMoto Gan;Moto Bushi;1"],
  [
    "a sign-up sheet",
    'Timestamp,Your name,Character name,Notes\n3/4 10:02,Sam,Yasuki Ume,"late,\nsorry"\n3/4 11:15,Kit,Moto Gan,',
  ],
  ["players and characters", "Player | Character\n--- | ---\nSam | Yasuki Ume\nKit | [[Gan|Moto Gan]]"],
  ["a family after the name", "Name\tFamily\nUme\tYasuki\nMoto Gan\tMoto"],
  ["French columns", "Nom;Prénom;Niveau;Club\nYasuki;Ume;3k;75Op\nMoto;Gan;1d;38Gr"],
  [
    "unknown columns",
    "| # | Samurai | Mood |\n|---|---|---|\n| 1 | Yasuki Ume | calm |\n| 2 | Moto Gan | sour |",
  ],
  [
    "two tables",
    "## Day one\n| Name | Role |\n|-|-|\n| Yasuki Ume | NPC |\n\n## Day two\n| Seat | Name |\n|-|-|\n| east | Moto Gan |",
  ],
  [
    "Houses and delegations",
    "Winter Court at the coast\nHouse Cynis\nYasuki Ume\nThe Moto delegation\nMoto Gan",
  ],
  ["bold headings", "**Day one**\nYasuki Ume\n**Day two**\nMoto Gan"],
  ["links into folders", "1.-2. [[People/Yasuki Ume]]\n1.-2. [[People/Moto Gan]]"],
  ["roles", "Yasuki Ume, NPC\nMoto Gan, player"],
  ["a lone header", "Name\nYasuki Ume\nMoto Gan"],
])("a list with %s gives the names alone", (_, text) => {
  expect(read(text)).toEqual([{ name: "Yasuki Ume" }, { name: "Moto Gan" }]);
});

test("a description is kept for the preview, and the details beside it count", () => {
  expect(parseEntrantList("\nAki (Crane) - a poet, expert. Owes money")).toMatchObject([
    { number: 2, entrant: { name: "Aki", clan: "Crane", level: "expert" }, leftOut: "a poet, Owes money" },
  ]);
});

test("a Clan's heading holds until the next heading", () => {
  expect(read("## Crab\nUme\nBo, Lion\n**Fox Clan**\nSparrow\nOthers:\nGan")).toEqual([
    { name: "Ume", clan: "Crab" },
    { name: "Bo", clan: "Lion" },
    { name: "Sparrow", clan: "Fox" },
    { name: "Gan" },
  ]);
});

test("French and Spanish are understood in any language", () => {
  expect(read("Aki, maître, Grue, 1,5\nBo (experto) - Clan del Cangrejo")).toEqual([
    { name: "Aki", level: "master", clan: "Crane", startScore: 1.5 },
    { name: "Bo", level: "expert", clan: "Crab" },
  ]);
  expect(read("Aki, rang d’École 2, score de départ 1,5\nBo, Grulla, rango 3, puntos 2")).toEqual([
    { name: "Aki", school: 2, startScore: 1.5 },
    { name: "Bo", clan: "Crane", school: 3, startScore: 2 },
  ]);
});

test("a link gives its actor only where it is the name", () => {
  expect(
    read("@UUID[Actor.a1]{Maro, the Elder}, expert\nBo, son of @UUID[Actor.a1]{Maro}\n@UUID[Actor.b2]"),
  ).toEqual([
    { name: "Maro, the Elder", uuid: "Actor.a1", level: "expert" },
    { name: "Bo" },
    { name: "Actor.b2", uuid: "Actor.b2" },
  ]);
});

test.each([
  ["Aki, rank 7", "bad-school", "rank 7"],
  ["Name;Starting score\nAki;(1)", "bad-startScore", "(1)"],
  ["Aki, 1.25", "bad-startScore", "1.25"],
  ["Name\tLevel\n\texpert", "no-name", ""],
  ["Crane: Aki, Ren", "no-name", "Crane"],
  ["They all arrive at dusk.", "no-name", "They all arrive at dusk."],
])("%j is unclear, and the cause is named", (text, code, cause) => {
  expect(read(text)).toEqual([{ code, text: cause }]);
});

test("a lone number is what the game calls for, and unclear lines are counted from 1", () => {
  const text = "Aki, 2\n\nBo, score 1.25";
  expect(readEntrants(text, { game: "go" })).toEqual({
    entrants: [{ name: "Aki", school: 2 }],
    unclear: [3],
  });
  expect(readEntrants(text, { game: "gateway" }).entrants).toEqual([{ name: "Aki", startScore: 2 }]);
});

test("a Clan may be the GM's own, and a second level is left out", () => {
  expect(read("Aki, master, Firefly clan, novice")).toEqual([
    { name: "Aki", level: "master", clan: "Firefly" },
  ]);
});

test("an actor's name, or one in quotes, is taken whole", () => {
  const isKnownName = (name) => ["Cadet", "Cadet (2)", "47 Ronin"].includes(name.trim());
  expect(
    read('Cadet (2), expert\nCadet (master)\n47 Ronin\n"Maro, the Elder", novice\nCadet - rank 1', {
      isKnownName,
    }),
  ).toEqual([
    { name: "Cadet (2)", level: "expert" },
    { name: "Cadet", level: "master" },
    { name: "47 Ronin" },
    { name: "Maro, the Elder", level: "novice" },
    { name: "Cadet", school: 1 },
  ]);
});

test("any text gives entrants with names or problems, and too much is refused", () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab1 ,;\t\n"()-:½|', "rank", "Name", "expert") });
  const property = fc.property(text, (pasted) =>
    read(pasted).every(({ name, code }) => code ?? /\p{L}/u.test(name)),
  );
  fc.assert(property, { numRuns: 500, seed: 17 });
  expect(() => parseEntrantList("a\n".repeat(30_000))).toThrow(/too-long/);
});

test("each language's headings, ranks, Clans and columns are known", () => {
  expect(
    read("PNJ\nUme, marchande, rang 3\n\nInvitados\nGan, Avispa\nExpertes :\nRei, Clan du Lièvre"),
  ).toEqual([{ name: "Ume" }, { name: "Gan", clan: "Wasp" }, { name: "Rei", clan: "Hare", level: "expert" }]);
  expect(read("LastName,FirstName,Rango de escuela\nMoto,Gan,4")).toEqual([{ name: "Moto Gan", school: 4 }]);
});

test("a line that could be a name or a heading is marked, and ends the group above it", () => {
  expect(parseEntrantList("Lion\nUme\n\nFox\nGan")).toEqual([
    expect.not.objectContaining({ doubt: "Lion" }),
    expect.objectContaining({ entrant: { name: "Ume", clan: "Lion" } }),
    { number: 4, text: "Fox", doubt: "Fox" },
    expect.objectContaining({ entrant: { name: "Gan" } }),
  ]);
});
