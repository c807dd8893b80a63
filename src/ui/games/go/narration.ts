// Go's events and rolls in words.

import { type Hand, keptTotal } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { RAISE } from "../../../games/go/position.ts";
import { isGoRoll } from "../../../games/go/roll.ts";
import { type GoEvent, type GoRollEvent, WOUND_LEVELS } from "../../../games/go/types.ts";
import type { Match } from "../../../storage/match.ts";
import { type Fillings, joinDetails, listText, t, tCount } from "../../../text/localize.ts";
import { modifierText } from "../../../text/modifiers.ts";
import { signedText } from "../../../text/stats.ts";
import { namesIn, phraseFor, PHRASES, rollOffFaces } from "../narration.ts";
import type { Narration } from "../presenter.ts";
import type { RollView } from "../prompt.ts";

export function handText({ rolled, kept, flat }: Hand): string {
  return t("roll.hand", { rolled, kept }) + (flat ? signedText(flat) : "");
}

export function narrateGo(match: Match, event: GoEvent): Narration {
  const names = namesIn(match, event);
  const text = eventText(event, names);
  if (isGoRoll(event)) return { text, brief: t(`say.brief.${event.type}`, names), roll: goRollView(event) };
  if (event.type === "pass")
    return { text, brief: t(event.forced ? "say.brief.forcedPass" : "say.brief.pass", names) };
  return { text, isShownBySeats: ["learn", "pick", "choice", "wounds"].includes(event.type) };
}

function eventText(event: GoEvent, names: Fillings): string {
  switch (event.type) {
    case "opening":
      return t(`say.go.opening.${phraseFor(2 * Math.abs(event.total) + event.seat)}`, names);
    case "pick":
      return t("say.pick", names);
    case "focus":
      if (event.total < event.tn) return t(`say.go.focus.missed.${phraseFor(event.round)}`, names);
      // No wording is used twice in a game, so later turns are told plainly.
      return event.tn <= PHRASES.length * RAISE
        ? t(`say.go.focus.made.${phraseFor(event.tn / RAISE)}`, names)
        : t("say.go.raises", { ...names, tn: event.tn + RAISE });
    case "endgame":
      return t(
        `say.go.endgame.${event.total >= event.tn ? "made" : "missed"}.${phraseFor(event.round + event.seat)}`,
        names,
      );
    case "roll-off":
      return t("say.rollOffGo", { ...names, faces: rollOffFaces(event) });
    case "exit":
      return t(`say.exit.${event.exit}`, names);
    case "learn":
      if (!event.secret) return tCount("say.learnSome", event.count, names);
      return t("say.learn", { ...names, facts: listText(event.secret.map((fact) => t(`stat.${fact}`))) });
    case "choice":
      return t("say.choice", { ...names, choice: t(`stat.${event.choice}`) });
    case "pass":
      if (!event.forced && event.round > PHRASES.length)
        return t("say.go.passes", { ...names, turn: event.round });
      return t(`say.go.${event.forced ? "forcedPass" : "pass"}.${phraseFor(event.round)}`, names);
    case "wounds":
      return tCount("say.wounds", event.wounds, {
        ...names,
        level: t(`wound.${at(WOUND_LEVELS, event.level)}`),
      });
  }
}

export function goRollView({ total, tn, secret }: Pick<GoRollEvent, "total" | "tn" | "secret">): RollView {
  const outcome = t("roll.total", { total, tn });
  if (!secret) return { dice: [], spoken: "", outcome, pool: "" };
  const { kept, trait, modifiers, otherTotal } = secret;
  const added = total - keptTotal({ ...secret, flat: 0 });
  const texts = secret.dice.map((faces) => faces.join("+"));
  const pool = [
    t("pool.go", { trait: t(`stat.${trait}`), hand: handText(secret) }),
    ...modifiers.map((modifier) => modifierText(modifier, true)),
    otherTotal !== undefined && t("pool.otherTotal", { total: otherTotal }),
  ];
  return {
    dice: [
      ...(added ? [{ text: signedText(added), kind: "added" as const }] : []),
      ...texts.map((text, index): RollView["dice"][number] => ({
        text,
        kind: index >= kept ? "dropped" : text.includes("+") ? "ten" : "kept",
      })),
    ],
    spoken: t("roll.kept", {
      kept: texts.slice(0, kept).join(" "),
      dropped: texts.slice(kept).join(" ") || "–",
    }),
    outcome,
    pool: joinDetails(...pool),
  };
}
