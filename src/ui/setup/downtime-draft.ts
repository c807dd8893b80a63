// A party's downtime as it has been set up so far, and what each of its rows would come to.

import { at, fromKeys } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { MAX_RATING, type Preset, PRESETS } from "../../core/stats.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allTargets, presetStats } from "../../games/catalogue.ts";
import type { GameId, Stats } from "../../games/index.ts";
import { targetFor } from "../../records/award.ts";
import { GAMES_A_WEEK } from "../../records/hours.ts";
import { hasTutor, type Learner, withDots } from "../../records/tutoring.ts";
import {
  type ActorDoc,
  type Character,
  findCharacter,
  gamesUntilDots,
  needsPartner,
  type Pupil,
  readChosenTarget,
  readLastDowntime,
  readSeating,
  readTrainee,
  type RefereeRequest,
  requireCharacter,
  requireOwner,
  WEEKS,
  whyUnseatable,
} from "../../referee/queries.ts";
import type { DowntimeForm, DowntimeFormRow } from "../../storage/actor.ts";
import { t } from "../../text/localize.ts";
import { charactersOf, GUEST, selectedTokens } from "../forms/candidates.ts";
import { requireNumber } from "../kit/fields.ts";
import { isMine, mayObserve } from "../kit/viewer.ts";

/** The value of a tutor's picker for a guest with a preset's stats. */
export function guestPick(preset: Preset): string {
  return `${GUEST}:${preset}`;
}

export function guestName(preset: Preset): string {
  return t("downtime.guest", { preset: t(`preset.${preset}`) });
}

function findPreset(pick: string): Preset | undefined {
  return PRESETS.find((preset) => guestPick(preset) === pick);
}

function actorOf(uuid: string): ActorDoc | undefined {
  return findCharacter(tabletop, uuid)?.actor;
}

/** A row for each of the selected tokens, with the targeted one as tutor. The last downtime fills in the rest. */
export function openingForm(gameId: GameId): DowntimeForm {
  const last = readLastDowntime(tabletop) ?? {
    weeks: "1",
    gamesPerWeek: String(GAMES_A_WEEK),
    untilDot: false,
    rows: [],
  };
  const [tutor] = charactersOf([...game.user.targets].map((token) => token.document));
  const mayTrain = ({ actor }: Character): boolean => isMine(actor) && actor !== tutor?.actor;
  const choices = [
    selectedTokens(),
    last.rows.map(({ who }) => ({ uuid: who })),
    game.user.character ? [game.user.character] : [],
  ];
  const trainees =
    choices.map((each) => charactersOf(each).filter(mayTrain)).find(({ length }) => length > 0) ?? [];
  const rows = trainees.map(({ uuid, actor }): DowntimeFormRow => {
    const old = last.rows.find(({ who }) => actorOf(who) === actor);
    const oldTutor = old && (findPreset(old.tutor) || actorOf(old.tutor)) ? old.tutor : "";
    const row = { game: gameId, target: null, ...old, who: uuid, tutor: tutor?.uuid ?? oldTutor };
    return tutor && !needsPartner(row.game) ? { ...row, game: gameId } : row;
  });
  return { ...last, rows };
}

export interface RowPlan extends Omit<Pupil, "isTutored"> {
  game: GameId;
  /** False while the tutor's stats are hidden from this user. The row is then worked out as if they were a tutor. */
  isCertain: boolean;
  /** The trainee, and then any partner. */
  picks: { pick: string; stats: Partial<Stats> }[];
}

/** Those of a row whose stats this user can give, and has yet to. */
export function findUnready({ who, tutor, game: gameId }: DowntimeFormRow): Character | undefined {
  return charactersOf([
    { uuid: who },
    { uuid: needsPartner(gameId) && !findPreset(tutor) ? tutor || null : null },
  ]).find(
    ({ actor }) => isMine(actor) && whyUnseatable(readSeating(tabletop, actor, gameId), gameId, "") !== null,
  );
}

/** Null for someone whose stats this user may not see, or can't give. */
function requireStats(pick: string, gameId: GameId): Partial<Stats> | null {
  const preset = findPreset(pick);
  if (preset) return presetStats(preset, gameId);
  const { actor, name } = requireCharacter(tabletop, pick);
  if (!mayObserve(actor)) return null;
  const seating = readSeating(tabletop, actor, gameId);
  const refusal = whyUnseatable(seating, gameId, name);
  if (refusal && isMine(actor)) throw refusal;
  return refusal ? null : seating.stats;
}

/** Throws what is wrong with the row. */
export function planRow({ who, game: gameId, tutor, target }: DowntimeFormRow): RowPlan {
  const { actor, name } = requireCharacter(tabletop, who);
  requireOwner(tabletop, actor, tabletop.user());
  if (needsPartner(gameId) && !tutor) throw new Refusal("no-partner", { name, game: gameId });
  const picks = needsPartner(gameId) ? [who, tutor] : [who];
  const known = picks.map((pick) => requireStats(pick, gameId));
  const trainee = readTrainee(tabletop, actor);
  return {
    name,
    game: gameId,
    trainee,
    target: targetFor(gameId, trainee, target ?? readChosenTarget(actor, gameId)),
    isCertain: known.every(Boolean),
    picks: picks.map((pick, index) => ({ pick, stats: known[index] ?? BEST_TUTOR })),
  };
}

const BEST_TUTOR = fromKeys(
  allTargets().map(({ id }) => id),
  () => MAX_RATING,
);

/** The trainees, with the dots that so many games will give them, and then those who only tutor. */
export function learnersIn(plans: RowPlan[], games: number): Learner[] {
  const tutors = plans.flatMap(({ picks }) => picks.slice(1));
  const everyone = [...plans.map(({ picks }) => at(picks, 0)), ...tutors];
  const placeOf = (tutor: RowPlan["picks"][number]): number =>
    everyone.findIndex((each) => each === tutor || (actorOf(each.pick) ?? 0) === actorOf(tutor.pick));
  const learners = everyone.map(({ stats }, index) => ({
    game: (plans[index] ?? at(plans, 0)).game,
    stats,
    partners: plans[index]?.picks.slice(1).map(placeOf) ?? [],
    raisedAt: [],
  }));
  return withDots(
    learners,
    everyone.map((_, index) => plans[index] ?? null),
    games,
  );
}

function requireWeeks({ weeks }: DowntimeForm): number {
  return requireNumber(weeks, { name: t("downtime.weeks"), ...WEEKS });
}

export function requirePace({ gamesPerWeek }: DowntimeForm): number {
  return requireNumber(gamesPerWeek, {
    name: t("what.gamesPerWeek"),
    min: 1,
    max: GAMES_A_WEEK,
    isWhole: true,
  });
}

/** How many games each row would play. */
export function requireGames(form: DowntimeForm, plans: RowPlan[]): number {
  if (!form.untilDot) return Math.round(requireWeeks(form) * requirePace(form));
  const learners = learnersIn(plans, 1);
  return gamesUntilDots(plans.map((plan, index) => ({ ...plan, isTutored: hasTutor(learners, index) })));
}

/** Throws the first thing that is wrong. */
export function requireDowntimeRequest(form: DowntimeForm, isPrivate: boolean): RefereeRequest {
  const plans = form.rows.map(planRow);
  requireGames(form, plans);
  const trainees = form.rows.map(({ who, game: gameId, tutor }, index) => {
    const preset = findPreset(tutor);
    const guest = preset && { name: guestName(preset), stats: presetStats(preset, gameId) };
    return { who, game: gameId, tutor: guest ?? (tutor || null), target: at(plans, index).target };
  });
  const length = form.untilDot ? { untilDot: true } : { weeks: requireWeeks(form) };
  return {
    type: "start-downtime",
    ...length,
    gamesPerWeek: requirePace(form),
    trainees,
    private: isPrivate,
  };
}
