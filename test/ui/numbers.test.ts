import fc from "fast-check";
import { expect, test } from "vitest";
import { parseNumber } from "../../src/core/numbers.ts";
import { roundShares } from "../../src/text/shares.ts";

test.each([
  ["+2", 2],
  [" 2 ", 2],
  ["−1", -1],
  ["- 1", -1],
  ["1,5", 1.5],
  [".5", 0.5],
  ["0.125", 0.125],
  ["１２", 12],
  ["1,000", 1000],
  ["1 000", 1000],
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1.000.000", 1e6],
  ["1.000", "ambiguous"],
  ["", "blank"],
  ["  ", "blank"],
  ["1 5", "invalid"],
  ["1,00,0", "invalid"],
  ["1e3", "invalid"],
  ["two", "invalid"],
])("in English, %j reads as %j", (text, read) => {
  expect(parseNumber(text, ",")).toBe(read);
});

test.each(["en", "de", "fr", "de-CH", "sv"])("whatever is printed in %s is read back", (lang) => {
  const format = new Intl.NumberFormat(lang, { maximumFractionDigits: 2 });
  const thousands = /\D/.exec(format.format(1e6))?.[0] ?? "";
  fc.assert(
    fc.property(fc.integer({ min: -1e9, max: 1e9 }), fc.constantFrom(1, 100), (whole, parts) => {
      expect(parseNumber(format.format(whole / parts), thousands)).toBe(whole / parts);
    }),
  );
});

test("shares add up to 100, each within one of its chance", () => {
  expect(roundShares([0.335, 0.335, 0.33])).toEqual([34, 33, 33]);
  expect(roundShares([0.474, 0.474, 0.052])).toEqual([47, 47, 6]);
  expect(roundShares([0.476, 0.476, 0.048])).toEqual([48, 48, 4]);
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 128, size: "max" }),
      (weights) => {
        const total = weights.reduce((a, b) => a + b);
        const shares = roundShares(weights.map((weight) => weight / total));
        expect(shares.reduce((a, b) => a + b)).toBe(100);
        shares.forEach((share, index) =>
          expect(Math.abs(share - (100 * weights[index]!) / total)).toBeLessThan(1),
        );
      },
    ),
  );
});
