import { awardsFor, openTargets, type Pupil } from "../../engine/training/award.ts";
import { canClaim, hoursClaimed, HOURS_A_GAME, TARGETS, tidy } from "../../engine/training/hours.ts";
import {
  type ActorRecord,
  type Entry,
  entryOf,
  withEntry,
  withoutEntry,
} from "../../engine/training/record.ts";
import { NO_GAMES } from "../../engine/training/tally.ts";
import { cardAt, matchAt, saveMatch } from "../match/cards.ts";
import { postNotice } from "../notices.ts";
import { Refusal } from "../refusal.ts";
import type { Asked } from "../schemas/request.ts";
import { trainingRules } from "../settings.ts";
import { derivedId } from "../stored.ts";
import { paragraphs } from "../stored-html.ts";
import { shortName, t } from "../text.ts";
import { uuidOf } from "../versions.ts";
import { actorAt, gameMasters, ownersOf } from "./players.ts";
import { chooseTarget, mustBeUndoable, recordOf, saveRecord } from "./records.ts";
import { ratingsOf } from "./seating.ts";

export const MAX_HOURS = 100_000;

export function pupilOf(actor: Actor, record: ActorRecord = recordOf(actor)): Pupil {
  return { training: record.training, ratings: ratingsOf(actor), rules: trainingRules() };
}

/** Tells an actor's owners and the GM of each target that has filled, once for each dot. */
export async function tellOfFullTargets(actor: Actor): Promise<void> {
  const { training, ratings, rules } = pupilOf(actor);
  for (const target of TARGETS) {
    const [record, rating] = [recordOf(actor), ratings[target]];
    if (!canClaim(target, training[target], rating, rules) || record.training[target].told === rating)
      continue;
    const line = t("notice.full", { name: shortName(actor.name), target: t(`target.${target}`) });
    await postNotice(
      derivedId(actor.uuid, target, rating),
      { kind: "full", actor: uuidOf(actor) },
      paragraphs(t("notice.fullTitle"), line),
      [...gameMasters(), ...ownersOf(actor)],
    );
    const told = { ...record.training[target], told: rating };
    await saveRecord(actor, { ...record, training: { ...record.training, [target]: told } });
  }
}

function ownedActor({ actor: uuid, sender }: { actor: string; sender: User }): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("no-actor");
  if (!actor.testUserPermission(sender, "OWNER")) throw new Refusal("not-owner", { name: actor.name });
  return actor;
}

function adjustment(id: string, kind: Entry["kind"], hours: Entry["hours"], note = ""): Entry {
  return { id, kind, at: Date.now(), game: null, opponents: [], tally: NO_GAMES, hours, voidSpent: 0, note };
}

export async function claim(request: Asked<"claim">): Promise<void> {
  const { id, target } = request;
  const actor = ownedActor(request);
  const record = recordOf(actor);
  if (entryOf(record, id)) return;
  const { training, ratings, rules } = pupilOf(actor, record);
  const rating = ratings[target];
  if (rating === undefined || !canClaim(target, training[target], rating, rules))
    throw new Refusal("cannot-claim", { name: actor.name, target: t(`target.${target}`) });
  const { tutored, untutored } = hoursClaimed(target, training[target], rating, rules);
  const after = withEntry(
    record,
    adjustment(id, "claim", [{ target, tutored: -tutored, untutored: -untutored }]),
  );
  const claimed = { ...after.training[target], claimedAt: rating };
  await saveRecord(actor, { ...after, training: { ...after.training, [target]: claimed } });
}

export async function correctHours(request: Asked<"correct-hours">): Promise<void> {
  const { id, target, tutored, untutored, note, sender } = request;
  if (!sender.isGM) throw new Refusal("gm-only");
  if ([tutored, untutored].some((hours) => hours < 0 || hours > MAX_HOURS))
    throw new Refusal("bad-number", { name: t("record.hours"), min: 0, max: MAX_HOURS });
  const actor = ownedActor(request);
  const record = recordOf(actor);
  const held = record.training[target];
  const change = {
    target,
    tutored: tidy(tutored - held.tutored),
    untutored: tidy(untutored - held.untutored),
  };
  if (!entryOf(record, id) && (change.tutored || change.untutored))
    await saveRecord(actor, withEntry(record, adjustment(id, "correction", [change], shortName(note))));
  await tellOfFullTargets(actor);
}

/** Moves a finished game's hours to another target, and remembers the choice. */
export async function retarget(request: Asked<"retarget">): Promise<void> {
  const { entry: id, target } = request;
  const actor = ownedActor(request);
  const [card, match] = [cardAt(id), matchAt(id)];
  if (match && !match.settled) throw new Refusal("unsettled");
  mustBeUndoable(actor, id);
  const record = recordOf(actor);
  const entry = entryOf(record, id);
  const pupil = pupilOf(actor, withoutEntry(record, id));
  if (!entry?.game || !openTargets(entry.game, pupil).includes(target))
    throw new Refusal("target-closed", { name: actor.name, target: t(`target.${target}`) });
  const games = entry.hours.reduce((sum, each) => sum + each.tutored + each.untutored, 0) / HOURS_A_GAME;
  const hours = awardsFor(
    entry.game,
    games,
    entry.hours.some((each) => each.tutored > 0),
    pupil,
    target,
  );
  await saveRecord(actor, withEntry(record, { ...entry, hours }));
  await chooseTarget(actor, entry.game, target);
  if (card?.isOwner && match) {
    const seats = match.seats.map((seat) => (seat.actor === actor.uuid ? { ...seat, hours } : seat));
    await saveMatch(card, { ...match, seats });
  }
  await tellOfFullTargets(actor);
}
