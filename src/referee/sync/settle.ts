// Makes each actor's record and balances say what a game says. Only what differs is written, so any
// referee can do it again at any time.

import { at } from "../../core/lists.ts";
import { getGame } from "../../games/index.ts";
import { type Award, awardsFor } from "../../records/award.ts";
import { rulesFor } from "../../records/hours.ts";
import { type ActorRecord, entryOf, hasPlayed, withEntry, withoutEntry } from "../../records/record.ts";
import { hasTutor } from "../../records/tutoring.ts";
import { isOpen, type Match, narrowToRow } from "../../storage/match.ts";
import { markNPC } from "../actors/characters.ts";
import { chargeResources, chargesOf } from "../actors/ledger.ts";
import { lineFor, tutorEntries } from "../actors/lines.ts";
import { readersOf, saveRecord } from "../actors/records.ts";
import { ratingsAt, readChosenTarget } from "../actors/targets.ts";
import { learnersOf } from "../match/downtime.ts";
import { endMatch, gamesEarned } from "../match/match.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { isBackedUp, removeBackups, saveBackup } from "../store/backups.ts";
import { findCard, parseCard, requireCard, saveMatch } from "../store/cards.ts";
import type { FoundGame } from "../store/games.ts";
import { hasPlayerOwner } from "../store/users.ts";
import { annulWatching, settleWatchers, withoutOpenWatches } from "../study/watched.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { announceFullTargets } from "../training/full-targets.ts";

/** The one place where a game changes an actor. Resolves to the hours that the actor has from it. */
export async function settleActor(
  tabletop: WritableTabletop,
  game: FoundGame,
  actor: ActorDoc,
): Promise<Award[]> {
  const { id, match } = game;
  const stored = readRecord(actor);
  const recorded = entryOf(stored, id);
  const line = lineFor(game, actor.uuid, recorded);
  if (!line) return recorded?.hours ?? [];

  const taken = chargesOf(stored, id);
  const due = line.kind === "none" ? {} : line.due;
  const { charges, balances } = due
    ? chargeResources(tabletop, actor, taken, due)
    : { charges: taken, balances: {} };
  const sitsDown = line.kind !== "none" && !hasPlayed(stored, id);
  const before = sitsDown ? withoutOpenWatches(tabletop, stored) : stored;
  const playing = before.playing.filter((each) => each.id !== id);

  if (line.kind !== "history") {
    const index = before.playing.findIndex((each) => each.id === id);
    if (line.kind === "playing")
      playing.splice(index < 0 ? playing.length : index, 0, { ...line.line, charges });
    await saveRecord(tabletop, actor, { ...withoutEntry(before, id), playing }, balances);
    return [];
  }
  const hours = match && line.earnsHours ? earnedHours(before, match, actor) : line.entry.hours;
  const entry = {
    ...line.entry,
    at: line.entry.at || tabletop.now(),
    hours,
    charges,
    ...(game.table?.isUnseen && { unseen: true }),
  };
  const entries = [entry, ...(match && line.earnsHours ? tutorEntries(match, actor.uuid) : [])].map(
    (each) => ({
      ...each,
      opponents: each.opponents.map((opponent) => markNPC(tabletop, opponent)),
      ...(match?.downtime &&
        readersOf(tabletop, id).length > 0 && { private: true, party: partyOf(tabletop, match) }),
    }),
  );
  await saveRecord(tabletop, actor, { ...entries.reduce(withEntry, before), playing }, balances);
  if (hours.length > 0) await announceFullTargets(tabletop, actor);
  return hours;
}

/** The players' characters in a run of downtime. */
function partyOf(tabletop: Tabletop, { seats }: Match): string[] {
  return actorsOf(tabletop, seats).flatMap((actor) => (hasPlayerOwner(tabletop, actor) ? actor.uuid : []));
}

function earnedHours(record: ActorRecord, whole: Match, actor: ActorDoc): Award[] {
  const index = whole.seats.findIndex((each) => each.actor === actor.uuid);
  const { match, seat } = narrowToRow(whole, index);
  if (!getGame(match.game).trains) return [];
  const { training } = withoutEntry(record, match.id);
  const ratings = ratingsAt(at(match.seats, seat));
  const learners = learnersOf(whole);
  const trainee = { training, ratings, rules: rulesFor(match.settings, ratings) };
  const chosen = match.downtime?.rows[seat]?.target ?? readChosenTarget(actor, match.game);
  return awardsFor(
    match.game,
    gamesEarned(match, seat),
    (nth) => hasTutor(learners, index, nth),
    trainee,
    chosen,
  );
}

/** Settles a game's players and watchers. Resolves to each seat's hours. */
export async function settlePlayers(tabletop: WritableTabletop, game: FoundGame): Promise<Award[][]> {
  const { match, table, isTrusted } = game;
  // A guest who has been made an actor is known only to the tournament.
  const seats = isTrusted ? (match?.seats ?? []) : [];
  const others = table?.entrants.filter(({ actor }) => !seats.some((seat) => seat.actor === actor)) ?? [];
  const players = [...seats, ...others];
  const hours = await mapConcurrently(tabletop, players, async (player) => {
    const actor = findActor(tabletop, player.actor);
    return actor ? settleActor(tabletop, game, actor) : [];
  });
  if (table?.isAnnulled)
    await annulWatching(tabletop, game.id, [...(match?.watchers ?? []), ...table.watchers]);
  else if (match && isTrusted) await settleWatchers(tabletop, match);
  return hours;
}

/**
 * Settles a game, wherever it is stored. A card is backed up first, and marked as settled last if it has ended.
 * `beforeClosing` comes just before that, so that a settled card is never the only place that has a result.
 */
export async function settleGame(
  tabletop: WritableTabletop,
  game: FoundGame,
  beforeClosing?: () => Promise<void>,
): Promise<void> {
  const { id, table } = game;
  const card = game.source === "card" && game.isTrusted ? requireCard(tabletop, id) : null;
  let stored = card && parseCard(card);
  // Its table has been dealt again, or was ruled on before it could end.
  if (stored && stored.stage !== "cancelled" && (table?.isAnnulled || (table?.ruling && isOpen(stored)))) {
    stored = endMatch(tabletop, { ...stored, revision: stored.revision + 1 }, "cancelled");
    await saveMatch(tabletop, stored);
    game = { ...game, match: game.match && { ...stored, seats: game.match.seats } };
  }
  // No actor is ever ahead of the backup, so a card that is posted again agrees with them.
  if (card && !stored?.settled && stored && isBackedUp(stored)) await saveBackup(tabletop, card);
  const hours = await settlePlayers(tabletop, game);
  // A card that has been deleted meanwhile keeps its backup, and is settled when it is back.
  if (!stored || stored.settled || isOpen(stored) || !findCard(tabletop, id)) return;
  await beforeClosing?.();
  await removeBackups(tabletop, id);
  const seats = stored.seats.map((seat, index) => ({ ...seat, hours: at(hours, index) }));
  if (findCard(tabletop, id)) await saveMatch(tabletop, { ...stored, seats, settled: true });
}
