import type { Bonus } from "../../../core/bonus.ts";
import { orRefusal, Refusal } from "../../../core/refusal.ts";
import type { Preset } from "../../../core/stats.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { presetStats } from "../../../games/catalogue.ts";
import { type GameId, getGame, type Stat, type Stats } from "../../../games/index.ts";
import {
  type EntrantInput,
  guestSeating,
  readSeating,
  requireCharacter,
  whyUnseatable,
} from "../../../referee/queries.ts";
import { shortName } from "../../../storage/identity.ts";
import type { EntrantDraft } from "../../../storage/tournament-form.ts";
import { variedStats } from "../../../tournament/guests.ts";
import { parseStartScore } from "./entrant-editor.ts";

export const DEFAULT_LEVEL: Preset = "competent";

export function guestDraft(name: string, level: Preset, nth: number): EntrantDraft {
  return {
    uuid: null,
    name: shortName(name),
    img: "",
    level,
    nth,
    details: {},
    edited: {},
    bonus: {},
    startScore: "",
  };
}

export function actorDraft(uuid: string): EntrantDraft {
  const { name, img } = requireCharacter(tabletop, uuid);
  return { ...guestDraft(name, DEFAULT_LEVEL, 0), uuid, img, level: null };
}

/** The stats that a draft would play with, or why it can't. `preset` fills the gaps of those without a level. */
export function readDraft(
  draft: EntrantDraft,
  gameId: GameId,
  preset: Preset | null,
): { stats: Partial<Stats>; fault: Refusal | null } {
  const { uuid, name, nth, details, edited } = draft;
  const level = draft.level ?? preset;
  if (!uuid)
    return {
      stats: guestSeating(
        edited[gameId] ?? { ...variedStats(level ?? DEFAULT_LEVEL, gameId, nth), ...details },
        gameId,
      ).stats,
      fault: null,
    };
  const seating = orRefusal(() => readSeating(tabletop, requireCharacter(tabletop, uuid).actor, gameId));
  if (seating instanceof Refusal) return { stats: {}, fault: seating };
  const fault = whyUnseatable(seating, gameId, name);
  const isFilled = level !== null && fault?.code === "missing-stats";
  const given = Object.entries(seating.stats).filter(([stat]) => seating.sources[stat as Stat] !== "default");
  const stats = { ...(isFilled && presetStats(level, gameId)), ...details, ...Object.fromEntries(given) };
  return { stats: guestSeating(stats, gameId).stats, fault: isFilled ? null : fault };
}

/** Whether a draft can't play until it is given a level, or its stats are typed. */
export function lacksStats(draft: EntrantDraft, gameId: GameId): boolean {
  return readDraft(draft, gameId, null).fault?.code === "missing-stats";
}

/** The game may have been changed since the bonus was typed. */
export function bonusIn({ bonus }: EntrantDraft, gameId: GameId): Bonus {
  return Object.fromEntries(
    getGame(gameId).bonusParts.flatMap((part) => (bonus[part] ? [[part, bonus[part]]] : [])),
  );
}

/** A field that was never filled in gives no head start. */
export function draftScore({ name, startScore }: EntrantDraft): number {
  return startScore.trim() ? parseStartScore(startScore, name) : 0;
}

export function draftInput(draft: EntrantDraft, gameId: GameId, hasStartScores: boolean): EntrantInput {
  const { uuid, name, img, level, details } = draft;
  const common = { name, bonus: bonusIn(draft, gameId), startScore: hasStartScores ? draftScore(draft) : 0 };
  return uuid
    ? { ...common, who: uuid, preset: level, stats: details }
    : { ...common, who: { name, stats: readDraft(draft, gameId, null).stats }, img };
}
