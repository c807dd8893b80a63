import { onlyOptions } from "./strict.js";

/** Tests script the next faces here. Past them, the dice are `random`. */
export const dice = { script: [], rolled: 0, random: Math.random };

export class Die {
  constructor({ number = 1, faces = 6, results = [] }) {
    Object.assign(this, { number, faces, results });
  }
}

/** Plain dice alone: the sandbox has no modifiers, since Foundry's explosions don't compound. */
export class Roll {
  #evaluated = false;

  constructor(formula) {
    const [, number, faces] = /^(\d+)d(\d+)$/.exec(formula) ?? [];
    if (!(number >= 1 && number <= 999)) throw new Error(`The sandbox can't roll "${formula}"`);
    this.dice = [new Die({ number: Number(number), faces: Number(faces) })];
  }

  static fromTerms([die]) {
    return Object.assign(new Roll(`${die.number}d${die.faces}`), { dice: [die] });
  }

  async evaluate(options = {}) {
    onlyOptions("evaluate", options, ["allowInteractive"]);
    if (this.#evaluated) throw new Error("The Roll has already been evaluated");
    this.#evaluated = true;
    // As for a user who enters their dice by hand, and never does.
    if (options.allowInteractive !== false) await new Promise(() => {});
    const [die] = this.dice;
    for (let i = 0; i < die.number; i++)
      die.results.push({
        result: dice.script.shift() ?? 1 + Math.floor(dice.random() * die.faces),
        active: true,
      });
    dice.rolled += die.number;
    return this;
  }
}
