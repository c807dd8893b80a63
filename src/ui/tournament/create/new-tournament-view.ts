import { at } from "../../../core/lists.ts";
import { orRefusal, Refusal } from "../../../core/refusal.ts";
import { PRESETS } from "../../../core/stats.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { suitsTournaments } from "../../../games/catalogue.ts";
import { allGames, type GameId, getGame } from "../../../games/index.ts";
import { allTournaments, findTournament } from "../../../referee/queries.ts";
import { gameName, listText, numberText, t, tCount } from "../../../text/localize.ts";
import { refusalText } from "../../../text/refusals.ts";
import { subtitleOf } from "../../../text/tournament.ts";
import { defaultRounds, hasPlannedRounds, isOver } from "../../../tournament/schedule.ts";
import { FORMATS, MAX_ENTRANTS } from "../../../tournament/types.ts";
import { folderOptions } from "../../forms/candidates.ts";
import { limitUnitOptions } from "../../forms/round-limit.ts";
import { DEFAULT_TOURNAMENT_GAME } from "../../games/index.ts";
import { parseTypedNumber } from "../../kit/fields.ts";
import { optionsOf, type OptionView } from "../../kit/views.ts";
import { lacksStats } from "../entrants/entrant-draft.ts";
import type { PickerView } from "../entrants/entrant-picker.ts";
import type { EntrantListView, EntrantRowView } from "../entrants/entrants-window.ts";
import { finishOptions, parseTopCut } from "../entrants/finish.ts";
import { type PastedLineView, pastedLineView } from "./pasted-list.ts";
import type { TournamentDraft } from "./tournament-draft.ts";

const UNCLEAR_LINES_NAMED = 20;

interface PasteView {
  lines: PastedLineView[];
  fault: string | null;
  add: string | null;
  replace: string | null;
}

export interface NewTournamentView {
  name: string;
  game: GameId;
  rounds: string;
  prizes: string;
  pasted: string;
  limit: string;
  /** For a game that takes a limit on its length. */
  limitUnits: OptionView[] | null;
  running: { id: string; name: string; subtitle: string }[];
  defaultName: string;
  games: OptionView[];
  formats: OptionView[];
  formatHint: string;
  hasRounds: boolean;
  finishes: OptionView[];
  isSaved: boolean;
  isMcMahon: boolean;
  defaultRounds: number;
  absences: OptionView[];
  /** Empty unless someone lacks stats. */
  presets: OptionView[];
  list: EntrantListView;
  waitingNote: string | null;
  newcomer: PickerView;
  folders: OptionView[];
  pasteHint: { label: string; example: string };
  paste: PasteView | null;
  showsMore: boolean;
}

export function newTournamentView(
  draft: TournamentDraft,
  rows: EntrantRowView[],
  newcomer: PickerView,
): NewTournamentView {
  const { answers, format, gameId, list } = draft;
  const fillable = draft.waiting.filter((each) => draft.faultOf(each)?.code === "missing-stats");
  const pasteHint = "school" in getGame(gameId).stats ? "withSchool" : "plain";
  return {
    ...answers,
    running: allTournaments(tabletop)
      .filter((each) => !isOver(each) && each.id !== draft.id)
      .map((each) => ({ id: each.id, name: each.name, subtitle: subtitleOf(each) })),
    defaultName: t("tournament.defaultName", { game: gameName(gameId) }),
    games: optionsOf(tournamentGames(), gameId, (each) => gameName(each)),
    formats: optionsOf(
      FORMATS.filter((each) => each !== "mcmahon"),
      answers.format,
      (each) => t(`format.${each}.name`),
    ),
    formatHint: t(`format.${format}.hint`),
    hasRounds: hasPlannedRounds(format),
    finishes: finishOptions(
      parseTypedNumber(answers.rounds) ?? defaultRounds(list.drafts.length),
      parseTopCut(answers.topCut),
      list.drafts.length,
    ),
    isSaved: findTournament(tabletop, draft.id) !== null,
    isMcMahon: format === "mcmahon",
    defaultRounds: defaultRounds(list.drafts.length),
    absences: optionsOf([0, 0.5], answers.absenceScore, numberText),
    presets: [...draft.waiting, ...list.drafts].some((each) => lacksStats(each, gameId))
      ? optionsOf(["", ...PRESETS], answers.preset, (each) =>
          t(each ? `preset.${each}` : "tournament.noPreset"),
        )
      : [],
    limitUnits: getGame(gameId).isPlayedInRounds ? limitUnitOptions(answers.limitUnit) : null,
    list: listView(draft, rows),
    waitingNote: fillable.length > 0 ? tCount("tournament.missingStats", fillable.length) : null,
    newcomer,
    folders: folderOptions(),
    pasteHint: { label: t(`paste.${pasteHint}.label`), example: t(`paste.${pasteHint}.example`) },
    paste: pasteView(draft),
    showsMore: draft.showsMore,
  };
}

function tournamentGames(): GameId[] {
  const ids = allGames().flatMap((each) => (suitsTournaments(each) ? each.id : []));
  return [...new Set([DEFAULT_TOURNAMENT_GAME, ...ids])];
}

function listView(draft: TournamentDraft, rows: EntrantRowView[]): EntrantListView {
  const { drafts } = draft.list;
  return {
    rows: rows.map((row, index) => {
      const entrant = at(drafts, index);
      const fault = draft.faultOf(entrant);
      return {
        ...row,
        fault: fault && refusalText(fault),
        ...(draft.hasStartScores && !row.editor && { startScore: { value: entrant.startScore } }),
      };
    }),
    heading: tCount("tournament.entrants", drafts.length),
    canSeed: true,
    canEdit: true,
    canRemove: true,
  };
}

function pasteView(draft: TournamentDraft): PasteView | null {
  const lines = orRefusal(() => draft.readPasted());
  if (lines instanceof Refusal) return { lines: [], fault: refusalText(lines), add: null, replace: null };
  if (lines.length === 0) return null;
  const count = lines.filter(({ entrant, fault }) => entrant && !fault).length;
  const unclear = lines.flatMap(({ fault, number }) => (fault ? String(number) : []));
  const kept = draft.keptByReplacing(lines);
  const canReplace = count > 0 && kept.length < draft.list.drafts.length;
  return {
    lines: lines.slice(0, 2 * MAX_ENTRANTS).map((line) => pastedLineView(line, draft.gameId, draft.format)),
    fault:
      unclear.length > 0
        ? tCount("paste.unclear", unclear.length, { lines: listText(unclear.slice(0, UNCLEAR_LINES_NAMED)) })
        : null,
    add: count > 0 ? tCount("paste.add", count) : null,
    replace: canReplace ? tCount(kept.length > 0 ? "paste.replaceNPCs" : "paste.replace", count) : null,
  };
}
