import fc from "fast-check";
import { expect, test } from "vitest";
import { parseEntrantList } from "../../src/tournament/entrant-list.ts";
import { samples } from "../support/samples.ts";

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
    '"name","level","clan","school_rank","score"\n"Doji Aki","expert","Crane",2.0,"1,5"\n**Ōta Jun-ichi**,novice,,,-1E+00\nOld Master Bo\nTotal,,,2,0.5',
  ],
  [
    "a Markdown table",
    "| Name | Level | Clan | Rank | Score |\n|---|---|---|---|---|\n| Doji Aki | expert | Crane | 2 | 1.5 |\n| Ōta Jun-ichi | novice | | | -1 |\n| Old Master Bo | | | | |",
  ],
])("a list typed with %s gives the same field", (_, text) => {
  expect(read(text)).toEqual(FIELD);
});

test.each([
  ["Aki, exprt", "unknown", "exprt"],
  ["Aki, expert, novice", "twice", "novice"],
  ["Aki, rank 7", "bad-school", "rank 7"],
  ["Aki, 1.25", "bad-startScore", "1.25"],
  ["Name\tLevel\n\texpert", "no-name", ""],
  ["Name;Level\nAki;grand", "bad-level", "grand"],
])("%j is unclear, and the cause is named", (text, code, cause) => {
  expect(read(text)).toEqual([{ code, text: cause }]);
});

test("a lone number is what the format calls for, and a level may be in the user's language", () => {
  expect(read("Aki, 2")).toEqual([{ name: "Aki", school: 2 }]);
  expect(
    read("Aki, Maître, 2, Firefly clan", { bareNumber: "startScore", levels: { master: "Maître" } }),
  ).toEqual([{ name: "Aki", level: "master", startScore: 2, clan: "Firefly" }]);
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
  fc.assert(property, { numRuns: samples(100, 500), seed: 17 });
  expect(() => parseEntrantList("a\n".repeat(30_000))).toThrow(/too-long/);
});
