// A target's progress toward its next dot.

import { at } from "../../core/lists.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allTargets, targetsOf } from "../../games/catalogue.ts";
import { allGames, type Target } from "../../games/index.ts";
import { gamesToNextDot, type Trainee } from "../../records/award.ts";
import { findClaim } from "../../records/claims.ts";
import { awaitsRating, countDots, nextPrice, progressOf, type Training } from "../../records/hours.ts";
import { type ActorDoc, readSeating, type Seating } from "../../referee/queries.ts";
import { numberText, t, tCount } from "../../text/localize.ts";
import { statText } from "../../text/stats.ts";

export interface TargetView {
  target: Target;
  name: string;
  rating: string;
  hours: string;
  correct: string;
  status: string;
  bar?: { now: number; needed: number; tutored: number; untutored: number };
  progress?: string;
  claim?: string;
  /** Whether it has never had an hour. */
  isUnused: boolean;
}

/** The targets of the games that an actor can play, and any other that holds hours. */
export function targetViews(actor: ActorDoc, trainee: Trainee): TargetView[] {
  const seatings = allGames().flatMap(({ id, trains }) =>
    trains ? { targets: targetsOf(id), seating: readSeating(tabletop, actor, id) } : [],
  );
  return allTargets().flatMap(({ id: target }) => {
    const own = seatings.filter(({ targets }) => targets.includes(target)).map(({ seating }) => seating);
    const applies = !isUnused(trainee.training[target]) || own.some(({ missing }) => missing.length === 0);
    return applies ? targetView(target, trainee, ratingText(target, at(own, 0))) : [];
  });
}

function isUnused({ tutored, untutored, claimedAt, filledAt }: Training): boolean {
  return tutored + untutored === 0 && claimedAt === null && filledAt === null;
}

function ratingText(target: Target, { stats, sources, sheet, notOnSheet }: Seating): string {
  const rating = stats[target];
  if (rating === undefined) return "";
  if (sources[target] !== "typed") return t("record.rating", { rating });
  return notOnSheet.includes(target)
    ? t("record.typedRating", { rating })
    : t("record.typedOverRating", { rating, sheet: statText(sheet[target]) });
}

/** A target's progress bar, and what stands between it and its next dot. */
function targetView(target: Target, trainee: Trainee, ratingLabel: string): TargetView {
  const { training, ratings, rules } = trainee;
  const held = training[target];
  const rating = ratings[target];
  const name = t(`target.${target}`);
  const summary = {
    target,
    name,
    rating: ratingLabel,
    isUnused: isUnused(held),
    hours: t("record.split", { tutored: numberText(held.tutored), untutored: numberText(held.untutored) }),
    correct: t("record.correctTarget", { target: name }),
  };
  if (rating === undefined) return { ...summary, status: t("record.unrated") };
  const waits = awaitsRating(held, rating) ? t("record.awaits") : "";
  const needed = nextPrice(target, held, rating, rules);
  if (needed === null) return { ...summary, status: waits || t("record.atCap") };

  const progress = progressOf(held, rules);
  const { ready, left } = countDots(target, held, rating, rules);
  const isFull = ready > 0;
  const share = (hours: number): number => Math.round((1000 * Math.min(hours, needed)) / needed) / 10;
  return {
    ...summary,
    bar: {
      now: Math.min(progress, needed),
      needed,
      tutored: share(held.tutored),
      untutored: share(progress) - share(held.tutored),
    },
    progress: isFull
      ? tCount(left > 0 ? "record.ready" : "record.readyExactly", ready, { left: numberText(left) })
      : t("record.progress", { progress: numberText(progress), needed: numberText(needed) }),
    status: isFull ? waits || t("record.full") : `${waits} ${toGoText(target, trainee)}`.trim(),
    claim: findClaim(target, trainee) ? t("record.claimTarget", { target: name }) : "",
  };
}

function toGoText(target: Target, trainee: Trainee): string {
  const games = gamesToNextDot(target, trainee, true);
  const alone = gamesToNextDot(target, trainee, false);
  // A game for one is its own tutor.
  const isAlwaysTutored =
    allGames().every(({ id, seats: [, max] }) => max === 1 || !targetsOf(id).includes(target)) ||
    !Number.isFinite(alone);
  return tCount(isAlwaysTutored ? "record.toGoTutored" : "record.toGo", games, { alone: numberText(alone) });
}
