// A pasted list's lines, matched with the world's actors and with those who have entered.

import { MAX_TEXT_LENGTH } from "../../core/schemas.ts";
import type { Preset } from "../../core/stats.ts";
import { nameKey } from "../../core/words.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import type { Character, EntrantInput } from "../../referee/queries.ts";
import { shortName, withoutCopyNumber } from "../../storage/identity.ts";
import type { Entrant, Tournament } from "../../storage/tournament.ts";
import { joinDetails, numberText, t } from "../../text/localize.ts";
import { clanText } from "../../text/stats.ts";
import { type ListLine, parseEntrantList } from "../../tournament/entrant-list.ts";
import { loneNumberIn, MAX_START_SCORE } from "../../tournament/list-details.ts";
import { hasPlannedRounds } from "../../tournament/schedule.ts";
import { charactersOf, sceneTokens } from "../forms/candidates.ts";

export const DEFAULT_LEVEL: Preset = "competent";

/** A line of the pasted list, with the actor that it names. */
export interface PastedLine extends ListLine {
  character: Character | null;
  /** Who it is, if they have entered already. */
  entered?: Entrant;
  /** For a guest, the number of an earlier line with the same name. */
  repeats?: number;
  /** Why it can't be entered, in words. */
  fault: string | null;
}

export interface PastedLineView {
  number: number;
  name: string;
  reading: string;
  fault: string | null;
  isSkipped: boolean;
  /** Whether the GM is asked if it is a name or a heading. */
  isAsked: boolean;
}

/** Commas and brackets count here, so that "Cadet, 2" isn't taken for the token "Cadet (2)". */
function spellingOf(name: string): string {
  return nameKey(name) + name.replace(/[^,;()[\]]/g, "");
}

/** A link seats its actor. A name is looked for on the scene first, and a repeat takes the next copy. */
export function readPastedList(text: string, { game: gameId, format, entrants }: Tournament): PastedLine[] {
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
    loneNumber: format === "mcmahon" ? "startScore" : loneNumberIn(gameId),
    isKnownName: (name) => spellings.has(spellingOf(name)),
  });
  const seated = new Set<unknown>();
  const lineOfName = new Map<string, number>();
  return lines.map((line) => {
    const { entrant, problem, doubt } = line;
    if (doubt) return { ...line, character: null, fault: t("paste.nameOrHeading") };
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
    // A second guest of one name has a number after it.
    const entered = entrants.find((each) =>
      character
        ? each.actor === character.actor.uuid
        : !each.actor &&
          !seated.has(each) &&
          [each.name, withoutCopyNumber(each.name)].map(nameKey).includes(nameKey(shortName(entrant.name))),
    );
    seated.add(character?.actor).add(entered);
    const repeats = character ? undefined : lineOfName.get(nameKey(entrant.name));
    lineOfName.set(nameKey(entrant.name), line.number);
    return {
      ...line,
      character,
      entered,
      repeats,
      fault: namesakes && !character ? t("paste.repeated", { name: entrant.name }) : null,
    };
  });
}

/** What enters a clear line. A guest who has entered already is left as the GM has them. */
export function inputOf({ entrant, entered, character, leftOut = "", fault }: PastedLine): EntrantInput[] {
  if (!entrant || fault) return [];
  const { name, level, clan, school, startScore } = entrant;
  const who = character?.uuid ?? { name, stats: {} };
  if (entered && !character) return [{ who, id: entered.id }];
  const stats = { ...(clan !== undefined && { clan }), ...(school !== undefined && { school }) };
  const preset = level ?? (character ? null : DEFAULT_LEVEL);
  return [{ who, id: entered?.id, preset, stats, startScore, note: leftOut.slice(0, MAX_TEXT_LENGTH) }];
}

/** Writes the GM's answer into the list: a name goes in quotes, and a heading gets a colon. */
export function withAnswer(pasted: string, { number, doubt = "" }: PastedLine, isName: boolean): string {
  const rows = pasted.split(/\r\n?|\n/);
  const row = rows[number - 1] ?? "";
  return rows
    .with(number - 1, isName ? row.replace(doubt, () => `"${doubt}"`) : `${row.trimEnd()}:`)
    .join("\n");
}

export function pastedLineView(
  { number, text, entrant, entered, repeats, leftOut, character, fault, doubt }: PastedLine,
  { game: gameId, format }: Tournament,
): PastedLineView {
  if (!entrant || fault)
    return {
      number,
      name: text.trim().slice(0, 80),
      reading: fault ? "" : t("paste.skipped"),
      fault,
      isSkipped: !fault,
      isAsked: Boolean(doubt),
    };
  const { level, clan, school, startScore } = entrant;
  const { stats } = getGame(gameId);
  const ifUsed = (isUsed: boolean, detail: string): string =>
    isUsed ? detail : t("paste.unused", { detail });
  const reading = [
    entered
      ? t("paste.entered")
      : character
        ? t("paste.actor")
        : t("paste.guest", { level: t(`preset.${level ?? DEFAULT_LEVEL}`) }),
    repeats !== undefined && !entered && t("paste.sameName", { line: repeats }),
    character && level && t("paste.gaps", { level: t(`preset.${level}`) }),
    clan !== undefined && ifUsed("clan" in stats, t("paste.clan", { clan: clanText(clan) })),
    school !== undefined && ifUsed("school" in stats, t("paste.school", { school })),
    startScore !== undefined &&
      ifUsed(hasPlannedRounds(format), t("paste.startScore", { score: numberText(startScore) })),
    leftOut && t("paste.leftOut", { text: shortName(leftOut) }),
  ];
  return {
    number,
    name: character?.name ?? shortName(entrant.name),
    reading: joinDetails(...reading),
    fault: null,
    isSkipped: Boolean(entered),
    isAsked: false,
  };
}
