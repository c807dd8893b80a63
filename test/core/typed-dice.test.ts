import { expect, test } from "vitest";
import { parseFaces } from "../../src/core/dice/typed.ts";

test.each(["7 0 3", "7,10,3", " 7; 0;3 ", "703", "７ １０ ３", "07 00 03"])(
  "%j is a 7, a ten and a 3",
  (text) => {
    expect(parseFaces(text, 3, false)).toEqual([[7, 10, 3]]);
  },
);

test.each(["14 3 21", "10+4 3 0 + 0 + 1"])("%j has two dice that exploded", (text) => {
  expect(parseFaces(text, 3, true)).toEqual([[10, 3, 10], [4, 10], [1]]);
});

test.each([
  ["7 11 3", false, "bad-face"],
  ["7 x 3", false, "bad-face"],
  ["7 -1 3", false, "bad-face"],
  ["7 3", false, "dice-count"],
  ["710", false, "dice-count"],
  ["7 3+4 3", true, "bad-face"],
  ["7 20 3", true, "ten-explodes"],
  ["7 0 3", true, "ten-explodes"],
])("%j is refused, with its cause", (text, explodes, code) => {
  expect(() => parseFaces(text, 3, explodes)).toThrow(code);
});
