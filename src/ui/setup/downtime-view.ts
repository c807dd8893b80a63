// What the downtime window shows, with each row's forecast.

import { hasTutor } from "../../records/tutoring.ts";
import { at, sum } from "../../core/lists.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { PRESETS } from "../../core/stats.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allGames, type GameId } from "../../games/index.ts";
import {
  type Award,
  awardsFor,
  dotsAfter,
  hoursIn,
  openTargets,
  targetFor,
  type Trainee,
} from "../../records/award.ts";
import { MAX_TRAINEES } from "../../records/hours.ts";
import {
  type ActorDoc,
  downtimeMinutes,
  findCharacter,
  isSwitchedOn,
  needsPartner,
  readChosenTarget,
  readTrainee,
} from "../../referee/queries.ts";
import type { DowntimeForm, DowntimeFormRow } from "../../storage/actor.ts";
import { daysText, gameName, joinDetails, numberText, t } from "../../text/localize.ts";
import { refusalText } from "../../text/refusals.ts";
import type { ActorPickerView, PickerDrawer } from "../forms/actor-picker.ts";
import { charactersOf, sceneTokens } from "../forms/candidates.ts";
import { unplacedText } from "../forms/hours.ts";
import { isMine } from "../kit/viewer.ts";
import { optionsOf, type OptionView, portraitOf, type PortraitView } from "../kit/views.ts";
import {
  findUnready,
  guestName,
  guestPick,
  learnersIn,
  planRow,
  requireGames,
  requirePace,
  type RowPlan,
} from "./downtime-draft.ts";

interface RowView {
  seat: number;
  name: string;
  portrait: PortraitView;
  remove: string;
  games: OptionView[];
  tutor: ActorPickerView | null;
  targets: OptionView[];
  /** Whether the hours are tutored. */
  tag: string;
  /** What the hours will come to. */
  forecast: string;
  problem: string;
  /** The UUID of someone whose stats are wanted. */
  unready: string;
}

export interface DowntimeView {
  game: GameId;
  rows: RowView[];
  adding: ActorPickerView | null;
  weeks: string;
  gamesPerWeek: string;
  untilDot: boolean;
  isPrivate: boolean;
  /** How long it takes until the next dot. */
  length: string;
  problem: string;
  start: string;
}

export function downtimeWindowView(
  form: DowntimeForm,
  gameId: GameId,
  isPrivate: boolean,
  drawPicker: PickerDrawer,
): DowntimeView {
  const { rows, weeks, untilDot } = form;
  const plans = rows.map((row) => orRefusal(() => planRow(row)));
  const ready = plans.flatMap((plan) => (plan instanceof Refusal ? [] : plan));
  const counted = untilDot && ready.length === 0 ? null : orRefusal(() => requireGames(form, ready));
  const games = typeof counted === "number" ? counted : null;
  const learners = learnersIn(ready, games ?? 1);
  const tutoredIn = (plan: RowPlan) => (nth: number) => hasTutor(learners, ready.indexOf(plan), nth);
  const pace = orNull(() => ({ gamesPerWeek: requirePace(form), ...tabletop.week() }));
  const taken = [
    ...rows.map(({ who }) => findCharacter(tabletop, who)?.actor.uuid),
    ...(game.user.isGM
      ? []
      : charactersOf([...game.actors.contents, ...sceneTokens()]).flatMap(({ actor }) =>
          isMine(actor) ? [] : actor.uuid,
        )),
  ];
  const mustAsk = !game.user.isGM && isSwitchedOn(tabletop, "downtimeNeedsApproval");
  return {
    game: gameId,
    rows: rows.map((row, seat) => ({
      ...rowFields(row, seat, drawPicker),
      ...outcomeView(row, at(plans, seat), games, tutoredIn),
    })),
    adding:
      rows.length < MAX_TRAINEES
        ? drawPicker({ key: "add", label: t("downtime.add"), chosen: "", taken })
        : null,
    weeks,
    gamesPerWeek: form.gamesPerWeek,
    untilDot,
    isPrivate,
    length:
      untilDot && games && pace && ready.every(({ isCertain }) => isCertain)
        ? daysText(downtimeMinutes(games, pace), pace)
        : "",
    problem: counted instanceof Refusal ? refusalText(counted) : "",
    start: t(mustAsk ? "downtime.ask" : "downtime.start"),
  };
}

type OutcomeView = Pick<RowView, "tag" | "forecast" | "problem" | "unready">;

function rowFields(
  row: DowntimeFormRow,
  seat: number,
  drawPicker: PickerDrawer,
): Omit<RowView, keyof OutcomeView> {
  const character = findCharacter(tabletop, row.who);
  const name = character?.name ?? "";
  const gameIds = allGames().flatMap(({ id, trains }) => (trains ? id : []));
  const picker =
    needsPartner(row.game) &&
    drawPicker({
      key: String(seat),
      label: t("downtime.tutor"),
      chosen: row.tutor,
      taken: [character?.actor.uuid],
    });
  const guests = PRESETS.map((preset) => ({
    value: guestPick(preset),
    label: guestName(preset),
    selected: guestPick(preset) === row.tutor,
  }));
  return {
    seat,
    name,
    portrait: portraitOf({ name, img: character?.img ?? "" }),
    remove: t("downtime.remove", { name }),
    games: optionsOf(gameIds, row.game, gameName),
    tutor: picker
      ? { ...picker, groups: [...picker.groups, { label: t("pick.other"), options: guests }] }
      : null,
    targets: (character && orNull(() => targetOptions(character.actor, row))) ?? [],
  };
}

function targetOptions(actor: ActorDoc, { game: gameId, target }: DowntimeFormRow): OptionView[] {
  const trainee = readTrainee(tabletop, actor);
  const chosen = targetFor(gameId, trainee, target ?? readChosenTarget(actor, gameId));
  return optionsOf(openTargets(gameId, trainee), chosen, (each) => t(`target.${each}`));
}

function outcomeView(
  row: DowntimeFormRow,
  plan: RowPlan | Refusal,
  games: number | null,
  tutoredIn: (plan: RowPlan) => (nth: number) => boolean,
): OutcomeView {
  const blank = { tag: "", forecast: "", problem: "", unready: "" };
  if (plan instanceof Refusal)
    return { ...blank, problem: refusalText(plan), unready: findUnready(row)?.uuid ?? "" };
  const { name, trainee, target, isCertain } = plan;
  if (!target) return { ...blank, forecast: refusalText(new Refusal("nothing-to-train", { name })) };
  const awards = awardsFor(row.game, games ?? 0, tutoredIn(plan), trainee, target);
  const parts = [...awards.map((award) => dotsText(award, trainee)), unplacedText(games ?? 0, awards)];
  const tutored = sum(awards.map((award) => award.tutored));
  const isMixed = tutored > 0 && tutored < hoursIn(awards);
  const kind = !isCertain
    ? "ifTutored"
    : isMixed
      ? "partlyTutored"
      : tutoredIn(plan)(0)
        ? "tutored"
        : "untutored";
  const tag = t(`downtime.${kind}`, { hours: numberText(tutored) });
  return { ...blank, tag, forecast: joinDetails(...parts) };
}

function dotsText(award: Award, trainee: Trainee): string {
  const { reached, left, goesOn } = dotsAfter(award, trainee);
  const from = trainee.ratings[award.target] ?? 0;
  const data = {
    target: t(`target.${award.target}`),
    from,
    to: reached,
    next: reached + 1,
    left: numberText(left),
  };
  if (reached <= from) return t("downtime.hoursOnly", data);
  return t(goesOn && left > 0 ? "downtime.dotsAndHours" : "downtime.dots", data);
}
