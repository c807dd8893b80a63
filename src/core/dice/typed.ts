// Real dice, typed on one line: "7 3 0 9", where 0 is ten, and a die that exploded is "14" or "10+4".

import { sum } from "../lists.ts";
import { Refusal } from "../refusal.ts";
import { MAX_REROLLS } from "./request.ts";

function facesOf(die: string, explodes: boolean): number[] {
  if (!/^\d+(\+\d+)*$/.test(die)) throw new Refusal("bad-face", { value: die.slice(0, 20) });
  const parts = die.split("+").map((part) => Number(part) || 10);
  const total = sum(parts);
  const isChain = parts.slice(0, -1).every((part) => part === 10);
  if (!isChain || total > (explodes ? 10 * MAX_REROLLS : 10))
    throw new Refusal("bad-face", { value: die.slice(0, 20) });
  if (!explodes) return [total];
  if (total % 10 === 0) throw new Refusal("ten-explodes", { value: die });
  return [...Array<number>(Math.floor(total / 10)).fill(10), total % 10];
}

/** The throws that the line stands for: all the dice, and then each time that tens are rolled again. */
export function parseFaces(text: string, count: number, explodes: boolean): number[][] {
  const line = text
    .normalize("NFKC")
    .replace(/\s*\+\s*/g, "+")
    .trim();
  // Digits that are run together are a die each, unless a "10" among them could be one die or two.
  const isRunTogether = count > 1 && line.length === count && /^\d+$/.test(line) && !line.includes("10");
  const typed = isRunTogether ? [...line] : line.split(/[\s,;./|]+/).filter(Boolean);
  const dice = typed.length === count ? typed.map((die) => facesOf(die, explodes)) : null;
  if (!dice) throw new Refusal("dice-count", { needed: count, entered: typed.length });
  const longest = Math.max(...dice.map(({ length }) => length));
  return Array.from({ length: longest }, (_, nth) => dice.flatMap((faces) => faces[nth] ?? []));
}
