// The whisper that tells a character's owners and the GM of a dot that can be claimed.

import { orNull } from "../../core/refusal.ts";
import { allTargets } from "../../games/catalogue.ts";
import type { Target } from "../../games/index.ts";
import { findClaim } from "../../records/claims.ts";
import type { Training } from "../../records/hours.ts";
import { saveRecord } from "../actors/records.ts";
import { readTrainee } from "../actors/targets.ts";
import { refereeingGM } from "../runtime/election.ts";
import { readRecord } from "../store/actors.ts";
import { postNotice } from "../store/notices.ts";
import { readTrainingRules } from "../store/settings.ts";
import { gameMasters, hasPlayerOwner, ownersOf } from "../store/users.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";

/** The targets whose `told` is out of date, with what it should be. A target that is no longer full is told of again when it refills. */
function findNews(tabletop: Tabletop, actor: ActorDoc): { target: Target; told: number | null }[] {
  if (!hasPlayerOwner(tabletop, actor)) return [];
  const record = readRecord(actor);
  const isUnused = ({ tutored, untutored, told }: Training): boolean =>
    tutored + untutored === 0 && told === null;
  if (Object.values(record.training).every(isUnused)) return [];
  const trainee = readTrainee(tabletop, actor, record);
  return allTargets().flatMap(({ id: target }) => {
    const held = record.training[target];
    const told = findClaim(target, trainee)?.rating ?? (held.told === held.claimedAt ? held.told : null);
    return told === held.told ? [] : { target, told };
  });
}

/** Whether the user at this tab has news of an actor's targets to tell. With no GM online, its first owner who is online does. */
export function hasTargetNews(tabletop: Tabletop, actor: ActorDoc): boolean {
  const teller = refereeingGM(tabletop) ?? ownersOf(tabletop, actor).find(({ active }) => active);
  return teller?.id === tabletop.user().id && Boolean(orNull(() => findNews(tabletop, actor))?.length);
}

/** Tells of the targets that have filled, in one whisper. Nobody is told of an NPC's. */
export async function announceFullTargets(tabletop: WritableTabletop, actor: ActorDoc): Promise<void> {
  const news = findNews(tabletop, actor);
  if (news.length === 0) return;
  const ratings = Object.fromEntries(
    news.flatMap(({ target, told }) => (told === null ? [] : [[target, told]])),
  );
  // The last line and the rules tell one filling of a dot from the next.
  const key = [actor.uuid, ratings, readRecord(actor).history.at(-1)?.id, readTrainingRules(tabletop)];
  const readers = [...gameMasters(tabletop), ...ownersOf(tabletop, actor)];
  if (Object.keys(ratings).length > 0)
    await postNotice(tabletop, key, { kind: "full", actor: actor.uuid, ratings }, readers);
  const record = readRecord(actor);
  const training = { ...record.training };
  for (const { target, told } of news) training[target] = { ...training[target], told };
  await saveRecord(tabletop, actor, { ...record, training });
}
