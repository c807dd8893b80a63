// An Exalted roll in words and dice, and what the presenters of those games share.

import { doublesFrom, type Pool, poolSize, successesOn, thresholdOf } from "../../../core/dice/exalted.ts";
import type { GameEvent } from "../../../core/events.ts";
import { at } from "../../../core/lists.ts";
import { type Modifier, totalOf } from "../../../core/modifiers.ts";
import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import type { Powers } from "../../../games/exalted/stats.ts";
import type { ExaltedPosition, ExaltedRollEvent } from "../../../games/exalted/types.ts";
import type { Rating } from "../../../games/index.ts";
import { minutesPlayed } from "../../../referee/queries.ts";
import { isOpen, type Match, spentBy } from "../../../storage/match.ts";
import { type Fillings, joinDetails, minutesText, t, tCount } from "../../../text/localize.ts";
import { bonusText, modifierText } from "../../../text/modifiers.ts";
import { signedText } from "../../../text/stats.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import { namesIn, phraseFor, unquoted } from "../narration.ts";
import type { GamePresenter, GameView, PoolView } from "../presenter.ts";
import type { RollView } from "../prompt.ts";
import { PLAN_FIELDS, planFields } from "./move.ts";

/** The stats that make up a pool. */
export type PoolStats = readonly [trait: Rating, ability: Rating, specialty: Rating];

function poolText([trait, ability, specialty]: PoolStats, pool: Pool): string {
  const part = (stat: Rating, value: number): string => t("pool.part", { name: t(`stat.${stat}`), value });
  const stats = [
    part(trait, pool.trait),
    part(ability, pool.ability),
    pool.specialty && part(specialty, pool.specialty),
  ];
  return joinDetails(
    stats.filter(Boolean).join(" + "),
    pool.penalty && t("pool.penalty", { value: signedText(-pool.penalty) }),
    ...pool.modifiers.map((modifier) => modifierText(modifier)),
    doublesFrom(pool) > 10 && t("pool.extra"),
  );
}

/** What anyone needs to know for the dice to add up, without where it came from. */
function additionsText({ added = {}, doublesFrom: lowest = 10, spentPeripheral }: ExaltedRollEvent): string {
  return joinDetails(
    bonusText(added),
    lowest < 10 && t("added.doubles", { face: lowest }),
    lowest > 10 && t("pool.extra"),
    spentPeripheral && t("added.peripheral"),
  );
}

function outcomeText({ type, botch, successes, difficulty }: ExaltedRollEvent): string {
  if (botch) return t("roll.botch");
  if (type === "attack")
    return tCount(successes > difficulty ? "roll.successesToMatch" : "roll.successesNone", successes, {
      extra: successes - difficulty,
    });
  if (difficulty === 0) return tCount("roll.successes", successes);
  return successes > difficulty
    ? tCount("roll.successesOver", successes, { extra: successes - difficulty })
    : tCount("roll.successesOf", successes, { difficulty });
}

export function exaltedRollView(stats: PoolStats, event: ExaltedRollEvent): RollView {
  const { faces, botch, secret, doublesFrom: lowestDouble = 10 } = event;
  const added = secret ? totalOf("successes", secret.modifiers) : event.added?.successes;
  const sorted = faces.toSorted((a, b) => b - a);
  const kindOf = (face: number): RollView["dice"][number]["kind"] =>
    botch && face === 1 ? "botch" : at(["miss", "success", "ten"] as const, successesOn(face, lowestDouble));
  return {
    dice: [
      ...(added ? [{ text: signedText(added), kind: "added" as const }] : []),
      ...sorted.map((face) => ({ text: String(face), kind: kindOf(face) })),
    ],
    spoken: t("roll.dice", { faces: sorted.join(" ") }),
    outcome: outcomeText(event),
    pool: secret ? poolText(stats, secret) : additionsText(event),
  };
}

/** A player's own words for a stunt stay on the card, even for a roll that isn't its last. */
export function briefRollText(event: ExaltedRollEvent, names: Fillings): string {
  return event.line
    ? t("say.ownLine", { ...names, line: unquoted(event.line) })
    : t(`say.brief.${event.type}`, names);
}

/** Everyone is told of peripheral motes, since they make the anima flare. */
export function peripheralNotes({ match, seen }: GameView, seat: number): string[] {
  const { peripheralMotes } = spentBy(match, seat);
  if (!peripheralMotes || !isOpen(match)) return [];
  return [seen.includes(seat) ? tCount("seat.peripheral", peripheralMotes) : t("added.peripheral")];
}

/** The line for a roll, unless it is an ordinary one that was made. A player's own words come before ours. */
export function unusualRollText(event: ExaltedRollEvent, names: Fillings): string | null {
  if (event.line) return t("say.ownLine", { ...names, line: unquoted(event.line) });
  const phrase = phraseFor(event.round);
  if (event.reroll) return t(`say.reroll.${event.reroll}.${phrase}`, names);
  if (event.botch) return t(`say.${event.type}.botch.${phrase}`, names);
  return thresholdOf(event, event.difficulty) === null
    ? t(`say.${event.type}.missed.${phrase}`, names)
    : null;
}

export function poolView(label: string, pool: Pool, modifiers: Modifier[]): PoolView {
  const dice = tCount("seat.dice", poolSize({ ...pool, modifiers }));
  return {
    label,
    value: [dice, bonusText({ successes: totalOf("successes", modifiers) })].filter(Boolean).join(", "),
  };
}

/** What the presenters of the games from Exalted have in common. */
export const exaltedPresenter = {
  linesBesideQuestion: 2,
  keptFields: PLAN_FIELDS,
  savedFields: ({ position }, seat) => planFields((position as ExaltedPosition).plans?.[seat]),
  progress({ match, config: { roundLimit }, position: { round } }) {
    const time = minutesText(minutesPlayed(match));
    if (roundLimit && round === 0) return tCount("card.limit", roundLimit);
    if (roundLimit) return t("card.progressOf", { round, limit: roundLimit, time });
    return round ? t("card.progress", { round, time }) : "";
  },
  heading: (event) => (isExaltedRoll(event) ? t("card.round", { round: event.round }) : null),
  floatingText: (event) =>
    event.type === "point" ? t("scene.point") : isExaltedRoll(event) && event.botch ? t("roll.botch") : null,
  faces: (event) => (isExaltedRoll(event) ? event.faces : []),
  lengthText: (rounds, time) => t("odds.length", { rounds, time }),
  oddsOmit: ({ players }) =>
    players.some((powers: Powers) => powers.willpowerPoints || powers.personalMotes || powers.peripheralMotes)
      ? t("odds.omitExalted")
      : "",
  turningPointText: (data) => t("odds.turn", data),
} satisfies Partial<GamePresenter>;

/** The players' own words for their stunts. Those of rolls that were made are kept first. */
export function stuntLines(match: Match, events: GameEvent[]): GameHighlight[] {
  return events.flatMap((event, index): GameHighlight[] => {
    if (!isExaltedRoll(event) || !event.line) return [];
    const text = t("writeUp.quote", {
      ...namesIn(match, event),
      round: event.round,
      line: unquoted(event.line),
    });
    return [
      { at: index - 0.5, text, rank: thresholdOf(event, event.difficulty) === null ? 1 : 2, isQuote: true },
    ];
  });
}
