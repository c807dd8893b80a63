import { expect } from "vitest";
import { rollWith } from "../../src/engine/dice/request.ts";
import { begin, play } from "../../src/engine/games.ts";
import { termsOf } from "../../src/engine/setup.ts";

/** Runs something on exactly these faces, written as "10 7 1". */
export function rolling(work, faces = "") {
  const script = (faces.match(/\d+/g) ?? []).map(Number);
  const result = rollWith(work, () => script.shift() ?? expect.fail(`More dice were needed than "${faces}"`));
  expect(script, "dice left over").toEqual([]);
  return result;
}

/** A game that a test plays move by move. */
export class Sitting {
  constructor(setup, faces) {
    this.terms = termsOf(setup);
    Object.assign(this, rolling(begin(this.terms), faces));
  }

  move(seat, move, faces) {
    return Object.assign(this, rolling(play(this.terms, this.position, seat, move), faces));
  }

  roll(seat, faces, extras) {
    return this.move(seat, { type: "roll", ...extras }, faces);
  }

  focus(seat, faces, extras) {
    return this.move(seat, { type: "focus", ...extras }, faces);
  }

  at(changes) {
    this.position = { ...this.position, ...changes };
    return this;
  }

  get told() {
    return this.events.map(({ type }) => type);
  }
}
