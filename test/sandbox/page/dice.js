import { Panel } from "./applications.js";
import { onlyOptions } from "./strict.js";
import { button, element } from "./ui/dom.js";

/** Tests script the next faces here. Past them, the dice are `random`. */
export const dice = { script: [], rolled: 0, random: Math.random };

export function seedDice(seed) {
  let state = seed * 7919 + 104729;
  dice.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const fulfillment = {
  methods: { mersenne: { interactive: false }, manual: { interactive: true } },
  defaultMethod: "",
};

/** As with Foundry's resolver, closing the prompt submits it, and the dice that are left blank are rolled. */
function askForFaces({ number, faces }) {
  return new Promise((resolve) => {
    const fields = Array.from({ length: number }, () =>
      element("input", { type: "number", min: 1, max: faces }),
    );
    const prompt = new Panel({
      title: `${number}d${faces}`,
      classes: ["roll-resolver"],
      content: () => [element("div", {}, ...fields), button("Submit", () => prompt.close())],
      onClose: () => resolve(fields.map(({ value }) => Number(value))),
    });
    prompt.render(true);
  });
}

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

  get terms() {
    return this.dice;
  }

  /** Without the permission, core removes only the method "manual". A device needs none. */
  static identifyFulfillableTerms(terms) {
    const method = game.settings.get("core", "diceConfiguration").d10 || fulfillment.defaultMethod;
    const isAllowed = method !== "manual" || game.user.can("MANUAL_ROLLS");
    return isAllowed && fulfillment.methods[method]?.interactive ? terms : [];
  }

  static fromTerms([die]) {
    return Object.assign(new Roll(`${die.number}d${die.faces}`), { dice: [die] });
  }

  async evaluate(options = {}) {
    onlyOptions("evaluate", options, ["allowInteractive"]);
    if (this.#evaluated) throw new Error("The Roll has already been evaluated");
    this.#evaluated = true;
    const [die] = this.dice;
    const isManual = Roll.identifyFulfillableTerms(this.terms).length > 0;
    const entered = options.allowInteractive !== false && isManual ? await askForFaces(die) : [];
    for (let i = 0; i < die.number; i++)
      die.results.push({
        result: entered[i] || (dice.script.shift() ?? 1 + Math.floor(dice.random() * die.faces)),
        active: true,
      });
    dice.rolled += die.number - entered.filter(Boolean).length;
    return this;
  }
}
