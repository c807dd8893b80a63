// Our cards that are no game.

import { orNull, Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allTargets } from "../../games/catalogue.ts";
import type { GameId, Target } from "../../games/index.ts";
import { keysOf, sum } from "../../core/lists.ts";
import { countDots } from "../../records/hours.ts";
import { findClaim } from "../../records/claims.ts";
import { findActor, findMatch, nameOf, readTrainee } from "../../referee/queries.ts";
import type { FullNotice, Notice } from "../../storage/notice.ts";
import { t, tCount } from "../../text/localize.ts";
import { headlineOf, stakesText, verdictOf } from "../../text/match.ts";
import { tableRulingText } from "../../text/tournament.ts";
import { matchBeforeDice } from "../card/rolling.ts";
import { askToClaim } from "../forms/hours.ts";
import type { Actions } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { template } from "../kit/templates.ts";
import { isMine } from "../kit/viewer.ts";
import { bulletinActions, bulletinHtml } from "../tournament/bulletin.ts";

const drawEndingLine = template<{ game: GameId; title: string; verdict: string; stakes: string }>(
  "chat/ended",
);
const drawFull = template<{
  targets: { value: Target; text: string; label: string }[];
  claimed: string;
  isOwner: boolean;
}>("chat/full");

/** Null leaves the stored content in place, as when what the notice is about has been deleted. */
export function noticeHtml(id: string, notice: Notice): string | null {
  if (notice.kind === "ended") return endingLineHtml(notice.card);
  return notice.kind === "full" ? fullHtml(notice) : bulletinHtml(id, notice);
}

export function noticeActions(id: string, notice: Notice): Actions {
  if (notice.kind === "ended") return { open: () => openWindow.game(notice.card) };
  return notice.kind === "full" ? fullTargetActions(notice) : bulletinActions(id, notice);
}

/** An ending line is drawn from its game's card, so a forged line can say nothing false. */
function endingLineHtml(card: string): string | null {
  const match = findMatch(tabletop, card);
  if (!match) return null;
  return drawEndingLine({
    game: match.game,
    title: headlineOf(match),
    verdict: matchBeforeDice(card)
      ? t("status.rolling")
      : tableRulingText(tabletop, match) || verdictOf(match),
    stakes: stakesText(match),
  });
}

/** Null leaves the stored content in place, as when the actor has been deleted. */
function fullHtml(notice: FullNotice): string | null {
  const actor = findActor(tabletop, notice.actor);
  const trainee = actor && orNull(() => readTrainee(tabletop, actor));
  if (!actor || !trainee) return null;
  const name = nameOf(tabletop, actor);
  const claims = allTargets().flatMap((target) => findClaim(target.id, trainee) ?? []);
  const targets = claims
    .filter(({ target, rating }) => notice.ratings[target] === null || notice.ratings[target] === rating)
    .map(({ target: value }) => {
      const target = t(`target.${value}`);
      return { value, text: t("notice.full", { name, target }), label: t("record.claimTarget", { target }) };
    });
  const { training, ratings, rules } = trainee;
  const ready = sum(
    keysOf(ratings).map((target) => countDots(target, training[target], ratings[target] ?? 0, rules).ready),
  );
  const claimed = ready > 0 ? tCount("notice.more", ready, { name }) : t("notice.claimed", { name });
  return drawFull({ targets, claimed, isOwner: isMine(actor) });
}

function fullTargetActions({ actor: uuid }: FullNotice): Actions {
  return {
    record: () => openWindow.record(uuid),
    claim: ({ value }) => {
      const actor = findActor(tabletop, uuid);
      if (!actor) throw new Refusal("no-actor");
      return askToClaim(actor, value as Target);
    },
  };
}
