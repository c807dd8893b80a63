import { nameKey } from "../../../core/words.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { type GameId, getGame, type Stats } from "../../../games/index.ts";
import type { Character } from "../../../referee/queries.ts";
import { shortName } from "../../../storage/identity.ts";
import { numberText, t } from "../../../text/localize.ts";
import { type ListLine, parseEntrantList } from "../../../tournament/entrant-list.ts";
import { type Details, loneNumberIn, MAX_START_SCORE } from "../../../tournament/list-details.ts";
import { hasPlannedRounds } from "../../../tournament/schedule.ts";
import type { Format } from "../../../tournament/types.ts";
import { charactersOf, sceneTokens } from "../../forms/candidates.ts";
import { DEFAULT_LEVEL } from "../entrants/entrant-draft.ts";

/** A line of the pasted list, with the actor that it names. */
export interface PastedLine extends ListLine {
  character: Character | null;
  /** Why it can't be entered, in words. */
  fault: string | null;
}

export interface PastedLineView {
  number: number;
  name: string;
  reading: string;
  fault: string | null;
  isSkipped: boolean;
}

/** Commas and brackets count here, so that "Cadet, 2" isn't taken for the token "Cadet (2)". */
function spellingOf(name: string): string {
  return nameKey(name) + name.replace(/[^,;()[\]]/g, "");
}

/** A link seats its actor. A name is looked for on the scene first, and a repeat takes the next copy. */
export function readPastedList(text: string, gameId: GameId, hasStartScores: boolean): PastedLine[] {
  if (!text.trim()) return [];
  const byName = new Map<string, Character[]>();
  const spellings = new Set<string>();
  for (const character of [sceneTokens(), game.actors.contents].flatMap(charactersOf)) {
    const { actor, uuid } = character;
    // The actor that unlinked tokens are copies of would be one copy too many.
    const isCopied = byName.get(nameKey(actor.name))?.some((each) => each.actor.token?.baseActor === actor);
    const names = [character.name, tabletop.findToken(uuid)?.name ?? actor.name, actor.name];
    for (const name of names.filter(nameKey)) spellings.add(spellingOf(name));
    for (const key of new Set(isCopied ? [] : names.map(nameKey)))
      byName.set(key, [...(byName.get(key) ?? []), character]);
  }
  const lines = parseEntrantList(text, {
    loneNumber: hasStartScores ? "startScore" : loneNumberIn(gameId),
    isKnownName: (name) => spellings.has(spellingOf(name)),
  });
  const seated = new Set<unknown>();
  return lines.map((line) => {
    const { entrant, problem } = line;
    if (!entrant)
      return {
        ...line,
        character: null,
        fault: problem ? t(`paste.${problem.code}`, { text: problem.text, max: MAX_START_SCORE }) : null,
      };
    const linked = charactersOf([{ uuid: entrant.uuid ?? null }]);
    // A link without a label has no name to give a guest.
    if (linked.length === 0 && entrant.name === entrant.uuid)
      return { ...line, character: null, fault: t("paste.no-name") };
    const namesakes = linked.length > 0 ? linked : byName.get(nameKey(entrant.name));
    const character = namesakes?.find(({ actor }) => !seated.has(actor)) ?? null;
    seated.add(character?.actor);
    return {
      ...line,
      character,
      fault: namesakes && !character ? t("paste.repeated", { name: entrant.name }) : null,
    };
  });
}

/** A game that lacks these stats ignores them. */
export function pastedStats({ clan, school }: Details): Partial<Stats> {
  return { ...(clan !== undefined && { clan }), ...(school !== undefined && { school }) };
}

export function pastedLineView(
  { number, text, entrant, leftOut, character, fault }: PastedLine,
  gameId: GameId,
  format: Format,
): PastedLineView {
  if (!entrant || fault)
    return {
      number,
      name: text.trim().slice(0, 80),
      reading: fault ? "" : t("paste.skipped"),
      fault,
      isSkipped: !fault,
    };
  const { level, clan, school, startScore } = entrant;
  const { stats } = getGame(gameId);
  const ifUsed = (isUsed: boolean, detail: string): string =>
    isUsed ? detail : t("paste.unused", { detail });
  const reading = [
    character ? t("paste.actor") : t("paste.guest", { level: t(`preset.${level ?? DEFAULT_LEVEL}`) }),
    character && level && t("paste.gaps", { level: t(`preset.${level}`) }),
    clan !== undefined && ifUsed("clan" in stats, t("paste.clan", { clan })),
    school !== undefined && ifUsed("school" in stats, t("paste.school", { school })),
    startScore !== undefined &&
      ifUsed(hasPlannedRounds(format), t("paste.startScore", { score: numberText(startScore) })),
    leftOut && t("paste.leftOut", { text: shortName(leftOut) }),
  ];
  return {
    number,
    name: character?.name ?? shortName(entrant.name),
    reading: reading.filter(Boolean).join(" · "),
    fault: null,
    isSkipped: false,
  };
}
