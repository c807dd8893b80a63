// The requests that change an actor's hours.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { DocumentId, eachKey, ShortText } from "../../core/schemas.ts";
import { allTargets } from "../../games/catalogue.ts";
import type { Target } from "../../games/index.ts";
import { findClaim, findLastClaim, withClaim, withoutLastClaim } from "../../records/claims.ts";
import { roundHours } from "../../records/hours.ts";
import { blankEntry, entryOf, withEntry } from "../../records/record.ts";
import { nameOf, requireOwner } from "../actors/characters.ts";
import { saveRecord } from "../actors/records.ts";
import { readTrainee, saveChosenTarget } from "../actors/targets.ts";
import { AnyNumber, defineRequest, Name } from "../runtime/request.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { requireGM } from "../store/users.ts";
import type { ActorDoc, Tabletop, UserDoc } from "../tabletop.ts";
import { announceFullTargets } from "./full-targets.ts";
import { copyHoursToCard, planMove } from "./hours.ts";

export const MAX_HOURS = 100_000;

function requireOwnedActor(
  tabletop: Tabletop,
  { actor: uuid, sender }: { actor: string; sender: UserDoc },
): ActorDoc {
  const actor = findActor(tabletop, uuid);
  if (!actor) throw new Refusal("no-actor");
  requireOwner(tabletop, actor, sender);
  return actor;
}

const TARGET_FIELDS = {
  actor: ShortText,
  target: v.custom<Target>((target) => allTargets().some(({ id }) => id === target)),
};

export const TRAINING_REQUESTS = {
  // `shown` is the dot and the price that the sender said yes to.
  claim: defineRequest(
    { ...TARGET_FIELDS, shown: v.optional(v.object(eachKey(["rating", "tutored", "untutored"], AnyNumber))) },
    async (tabletop, request) => {
      const { id, target } = request;
      const actor = requireOwnedActor(tabletop, request);
      const record = readRecord(actor);
      if (!entryOf(record, id)) {
        const claim = findClaim(target, readTrainee(tabletop, actor, record));
        if (!claim) throw new Refusal("cannot-claim", { name: nameOf(tabletop, actor), target });
        const { shown = claim } = request;
        if (
          shown.rating !== claim.rating ||
          shown.tutored !== claim.tutored ||
          shown.untutored !== claim.untutored
        )
          throw new Refusal("claim-changed", { name: nameOf(tabletop, actor), target });
        await saveRecord(tabletop, actor, withClaim(record, id, tabletop.now(), claim));
      }
      await announceFullTargets(tabletop, actor);
    },
  ),

  "undo-claim": defineRequest({ ...TARGET_FIELDS, entry: DocumentId }, async (tabletop, request) => {
    const { entry: id, target, sender } = request;
    requireGM(sender);
    const actor = requireOwnedActor(tabletop, request);
    const record = readRecord(actor);
    // A claim that has left the history was undone already.
    if (!entryOf(record, id)) return;
    if (findLastClaim(record, target)?.id !== id)
      throw new Refusal("later-claim", { name: nameOf(tabletop, actor), target });
    await saveRecord(tabletop, actor, withoutLastClaim(record, target, request.id, tabletop.now()));
  }),

  // Hours that are left out stay as they are.
  "correct-hours": defineRequest(
    { ...TARGET_FIELDS, ...eachKey(["tutored", "untutored"], v.nullish(AnyNumber, null)), note: Name },
    async (tabletop, request) => {
      const { id, target, tutored, untutored, note, sender } = request;
      requireGM(sender);
      if ([tutored, untutored].some((hours) => hours !== null && (hours < 0 || hours > MAX_HOURS)))
        throw new Refusal("bad-number", { what: "hours", min: 0, max: MAX_HOURS });
      const actor = requireOwnedActor(tabletop, request);
      const record = readRecord(actor);
      const held = record.training[target];
      const change = {
        target,
        tutored: roundHours((tutored ?? held.tutored) - held.tutored),
        untutored: roundHours((untutored ?? held.untutored) - held.untutored),
      };
      if (!entryOf(record, id) && (change.tutored || change.untutored)) {
        const entry = { ...blankEntry(id, "correction", tabletop.now()), hours: [change], note };
        await saveRecord(tabletop, actor, withEntry(record, entry));
      }
      await announceFullTargets(tabletop, actor);
    },
  ),

  // Moves a finished game's hours to another target. `mayLose` is how many the sender has agreed to lose.
  retarget: defineRequest(
    { ...TARGET_FIELDS, entry: DocumentId, mayLose: v.optional(AnyNumber, 0) },
    async (tabletop, request) => {
      const { entry: id, target, mayLose } = request;
      const actor = requireOwnedActor(tabletop, request);
      const { gameId, moved, lost } = planMove(tabletop, actor, id, target);
      if (lost > mayLose) throw new Refusal("hours-lost", { target, hours: lost });
      await saveRecord(tabletop, actor, withEntry(readRecord(actor), moved));
      await saveChosenTarget(tabletop, actor, gameId, target);
      await copyHoursToCard(tabletop, id);
      await announceFullTargets(tabletop, actor);
    },
  ),
};
