// Version 3 to version 4. A draft was then a form, kept beside the tournament that it made if it made one. Only
// the fields that change are typed here; the schema checks the rest afterwards.

import { parseNumber } from "../../core/numbers.ts";
import { MAX_TEXT_LENGTH } from "../../core/schemas.ts";
import { isGameId, getGame } from "../../games/index.ts";
import { defaultRounds } from "../../tournament/schedule.ts";
import { MAX_ENTRANTS, TOP_CUTS } from "../../tournament/types.ts";

interface FormEntrant3 {
  uuid: string | null;
  details: object;
  edited: Record<string, object>;
  startScore: string;
}

interface Tournament3 {
  game: string;
  entrants: { id: string }[];
  form?: { answers: Record<string, string | undefined>; entrants: FormEntrant3[] } | null;
}

/** The form kept whatever was typed, and what is no number there is left at its default. */
function numberIn(text = "", min: number, max: number): number | null {
  const value = parseNumber(text);
  return typeof value === "number" && value >= min && value <= max ? value : null;
}

export function migrateTournament3({ form, ...head }: Tournament3): object {
  if (!form) return head;
  const {
    format = "swiss",
    mcmahon,
    rounds,
    topCut,
    absenceScore,
    prizes = "",
    limit,
    limitUnit,
  } = form.answers;
  const entrants = form.entrants.map(({ uuid, details, edited, startScore, ...entrant }, index) => ({
    ...entrant,
    id: `e${index + 1}`,
    actor: uuid,
    stats: { ...details, ...Object.assign({}, ...Object.values(edited), edited[head.game]) },
    startScore: numberIn(startScore, -50, 50) ?? 0,
    withdrawn: false,
    sitsOut: false,
  }));
  const typedRounds = numberIn(rounds, 1, 30);
  const minutes = isGameId(head.game) ? getGame(head.game).minutesPerRound : 0;
  const roundsPerUnit = limitUnit === "hours" ? 60 / minutes : limitUnit === "minutes" ? 1 / minutes : 1;
  const roundLimit = Math.floor((numberIn(limit, 0, Infinity) ?? 0) * roundsPerUnit + 1e-9);
  return {
    ...head,
    entrants,
    format: format === "swiss" && mcmahon ? "mcmahon" : format,
    plannedRounds: Math.floor(typedRounds ?? defaultRounds(entrants.length)),
    hasDefaultRounds: typedRounds === null,
    topCut: TOP_CUTS.find((cut) => String(cut) === topCut) ?? null,
    absenceScore: numberIn(absenceScore, 0, 1) ?? 0,
    prizes: prizes.trim()
      ? prizes
          .trimEnd()
          .split(/\r?\n/, MAX_ENTRANTS)
          .map((prize) => prize.trim().slice(0, MAX_TEXT_LENGTH))
      : [],
    roundLimit: minutes > 0 && roundLimit >= 1 && roundLimit <= 1000 ? roundLimit : null,
    preset: form.answers.preset || null,
    pasted: form.answers.pasted ?? "",
  };
}
