// Gateway's events in words.

import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import type { ExaltedRollEvent } from "../../../games/exalted/types.ts";
import type { GatewayEvent } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import type { Match } from "../../../storage/match.ts";
import { type Fillings, findText, t } from "../../../text/localize.ts";
import { briefRollText, exaltedRollView, unusualRollText } from "../exalted/roll.ts";
import { namesIn, phraseFor, rollOffFaces } from "../narration.ts";
import type { Narration } from "../presenter.ts";

/** An attack with this threshold is told as a strong one. */
const STRONG = 3;

export function narrateGateway(match: Match, event: GatewayEvent): Narration {
  const names = namesIn(match, event);
  if (isExaltedRoll(event)) {
    const { attackTrait, defenceTrait } = variantOf({ id: match.game });
    const roll = exaltedRollView(
      [event.type === "attack" ? attackTrait : defenceTrait, "war", "gateway"],
      event,
    );
    return {
      text: unusualRollText(event, names) ?? successText(match, event, names),
      brief: briefRollText(event, names),
      roll,
    };
  }
  if (event.type === "roll-off") return { text: t("say.rollOff", { ...names, faces: rollOffFaces(event) }) };
  if (event.type === "exit")
    return { text: t(`say.exit.${event.exit}`, names), isShownBySeats: match.seats.length === 2 };
  return { text: t(`say.${event.type}`, names) };
}

function successText({ game: gameId, settings }: Match, event: ExaltedRollEvent, names: Fillings): string {
  const threshold = event.successes - event.difficulty;
  const phrase = phraseFor(event.round);
  if (event.type === "attack")
    return findText(`say.attack.${gameId}.${threshold >= STRONG ? "strong" : "made"}`, phrase, names) ?? "";
  if (event.type !== "defence") return t(`say.punish.made.${phrase}`, names);
  // Under this house rule a bare defence may yet give up the Point.
  const isBare = threshold === 0 && settings.rules.tiedDefence === "scores";
  return t(`say.defence.${isBare ? "bare" : "made"}.${phrase}`, names);
}
