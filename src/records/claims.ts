import { fromKeys, keysOf } from "../core/lists.ts";
import type { Target } from "../games/index.ts";
import type { Award, Trainee } from "./award.ts";
import { findClaimable, findFilledAt, hoursClaimed } from "./hours.ts";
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

/** Gives back the hours of a target's last claim, at the price that they were claimed for. */
export function withoutLastClaim(record: ActorRecord, target: Target): ActorRecord {
  const after = withoutEntry(record, findLastClaim(record, target)?.id ?? "");
  const held = after.training[target];
  const claimedAt = findLastClaim(after, target)?.rating ?? null;
  return {
    ...after,
    training: { ...after.training, [target]: { ...held, claimedAt, filledAt: held.claimedAt } },
  };
}

/** Notes the rating at which each target is full, so that raising the sheet later doesn't raise its price. */
export function withPrices({ training, ratings, rules }: Trainee): Trainee["training"] {
  return fromKeys(keysOf(training), (target) => {
    const held = training[target];
    return { ...held, filledAt: findFilledAt(target, held, ratings[target], rules) };
  });
}
