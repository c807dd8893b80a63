import { at } from "../../engine/at.ts";
import { type Pool, successesOn } from "../../engine/dice/exalted.ts";
import type { Hand } from "../../engine/dice/roll-keep.ts";
import type { ExaltedRollEvent, GoRollEvent } from "../../engine/events.ts";
import { variantOf } from "../../engine/gateway/variants.ts";
import { RAISE } from "../../engine/go/position.ts";
import type { Game, Rating } from "../../engine/stats.ts";
import { t, tCount } from "../../table/text.ts";

export interface RollView {
  dice: { text: string; kind: "miss" | "success" | "ten" | "botch" | "kept" | "dropped" }[];
  /** The dice in words, for those who can't see their shapes. */
  spoken: string;
  outcome: string;
  /** Where the dice came from. Empty for those who may not know. */
  pool: string;
}

function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

function poolText(played: Game, attacking: boolean, pool: Pool): string {
  const variant = played === "spirit-frog" ? null : variantOf(played);
  const [trait, ability, specialty]: [Rating, Rating, Rating] = variant
    ? [attacking ? variant.attackTrait : variant.defenceTrait, "war", "gateway"]
    : ["intelligence", "lore", "doctrine"];
  const part = (stat: Rating, value: number): string => t("pool.part", { name: t(`stat.${stat}`), value });
  const dice = [
    part(trait, pool.trait),
    part(ability, pool.ability),
    pool.specialty && part(specialty, pool.specialty),
  ];
  return [
    dice.filter(Boolean).join(" + "),
    pool.penalty && t("pool.penalty", { value: signed(-pool.penalty) }),
    pool.bonusDice && t("pool.bonusDice", { value: signed(pool.bonusDice) }),
    pool.bonusSuccesses && t("pool.bonusSuccesses", { value: signed(pool.bonusSuccesses) }),
    pool.extra && t("pool.extra"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function exaltedRollView(played: Game, event: ExaltedRollEvent): RollView {
  const { faces, successes, botch, difficulty, secret } = event;
  const sorted = faces.toSorted((a, b) => b - a);
  const kindOf = (face: number): RollView["dice"][number]["kind"] =>
    botch && face === 1 ? "botch" : at(["miss", "success", "ten"] as const, successesOn(face, false));
  return {
    dice: sorted.map((face) => ({ text: String(face), kind: kindOf(face) })),
    spoken: t("roll.dice", { faces: sorted.join(" ") }),
    outcome: botch ? t("roll.botch") : tCount("roll.successes", successes, { difficulty }),
    pool: secret ? poolText(played, event.type === "attack", secret) : "",
  };
}

export function handText({ rolled, kept, flat }: Hand): string {
  return t("roll.hand", { rolled, kept }) + (flat ? signed(flat) : "");
}

export function goRollView({ total, tn, secret }: GoRollEvent): RollView {
  const outcome = t("roll.total", { total, tn });
  if (!secret) return { dice: [], spoken: "", outcome, pool: "" };
  const { kept, trait, raises, voidSpent } = secret;
  const texts = secret.dice.map((faces) => faces.join("+"));
  const pool = [
    t("pool.go", { trait: t(`stat.${trait}`), hand: handText(secret) }),
    raises && tCount("pool.raises", raises, { value: signed(raises * RAISE) }),
    voidSpent && tCount("pool.void", voidSpent),
  ];
  return {
    dice: texts.map((text, index) => ({
      text,
      kind: index >= kept ? "dropped" : text.includes("+") ? "ten" : "kept",
    })),
    spoken: t("roll.kept", {
      kept: texts.slice(0, kept).join(" "),
      dropped: texts.slice(kept).join(" ") || "–",
    }),
    outcome,
    pool: pool.filter(Boolean).join(" · "),
  };
}
