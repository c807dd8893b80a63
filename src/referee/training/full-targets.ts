import { allTargets } from "../../games/catalogue.ts";
import { findClaim } from "../../records/claims.ts";
import { saveRecord } from "../actors/records.ts";
import { readTrainee } from "../actors/targets.ts";
import { readRecord } from "../store/actors.ts";
import { postNotice } from "../store/notices.ts";
import { gameMasters, ownersOf } from "../store/users.ts";
import type { ActorDoc, WritableTabletop } from "../tabletop.ts";

/** Tells an actor's owners and the GM of the targets that have filled, in one whisper, and once for each dot. */
export async function announceFullTargets(tabletop: WritableTabletop, actor: ActorDoc): Promise<void> {
  const trainee = readTrainee(tabletop, actor);
  const news = allTargets()
    .flatMap(({ id }) => findClaim(id, trainee) ?? [])
    .filter(({ target, rating }) => trainee.training[target].told !== rating);
  if (news.length === 0) return;
  const ratings = Object.fromEntries(news.map(({ target, rating }) => [target, rating]));
  await postNotice(tabletop, [actor.uuid, ratings], { kind: "full", actor: actor.uuid, ratings }, [
    ...gameMasters(tabletop),
    ...ownersOf(tabletop, actor),
  ]);
  const record = readRecord(actor);
  const training = { ...record.training };
  for (const { target, rating } of news) training[target] = { ...training[target], told: rating };
  await saveRecord(tabletop, actor, { ...record, training });
}
