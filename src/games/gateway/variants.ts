// What differs between Gateway, Hunting Cat and Guardian Gate.

export type Attribute = "intelligence" | "wits" | "dexterity";

export interface Variant {
  attackTrait: Attribute;
  defenceTrait: Attribute;
  /** Whether the attack passes on a seize, or after every round. */
  attackPasses: "seize" | "always";
  /** Whether Points win by a lead, or put players out until one is left. */
  decidedBy: "lead" | "elimination";
}

const VARIANTS: Record<string, Variant> = {
  gateway: { attackTrait: "intelligence", defenceTrait: "wits", attackPasses: "seize", decidedBy: "lead" },
  "hunting-cat": {
    attackTrait: "wits",
    defenceTrait: "dexterity",
    attackPasses: "seize",
    decidedBy: "elimination",
  },
  "guardian-gate": {
    attackTrait: "intelligence",
    defenceTrait: "intelligence",
    attackPasses: "always",
    decidedBy: "lead",
  },
};

export function variantOf({ id }: { id: string }): Variant {
  const variant = VARIANTS[id];
  if (!variant) throw new RangeError(`${id} is no variant of Gateway.`);
  return variant;
}
