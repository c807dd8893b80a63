import { at, keysOf } from "../../core/lists.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { PRESETS } from "../../core/stats.ts";
import { isVisibleHere } from "../../foundry/card-changes.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { presetStats } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { withoutBalances } from "../../games/setup.ts";
import { HOURS_A_WEEK } from "../../records/hours.ts";
import { allCards, hasPlayerOwner } from "../../referee/queries.ts";
import { shortName } from "../../storage/identity.ts";
import { isOpen, MAX_LINE } from "../../storage/match.ts";
import { gameName, listText, minutesText, t, tCount } from "../../text/localize.ts";
import { namesOf, titleOf } from "../../text/match.ts";
import { refusalText } from "../../text/refusals.ts";
import type { ActorPickerView, PickerDrawer } from "../forms/actor-picker.ts";
import { type TargetPicker, targetPicker } from "../forms/hours.ts";
import { limitUnitOptions } from "../forms/round-limit.ts";
import { presetOptions, type SeatEditorView, seatEditorView } from "../forms/seat-editor-view.ts";
import { variantsOf } from "../games/index.ts";
import { type BonusField, bonusFields } from "../kit/bonus-fields.ts";
import { isMine, isMyMove, ownedSeats, seesOdds } from "../kit/viewer.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import { DOWNTIME_UNITS, planDowntime } from "./setup-downtime.ts";
import type { SeatDraft, SetupDraft } from "./setup-draft.ts";
import { setupOdds, type SetupOddsView } from "./setup-odds.ts";

/** What a first game doesn't need of a seat. */
interface SeatOptionsView {
  open: boolean;
  label: string;
  training: TargetPicker | null;
  bonus: BonusField[];
  /** For an NPC whose sheet lacks nothing. */
  presets: OptionView[];
}

interface PlaceView extends ActorPickerView {
  seat: number;
  label: string;
  removable: boolean;
  problem?: string;
  editor?: SeatEditorView;
  control?: { builtIn: boolean } | null;
  options?: SeatOptionsView | null;
}

/** What some fields come to, or what is wrong with them. */
interface RemarkView {
  text: string;
  isProblem: boolean;
}

interface DowntimeFieldsView extends RemarkView {
  units: OptionView[];
  amount: { field: string; label: string; value: string } | null;
}

interface MoreFieldsView {
  open: boolean;
  label: string;
  title: string;
  stakes: string;
  max: typeof MAX_LINE;
  attackers: OptionView[];
  limit: { value: string; units: OptionView[] } | null;
  remark: RemarkView;
}

export interface SetupView {
  game: GameId;
  heading: string;
  blurb: string;
  variants: { value: GameId; name: string; blurb: string; chosen: boolean }[];
  openGames: { id: string; title: string; names: string; mine: boolean }[];
  doubts: string[];
  mayDrag: boolean;
  seats: PlaceView[];
  addsSeat: boolean;
  odds: SetupOddsView | null;
  isPrivate: boolean;
  allowsDowntime: boolean;
  downtime: DowntimeFieldsView | null;
  more: MoreFieldsView;
  start: string;
}

/** `actorless` are the names of the selected or targeted tokens that have no actor. */
export function setupView(draft: SetupDraft, actorless: string[], drawPicker: PickerDrawer): SetupView {
  const { gameId, seats, names } = draft;
  const [, maxSeats] = getGame(gameId).seats;
  const variants = variantsOf(gameId).map((value) => ({
    value,
    name: gameName(value),
    blurb: t(`game.${value}.blurb`),
    chosen: value === gameId,
  }));
  return {
    game: gameId,
    heading: gameName(gameId),
    blurb: t(`game.${gameId}.blurb`),
    variants: variants.length > 1 ? variants : [],
    openGames: allCards(tabletop)
      .filter(({ match }) => isOpen(match) && isVisibleHere(match.id) && ownedSeats(match).length > 0)
      .map(({ match }) => ({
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
    odds: seesOdds(gameId, false)
      ? orNull(() =>
          setupOdds(draft.isDowntime ? withoutBalances(draft.requireSetup()) : draft.requireSetup(), names),
        )
      : null,
    isPrivate: Boolean(draft.answers.private),
    allowsDowntime: draft.allowsDowntime,
    downtime: draft.isDowntime ? downtimeFieldsView(draft) : null,
    more: moreFieldsView(draft),
    start: t(draft.isDowntime ? "setup.startDowntime" : "setup.start"),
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
  const { editor, builtIn } = at(seats, seat);
  const label = t("setup.seat", { seat: seat + 1 });
  const picker = {
    seat,
    label,
    ...drawPicker({ key: String(seat), label, chosen: editor.pick, offersGuest: true }),
    removable: seats.length > getGame(gameId).seats[0],
  };
  if (!editor.pick) return picker;
  const view = orRefusal((): PlaceView => {
    const actor = editor.character?.actor;
    const isOwn = actor ? isMine(actor) : game.user.isGM;
    const bonus = orRefusal(() => draft.requireBonus(seat));
    const options = seatOptionsView(at(seats, seat), gameId);
    const hidesPresets = Boolean(options?.presets.length);
    return {
      ...picker,
      editor: seatEditorView(editor, gameId, { seat, name: at(draft.names, seat), bonus, hidesPresets }),
      control: isOwn ? { builtIn: builtIn ?? !(actor && hasPlayerOwner(tabletop, actor)) } : null,
      options,
    };
  });
  return view instanceof Refusal ? { ...picker, problem: refusalText(view) } : view;
}

/** Null if there is none for this user. */
function seatOptionsView(draft: SeatDraft, gameId: GameId): SeatOptionsView | null {
  const { editor, showsOptions } = draft;
  const actor = editor.character?.actor;
  const { stats, missing, notOnSheet } = editor.seating(gameId);
  const isSheetWhole = keysOf(presetStats(PRESETS[0], gameId)).every((stat) => !notOnSheet.includes(stat));
  const training = actor && isMine(actor) && missing.length === 0 ? targetPicker(actor, gameId, stats) : null;
  const bonus = game.user.isGM ? bonusFields(getGame(gameId), draft.bonusTexts) : [];
  const presets = actor && isSheetWhole ? presetOptions(editor, gameId) : [];
  if (!training && bonus.length === 0 && presets.length === 0) return null;
  const label = collapsedLabel(t("setup.options"), showsOptions ? [] : bonus);
  return { open: showsOptions, label, training, bonus, presets };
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

function downtimeFieldsView(draft: SetupDraft): DowntimeFieldsView {
  const { answers } = draft;
  const field = (["games", "weeks"] as const).find((unit) => unit === answers.downtimeUnit);
  return {
    units: optionsOf(DOWNTIME_UNITS, answers.downtimeUnit, (unit) =>
      t(`setup.downtimeUnit.${unit}`, { hours: HOURS_A_WEEK }),
    ),
    amount: field ? { field, label: t(`setup.${field}`), value: answers[field] } : null,
    ...remarkOf(() => planDowntime(draft).text),
  };
}

function moreFieldsView(draft: SetupDraft): MoreFieldsView {
  const { names, firstAttacker } = draft;
  const { title, stakes, limit, limitUnit } = draft.answers;
  const { takesRoundLimit, minutesPerRound } = getGame(draft.gameId);
  const typed = [
    { label: t("setup.gameTitle"), value: title },
    { label: t("setup.stakes"), value: stakes },
    { label: t("setup.firstAttacker"), value: firstAttacker === null ? "" : at(names, firstAttacker) },
  ];
  const attackers = optionsOf(["" as const, ...names.keys()], firstAttacker ?? "", (seat) =>
    seat === "" ? t("setup.rollOff") : at(names, seat),
  );
  return {
    open: draft.showsMore,
    label: collapsedLabel(t("setup.more"), draft.showsMore ? [] : typed),
    title,
    stakes,
    max: MAX_LINE,
    attackers: game.user.isGM && takesRoundLimit ? attackers : [],
    limit: takesRoundLimit ? { value: limit, units: limitUnitOptions(limitUnit) } : null,
    remark: remarkOf(() => {
      const rounds = draft.requireRoundLimit();
      return rounds === null
        ? ""
        : tCount("setup.limitRounds", rounds, { time: minutesText(rounds * minutesPerRound) });
    }),
  };
}
