import { isDecided } from "../engine/tournament/types.ts";
import { dig, listOf } from "../sheets/data.ts";
import { gameMasters } from "./actors/players.ts";
import { annul, recordOf } from "./actors/records.ts";
import { onCardChange } from "./card-changes.ts";
import { allCards, isCard, matchAt, readCard } from "./match/cards.ts";
import { followThrough } from "./match/commit.ts";
import { ended, isOpen } from "./match/match.ts";
import { settleActors } from "./match/settle.ts";
import { postNotice } from "./notices.ts";
import { refereeOf } from "./referee.ts";
import { orNull, Refusal } from "./refusal.ts";
import { isReferee, tellUnlessReplaced } from "./relay/election.ts";
import { inTurn } from "./relay/queue.ts";
import type { Match } from "./schemas/match.ts";
import { saveSetting, setting } from "./settings.ts";
import { derivedId, flagOf } from "./stored.ts";
import { paragraphs } from "./stored-html.ts";
import { t } from "./text.ts";
import { lostCards, mendTournament } from "./tournament/mend.ts";
import { allTournaments, isTournament, tournamentAt, unregisterMissing } from "./tournament/store.ts";

// What the referee does without being asked.

/** Finishes whatever the last referee left undone. One failure doesn't stop the rest. */
export async function takeOffice(): Promise<void> {
  const jobs = allCards().flatMap(([card, match]) =>
    !match.settled && refereeOf(card)?.id === game.user.id ? [() => followThrough(card, match, false)] : [],
  );
  if (game.user.isGM)
    jobs.push(
      welcome,
      ...allTournaments().map(
        ({ id }) =>
          () =>
            mendTournament(id),
      ),
      unregisterMissing,
    );
  for (const job of [...jobs, releaseOrphans]) await job().catch(tellUnlessReplaced);
}

async function welcome(): Promise<void> {
  if (setting("welcomed")) return;
  const content = paragraphs(t("welcome.title"), t("welcome.text"));
  await postNotice(derivedId("welcome"), { kind: "welcome" }, content, gameMasters());
  await saveSetting("welcomed", true);
}

/** Frees the actors whose game lost its card while nobody was there to see it go. */
async function releaseOrphans(): Promise<void> {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  // Asking a token for its actor builds one, so its stored difference is looked at first.
  const playing = unlinked.filter(
    (token) => listOf(dig(token, "_source.delta.flags.gateway-and-go.record.playing")).length,
  );
  for (const actor of [...game.actors.contents, ...playing.flatMap((token) => token.actor ?? [])]) {
    if (!actor.isOwner || listOf(flagOf(actor, "record.playing")).length === 0) continue;
    for (const { id } of orNull(() => recordOf(actor))?.playing ?? [])
      if (!isStillIn(actor, id)) await annul(actor, id);
  }
}

/** A duplicated actor brings its original's games along, and sits in none of them. */
function isStillIn({ uuid }: Actor, id: string): boolean {
  const match = matchAt(id);
  return match ? match.seats.some(({ actor }) => actor === uuid) : game.messages.has(id) || awaitsCard(id);
}

function awaitsCard(id: string): boolean {
  return allTournaments().some(({ rounds }) =>
    rounds.at(-1)?.some((board) => board.game === id && !isDecided(board)),
  );
}

/** A tournament's table gets its card back. Any other game that loses its card counts for nothing. */
async function afterDeletion(match: Match): Promise<void> {
  const tournament = match.tournament && tournamentAt(match.tournament.id);
  if (!tournament || !awaitsCard(match.id)) {
    await settleActors(isOpen(match) ? ended(match, "cancelled") : match);
    return;
  }
  try {
    if (!isOpen(match)) await settleActors(match);
  } finally {
    await mendTournament(tournament.id);
  }
}

export function watchDeletions(): void {
  onCardChange((card, change) => {
    const match = change === "delete" && isCard(card) && isReferee() ? readCard(card) : null;
    if (match instanceof Refusal) return void inTurn(releaseOrphans).catch(tellUnlessReplaced);
    if (!match || match.settled || refereeOf(card)?.id !== game.user.id) return;
    // Noted at once: clearing the log deletes several cards, and the first one's turn deals them all.
    if (match.tournament) lostCards.set(match.id, card);
    inTurn(() => afterDeletion(match)).catch(tellUnlessReplaced);
  });
  Hooks.on("deleteJournalEntry", (entry) => {
    if (isTournament(entry) && game.user.isGM && isReferee())
      inTurn(unregisterMissing).catch(tellUnlessReplaced);
  });
}
