// What the set-up dialog shows.

import { at } from "../../core/lists.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { hasPlayerOwner, ownOpenMatches, ratingsAt } from "../../referee/queries.ts";
import { shortName } from "../../storage/identity.ts";
import { MAX_LINE } from "../../storage/match.ts";
import { gameName, listText, minutesText, t, tCount } from "../../text/localize.ts";
import { namesOf, titleOf } from "../../text/match.ts";
import { refusalText } from "../../text/refusals.ts";
import type { ActorPickerView, PickerDrawer } from "../forms/actor-picker.ts";
import { type TargetPicker, targetPicker } from "../forms/hours.ts";
import { limitUnitOptions } from "../forms/round-limit.ts";
import { type SeatEditorView, seatEditorView } from "../forms/seat-editor-view.ts";
import { variantsOf } from "../games/index.ts";
import { type BonusField, bonusFields } from "../kit/fields.ts";
import { isMine, isMyMove, seesOdds } from "../kit/viewer.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import type { SeatDraft, SetupDraft } from "./setup-draft.ts";
import { setupOdds, type SetupOddsView } from "./setup-odds.ts";

/** What Edit opens for a seat, besides its stats. */
interface EditView {
  open: boolean;
  control: { builtIn: boolean } | null;
  training: TargetPicker | null;
  bonus: BonusField[];
}

interface PlaceView extends ActorPickerView {
  seat: number;
  label: string;
  removable: boolean;
  problem?: string;
  editor?: SeatEditorView;
  edit?: EditView | null;
}

/** What some fields come to, or what is wrong with them. */
interface RemarkView {
  text: string;
  isProblem: boolean;
}

interface MoreFieldsView {
  open: boolean;
  label: string;
  title: string;
  max: typeof MAX_LINE;
  attackers: OptionView[];
  limit: { value: string; units: OptionView[] } | null;
  remark: RemarkView;
}

export interface SetupView {
  game: GameId;
  heading: string;
  blurb: string;
  variants: { value: GameId; name: string; chosen: boolean }[];
  openGames: { id: string; title: string; names: string; mine: boolean }[];
  doubts: string[];
  mayDrag: boolean;
  seats: PlaceView[];
  addsSeat: boolean;
  odds: SetupOddsView | null;
  stakes: string;
  isPrivate: boolean;
  allowsDowntime: boolean;
  more: MoreFieldsView;
}

/** `actorless` are the names of the selected or targeted tokens that have no actor. */
export function setupView(draft: SetupDraft, actorless: string[], drawPicker: PickerDrawer): SetupView {
  const { gameId, seats, names } = draft;
  const [, maxSeats] = getGame(gameId).seats;
  const variants = variantsOf(gameId).map((value) => ({
    value,
    name: gameName(value),

    chosen: value === gameId,
  }));
  return {
    game: gameId,
    heading: gameName(gameId),
    blurb: t(`game.${gameId}.blurb`),
    variants: variants.length > 1 ? variants : [],
    openGames: ownOpenMatches(tabletop).map((match) => ({
      id: match.id,
      title: titleOf(match),
      names: namesOf(match),
      mine: isMyMove(match),
    })),
    doubts: doubtsOf(draft, actorless),
    // Foundry lets only those who may create tokens drag an actor.
    mayDrag: game.user.can("TOKEN_CREATE"),
    seats: seats.map((_, seat) => placeView(draft, seat, drawPicker)),
    addsSeat: seats.length < maxSeats,
    odds: seesOdds(gameId, false) ? orNull(() => setupOdds(draft.requireSetup(), names)) : null,
    stakes: draft.answers.stakes,
    isPrivate: Boolean(draft.answers.private),
    allowsDowntime: getGame(gameId).trains !== null,
    more: moreFieldsView(draft),
  };
}

function doubtsOf({ gameId, seats, unseated }: SetupDraft, actorless: string[]): string[] {
  const isEmpty = actorless.length === 0 && seats.every(({ editor }) => !editor.pick);
  return [
    isEmpty ? t("setup.nobody") : "",
    unseated.length > 0 ? t("setup.unseated", { game: gameName(gameId), names: listText(unseated) }) : "",
    actorless.length > 0 ? t("setup.actorless", { names: listText(actorless) }) : "",
  ].filter(Boolean);
}

function placeView(draft: SetupDraft, seat: number, drawPicker: PickerDrawer): PlaceView {
  const { gameId, seats } = draft;
  const { editor } = at(seats, seat);
  const label = t("setup.seat", { seat: seat + 1 });
  const picker = {
    seat,
    label,
    ...drawPicker({ key: String(seat), label, chosen: editor.pick, offersGuest: true }),
    removable: seats.length > getGame(gameId).seats[0],
  };
  if (!editor.pick) return picker;
  const view = orRefusal((): PlaceView => ({
    ...picker,
    editor: seatEditorView(editor, gameId, {
      seat,
      name: at(draft.names, seat),
      bonus: orRefusal(() => draft.requireBonus(seat)),
    }),
    edit: editor.isObserved ? editView(at(seats, seat), gameId) : null,
  }));
  return view instanceof Refusal ? { ...picker, problem: refusalText(view) } : view;
}

function editView({ editor, builtIn, bonusTexts, isEditing = false }: SeatDraft, gameId: GameId): EditView {
  const actor = editor.character?.actor;
  const { stats, typedOver, missing } = editor.seating(gameId);
  const isOwn = actor ? isMine(actor) : game.user.isGM;
  return {
    open: isEditing,
    control: isOwn ? { builtIn: builtIn ?? !(actor && hasPlayerOwner(tabletop, actor)) } : null,
    training:
      actor && isOwn && missing.length === 0
        ? targetPicker(actor, gameId, ratingsAt({ stats, typedOver }))
        : null,
    bonus: game.user.isGM ? bonusFields(getGame(gameId), bonusTexts) : [],
  };
}

/** A closed fold's label lists what is typed in it, since that still counts. */
function collapsedLabel(label: string, fields: { label: string; value: string }[]): string {
  const parts = fields
    .filter(({ value }) => value.trim())
    .map(({ label: name, value }) => t("pool.part", { name, value: shortName(value) }));
  return parts.length > 0 ? t("card.line", { name: label, text: listText(parts) }) : label;
}

function remarkOf(describe: () => string): RemarkView {
  const text = orRefusal(describe);
  return text instanceof Refusal ? { text: refusalText(text), isProblem: true } : { text, isProblem: false };
}

function moreFieldsView(draft: SetupDraft): MoreFieldsView {
  const { names, firstAttacker } = draft;
  const { title, limit, limitUnit } = draft.answers;
  const { isPlayedInRounds, minutesPerRound } = getGame(draft.gameId);
  const typed = [
    { label: t("setup.gameTitle"), value: title },

    { label: t("setup.firstAttacker"), value: firstAttacker === null ? "" : at(names, firstAttacker) },
  ];
  const attackers = optionsOf(["" as const, ...names.keys()], firstAttacker ?? "", (seat) =>
    seat === "" ? t("setup.rollOff") : at(names, seat),
  );
  return {
    open: draft.showsMore,
    label: collapsedLabel(t("setup.more"), draft.showsMore ? [] : typed),
    title,
    max: MAX_LINE,
    attackers: game.user.isGM && isPlayedInRounds ? attackers : [],
    limit: isPlayedInRounds ? { value: limit, units: limitUnitOptions(limitUnit) } : null,
    remark: remarkOf(() => {
      const rounds = draft.requireRoundLimit();
      return rounds === null
        ? ""
        : tCount("setup.limitRounds", rounds, { time: minutesText(rounds * minutesPerRound) });
    }),
  };
}
