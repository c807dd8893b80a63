// What a user has chosen for training: where an actor's hours go, and how their last downtime was set up.

import { fromKeys } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { targetsOf } from "../../games/catalogue.ts";
import { allGames, type GameId, getGame, type Stats, type Target } from "../../games/index.ts";
import type { Trainee } from "../../records/award.ts";
import { type Ratings, rulesFor } from "../../records/hours.ts";
import type { ActorRecord } from "../../records/record.ts";
import { type DowntimeForm, DOWNTIME_FORM_FORMAT, TARGETS_FORMAT } from "../../storage/actor.ts";
import { flagPath, readFlag } from "../../storage/flags.ts";
import { asSubject, parseStored, toStored, toStoredText } from "../../storage/format.ts";
import type { Seat } from "../../storage/match.ts";
import { readRecord } from "../store/actors.ts";
import { readRuleSettings } from "../store/settings.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { readSeating } from "./seating.ts";

function readTargets(actor: ActorDoc): Partial<Record<string, Target | null>> {
  const stored = readFlag(actor, "targets");
  const groups = allGames().flatMap(({ trains }) => trains?.group ?? []);
  return {
    ...fromKeys(groups, () => null),
    ...(stored ? parseStored(TARGETS_FORMAT, stored, asSubject(actor)) : {}),
  };
}

/** Where the actor's owner wants a game's hours to go. */
export function readChosenTarget(actor: ActorDoc, gameId: GameId): Target | null {
  const { trains } = getGame(gameId);
  return (trains && readTargets(actor)[trains.group]) ?? null;
}

export async function saveChosenTarget(
  tabletop: WritableTabletop,
  actor: ActorDoc,
  gameId: GameId,
  target: Target,
): Promise<void> {
  const { trains } = getGame(gameId);
  if (!trains || readChosenTarget(actor, gameId) === target) return;
  const targets = { ...readTargets(actor), [trains.group]: target };
  await tabletop.update(actor, {
    [flagPath("targets")]: toStored(TARGETS_FORMAT, targets, asSubject(actor)),
  });
}

/** An actor's hours, with the ratings that they raise as those are now. A typed rating counts only where the sheet has none. */
export function readTrainee(
  tabletop: Tabletop,
  actor: ActorDoc,
  record: ActorRecord = readRecord(actor),
): Trainee {
  const trainers = new Map(
    allGames()
      .flatMap(({ id, trains }) => (trains ? [[trains.group, id] as const] : []))
      .reverse(),
  );
  const ratings: Ratings = {};
  let essence: number | undefined;
  for (const gameId of trainers.values()) {
    const { stats, sheet, notOnSheet } = readSeating(tabletop, actor, gameId);
    essence ??= (notOnSheet.includes("essence") ? stats : sheet).essence;
    for (const target of targetsOf(gameId))
      ratings[target] = (notOnSheet.includes(target) ? stats : sheet)[target];
  }
  return { training: record.training, ratings, rules: rulesFor(readRuleSettings(tabletop), { essence }) };
}

/** The ratings that a seat's hours raise: its sheet's when it sat down, whatever was typed over them. */
export function ratingsAt({ stats, typedOver }: Pick<Seat, "stats" | "typedOver">): Partial<Stats> {
  return { ...stats, ...typedOver };
}

// A user's last downtime is kept in their flags, since the chat log may be cleared before the next.

const SUBJECT = { what: "settings" };

/** Null if there is none that can be read. */
export function readLastDowntime(tabletop: Tabletop): DowntimeForm | null {
  const stored = readFlag(tabletop.user(), "season");
  return stored ? orNull(() => parseStored(DOWNTIME_FORM_FORMAT, stored, SUBJECT)) : null;
}

export function saveLastDowntime(tabletop: WritableTabletop, form: DowntimeForm): Promise<void> {
  return tabletop.update(tabletop.user(), {
    [flagPath("season")]: toStoredText(DOWNTIME_FORM_FORMAT, form, SUBJECT),
  });
}
