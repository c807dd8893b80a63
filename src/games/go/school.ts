// The School of Go, and the other things that a samurai brings to every roll.

import { addsAnything } from "../../core/bonus.ts";
import type { GameStudy } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Modifier } from "../../core/modifiers.ts";
import { type GoConfig, type GoTypes, MAX_SCHOOL_RANK } from "./types.ts";

/** The rank at which each technique is learned. */
const TECHNIQUES = { "way-of-go": 1, "taking-the-measure": 2, triumph: 3, "testing-the-measure": 4 };

/** The Insight Rank and Go that each rank calls for. */
const NEEDS = [
  [1, 3],
  [2, 5],
  [3, 7],
  [4, 9],
  [5, 10],
] as const;

const MASTERY_FROM = { none: Infinity, "third-edition": 5, "fourth-edition": 10 };

/** A rank whose needs aren't met works all the same, and the top rank plays as the one below. */
export function rankNotes({
  school = 0,
  insightRank = 1,
  go = 0,
}: Partial<GoTypes["stats"]>): ReturnType<GameStudy["notesOn"]> {
  const needs = NEEDS[school - 1];
  const fallsShort = needs && (insightRank < needs[0] || go < needs[1]);
  return [
    ...(fallsShort ? [{ code: "school-needs", stat: "school", detail: needs.join(" / ") }] : []),
    ...(school === MAX_SCHOOL_RANK ? [{ code: "hand-of-god", stat: "school" }] : []),
  ];
}

function schoolRankOf({ players }: GoConfig, seat: number): number {
  return at(players, seat).school ?? 0;
}

export function knowsTechnique(config: GoConfig, seat: number, technique: keyof typeof TECHNIQUES): boolean {
  return schoolRankOf(config, seat) >= TECHNIQUES[technique];
}

/** What applies to every Go roll of a seat, and costs nothing. */
export function constantModifiers(config: GoConfig, seat: number): Modifier[] {
  const player = at(config.players, seat);
  const { met, metClan } = at(config.familiarity, seat);
  const skill = { dice: player.skillDice, kept: player.skillKept, flat: player.skillFlat };
  const own = { dice: player.ownDice, kept: player.ownKept, flat: player.ownFlat, raises: player.ownRaises };
  const modifiers = [...at(config.seatModifiers, seat)];
  if (addsAnything(skill)) modifiers.push({ source: "skill", bonus: skill });
  if (addsAnything(own)) modifiers.push({ source: "own", bonus: own, label: player.ownLabel });
  if (player.go >= MASTERY_FROM[config.rules.masteryRaise])
    modifiers.push({ source: "mastery", bonus: { raises: 1 } });
  if (met && knowsTechnique(config, seat, "way-of-go"))
    modifiers.push({ source: "way-of-go", bonus: { raises: 1 } });
  if (metClan && knowsTechnique(config, seat, "triumph"))
    modifiers.push({ source: "triumph", bonus: { raises: 1 } });
  return modifiers;
}

/** For the Endgame. This game's own Focuses are rounds of study too. */
export function studyModifiers(config: GoConfig, seat: number, focuses: number): Modifier[] {
  const rounds = at(config.familiarity, seat).study + focuses;
  if (rounds === 0 || !knowsTechnique(config, seat, "taking-the-measure")) return [];
  return [
    knowsTechnique(config, seat, "testing-the-measure")
      ? { source: "testing-the-measure", bonus: { dice: rounds, kept: rounds } }
      : { source: "taking-the-measure", bonus: { dice: rounds } },
  ];
}
