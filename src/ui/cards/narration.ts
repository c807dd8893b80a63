import { at } from "../../engine/at.ts";
import { thresholdOf } from "../../engine/dice/exalted.ts";
import { type ExaltedRollEvent, type GameEvent, isExaltedRoll, isGoRoll } from "../../engine/events.ts";
import { isDuel } from "../../engine/gateway/variants.ts";
import { WOUND_LEVELS } from "../../engine/go/endgame.ts";
import { eventView } from "../../engine/view.ts";
import type { Match } from "../../table/schemas/match.ts";
import { listText, t, tCount } from "../../table/text.ts";
import { exaltedRollView, goRollView, type RollView } from "./dice-view.ts";

export interface Line {
  text: string;
  type: GameEvent["type"];
  seat: number;
  roll: RollView | null;
}

/** An attack with this threshold is told as a strong one. */
const STRONG = 3;
const TURNS_OF_PHRASE = ["a", "b", "c"] as const;

/** A line for each event, as it is known to someone who sees these seats' secrets. */
export function linesOf(match: Match, events: GameEvent[], seen: number[]): Line[] {
  return events.map((whole) => {
    const event = eventView(whole, seen);
    const roll = isExaltedRoll(event)
      ? exaltedRollView(match.game, event)
      : isGoRoll(event)
        ? goRollView(event)
        : null;
    return { text: say(match, event), type: event.type, seat: event.seat, roll };
  });
}

function say(match: Match, event: GameEvent): string {
  const nameOf = (seat: number | null): string => match.seats[seat ?? -1]?.name ?? "";
  const names = {
    name: nameOf(event.seat),
    other: nameOf("against" in event ? event.against : 1 - event.seat),
  };
  if (isExaltedRoll(event)) return sayRoll(match, event, names);
  switch (event.type) {
    case "opening":
      return t("say.opening", names);
    case "focus":
    case "endgame":
      return t(`say.${event.type}.${event.total >= event.tn ? "made" : "missed"}`, names);
    case "roll-off": {
      const faces = event.throws
        .map((each) =>
          each
            .map(([, face]) => face)
            .sort((a, b) => b - a)
            .join("–"),
        )
        .join(", ");
      return t(match.game === "go" ? "say.rollOffGo" : "say.rollOff", { ...names, faces });
    }
    case "point":
    case "seize":
    case "embarrassment":
    case "pick":
      return t(`say.${event.type}`, names);
    case "exit":
      return t(`say.exit.${event.exit}`, names);
    case "bank":
      return tCount("say.bank", event.successes, names);
    case "learn":
      if (!event.secret) return tCount("say.learnSome", event.count, names);
      return t("say.learn", { ...names, facts: listText(event.secret.map((fact) => t(`stat.${fact}`))) });
    case "choice":
      return t("say.choice", { ...names, choice: t(`stat.${event.choice}`) });
    case "pass":
      return t(event.forced ? "say.forcedPass" : "say.pass", names);
    case "wounds":
      return tCount("say.wounds", event.wounds, {
        ...names,
        level: t(`wound.${at(WOUND_LEVELS, event.level)}`),
      });
  }
}

function sayRoll(
  { game: played, customs }: Match,
  event: ExaltedRollEvent,
  names: Record<string, string>,
): string {
  const threshold = thresholdOf(event, event.difficulty);
  if (event.botch) return t(`say.${event.type}.botch`, names);
  if (threshold === null) return t(`say.${event.type}.missed`, names);
  const phrase = at(TURNS_OF_PHRASE, event.round % TURNS_OF_PHRASE.length);
  if (event.type === "attack" && isDuel(played))
    return t(`say.attack.${played}.${threshold >= STRONG ? "strong" : phrase}`, names);
  if (event.type === "defence") {
    // Under this house rule a bare defence may yet give up the Point.
    const isBare = threshold === 0 && customs.rules.tiedDefence === "scores";
    return t(`say.defence.${isBare ? "bare" : phrase}`, names);
  }
  return t(event.type === "punish" ? "say.punish.made" : "say.meditation.made", names);
}
