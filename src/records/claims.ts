// Claiming a dot with its hours, and undoing a claim.

import { fromKeys, keysOf } from "../core/lists.ts";
import type { Target } from "../games/index.ts";
import { type Award, type Trainee, withStartingRating } from "./award.ts";
import { findClaimable, hoursClaimed } from "./hours.ts";
import { type ActorRecord, blankEntry, type HistoryEntry, withEntry, withoutEntry } from "./record.ts";

/** The hours that a claim takes, and the rating that its dot raises. */
export interface Claim extends Award {
  rating: number;
}

export function findClaim(target: Target, { training, ratings, rules }: Trainee): Claim | null {
  const rating = findClaimable(target, training[target], ratings[target], rules);
  return rating === null
    ? null
    : { target, rating, ...hoursClaimed(target, training[target], rating, rules) };
}

export function withClaim(record: ActorRecord, id: string, at: number, claim: Claim): ActorRecord {
  const { target, tutored, untutored, rating } = claim;
  const hours = [{ target, tutored: -tutored, untutored: -untutored }];
  const after = withEntry(record, { ...blankEntry(id, "claim", at), hours, rating });
  return {
    ...after,
    training: { ...after.training, [target]: { ...after.training[target], claimedAt: rating } },
  };
}

/** Only a target's last claim can be undone. */
export function findLastClaim({ history }: ActorRecord, target: Target): HistoryEntry | null {
  return history.findLast(({ kind, hours }) => kind === "claim" && hours[0]?.target === target) ?? null;
}

/** Gives back the hours of a target's last claim, at their price. A line with the id `id` takes the claim's place. */
export function withoutLastClaim(record: ActorRecord, target: Target, id: string, at: number): ActorRecord {
  const claim = findLastClaim(record, target);
  const rating = record.training[target].claimedAt;
  const line = {
    ...blankEntry(id, "correction", at),
    hours: [{ target, tutored: 0, untutored: 0 }],
    undoesClaim: true,
  };
  const after = withEntry(withoutEntry(record, claim?.id ?? ""), line);
  const claimedAt = findLastClaim(after, target)?.rating ?? null;
  return {
    ...after,
    training: { ...after.training, [target]: { ...after.training[target], claimedAt, filledAt: rating } },
  };
}

/** `changed`, with the starting rating noted for each target whose hours were earned, moved or corrected. */
export function withStartingRatings(changed: Trainee["training"], before: Trainee): Trainee["training"] {
  return fromKeys(keysOf(changed), (target) => {
    const held = changed[target];
    const old = before.training[target];
    const hasNewHours = held.tutored !== old.tutored || held.untutored !== old.untutored;
    // Older records noted a rating only for a target that was full.
    const lacksRating = held.filledAt === null && held.tutored + held.untutored > 0;
    return held.claimedAt === old.claimedAt && (hasNewHours || lacksRating)
      ? { ...held, filledAt: withStartingRating(target, before).filledAt }
      : held;
  });
}
