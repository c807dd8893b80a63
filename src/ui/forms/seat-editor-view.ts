// What a seat's editor shows.

import type { Bonus } from "../../core/bonus.ts";
import { keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { PRESETS } from "../../core/stats.ts";
import { isPower, statsOf } from "../../games/catalogue.ts";
import { type GameId, getGame, type Stats } from "../../games/index.ts";
import { createConfig } from "../../games/setup.ts";
import { hasOwnTyped, type Seating, whyUnseatable } from "../../referee/queries.ts";
import { t } from "../../text/localize.ts";
import { refusalText } from "../../text/refusals.ts";
import { noteText, offScaleTexts, statsText } from "../../text/stats.ts";
import { presenterOf } from "../games/index.ts";
import type { PoolView } from "../games/presenter.ts";
import { isMine } from "../kit/viewer.ts";
import { optionsOf, type OptionView, portraitOf, type PortraitView } from "../kit/views.ts";
import type { SeatEditor } from "./seat-editor.ts";
import {
  type PowersView,
  powersView,
  type StatFieldView,
  statFieldView,
  unreadPowerTexts,
} from "./stat-fields.ts";

interface SeatIdentityView {
  seat: number;
  name: string;
  portrait: PortraitView;
  isGuest: boolean;
  guestName: string;
}

interface HiddenSeatView extends SeatIdentityView {
  hidden: string;
}

interface OpenSeatView extends SeatIdentityView {
  token: { text: string; options: OptionView[] } | null;
  stats: StatFieldView[];
  powers: PowersView | null;
  suggestion: string;
  pools: PoolView[];
  problems: string[];
  notes: string[];
  presets: OptionView[];
  clearable: boolean;
  offersMapping: boolean;
  copy: { apart: boolean } | null;
}

export type SeatEditorView = HiddenSeatView | OpenSeatView;

/** What the window around an editor knows of its seat. */
export interface SeatContext {
  seat?: number;
  /** The seat's name, numbered if another seat shares it. */
  name?: string;
  /** The standing bonus, or why what is typed for it is none. */
  bonus?: Bonus | Refusal;
}

export function seatEditorView(
  editor: SeatEditor,
  gameId: GameId,
  context: SeatContext = {},
): SeatEditorView {
  const { seat = 0, name = editor.name, bonus = {} } = context;
  const { character } = editor;
  const identity = {
    seat,
    name,
    portrait: portraitOf(character ?? { name, img: "" }),
    isGuest: !character,
    guestName: editor.guest.name,
  };
  if (!editor.isObserved) return { ...identity, hidden: t("seat.hidden", { name }) };
  const seating = editor.seating(gameId);
  const isEditable = !character || isMine(character.actor);
  const refusals = [...editor.fieldRefusals(gameId), whyUnseatable(seating, gameId, name), bonus].filter(
    (each) => each instanceof Refusal,
  );
  const token = editor.tokenSheet(gameId);
  return {
    ...identity,
    token: token && {
      text: t("seat.tokenDiffers", { differences: token.differences }),
      options: optionsOf(["actor", "token"], editor.sheetChoice, (each) => t(`seat.sheet.${each}`)),
    },
    stats: statsOf(gameId)
      .filter((stat) => !isPower(stat))
      .map((stat) => statFieldView(editor, seating, stat, isEditable)),
    powers: powersView(editor, seating, gameId, isEditable),
    suggestion: isEditable ? statsText(seating.suggested) : "",
    pools: refusals.length > 0 || bonus instanceof Refusal ? [] : poolsOf(gameId, seating.stats, bonus),
    problems: refusals.map(refusalText),
    notes: [...notesOf(seating, name), ...unreadPowerTexts(editor, gameId)],
    offersMapping:
      game.user.isGM &&
      character !== null &&
      seating.notes.some(({ code }) => code === "unknown-system" || code === "unreadable"),
    presets: presetOptions(editor, gameId),
    clearable: isEditable && keysOf(editor.clearChanges(gameId)).length > 0,
    copy:
      isEditable && character?.actor.isToken
        ? { apart: editor.typesApart || hasOwnTyped(character.actor) }
        : null,
  };
}

/** Empty if this user has no stat here that a preset would change. */
function presetOptions(editor: SeatEditor, gameId: GameId): OptionView[] {
  const { character } = editor;
  const hasEffect =
    (!character || isMine(character.actor)) && keysOf(editor.presetChanges(PRESETS[0], gameId)).length > 0;
  return hasEffect ? optionsOf(PRESETS, "", (preset) => t(`preset.${preset}`)) : [];
}

function notesOf({ notes, stats, sources }: Seating, name: string): string[] {
  return [
    ...notes
      .filter(({ code }) => code !== "invalid-rating" && code !== "cannot-play")
      // Most characters lack most powers, mapped or not.
      .filter(({ code, stat }) => !(code === "binding-empty" && stat && isPower(stat)))
      .map((note) => noteText(note, name)),
    ...keysOf(stats).flatMap((stat) => (sources[stat] === "mapping" ? offScaleTexts(stat, stats[stat]) : [])),
  ];
}

function poolsOf(gameId: GameId, stats: Partial<Stats>, bonus: Bonus): PoolView[] {
  const players = Array<Partial<Stats>>(getGame(gameId).seats[0]).fill(stats);
  return presenterOf(gameId).pools(createConfig({ game: gameId, players, standing: [bonus] }));
}
