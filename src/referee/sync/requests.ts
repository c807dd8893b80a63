// The GM vouches for cards and tournaments that have lost their trust, or gives a guest's seat to an actor.

import * as v from "valibot";
import { at, fromKeys } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { Count, DocumentId, listSchema, ShortText } from "../../core/schemas.ts";
import { withPlacing } from "../../records/fold.ts";
import { entryOf } from "../../records/record.ts";
import { flagPath, ourFlags, readFlag } from "../../storage/flags.ts";
import { toStoredText } from "../../storage/format.ts";
import { type Match, MATCH_FORMAT } from "../../storage/match.ts";
import { currentTables, entrantOf, gamesAt, type Tournament, withTable } from "../../storage/tournament.ts";
import { hasKnockoutBegun, isOver } from "../../tournament/schedule.ts";
import { isDecided, seatsOf, type TableResult } from "../../tournament/types.ts";
import { requireCharacter } from "../actors/characters.ts";
import { requireInHistory, requireUndoable, saveRecord } from "../actors/records.ts";
import { withSeat } from "../match/match.ts";
import { requireAllowed } from "../match/permissions.ts";
import { requireDistinct } from "../match/seats.ts";
import { mapConcurrently, type RefereeContext } from "../runtime/context.ts";
import { defineRequest } from "../runtime/request.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { findCard, isCard, requireCard } from "../store/cards.ts";
import { findGame, readCard, requireMatch } from "../store/games.ts";
import {
  parseTournament,
  requireChangeable,
  requireJournal,
  saveTournament,
  trust,
  trustedIds,
} from "../store/tournaments.ts";
import { idsOf, privateReaders, requireGM } from "../store/users.ts";
import type { JournalDoc, MessageDoc, UserDoc } from "../tabletop.ts";
import { isCardComingBack } from "./deleted-cards.ts";
import { resumeUnfinished } from "./recovery.ts";
import { settleActor, settlePlayers } from "./settle.ts";

const MAX_ADOPTED = 10_000;

/** The players may be other users than when the card was posted. */
function adoptCard(context: RefereeContext, card: MessageDoc, match: Match, gm: UserDoc): Promise<void> {
  const users = new Set(idsOf(context.users()));
  const seats = match.seats.map((seat) =>
    seat.user && !users.has(seat.user) ? { ...seat, user: gm.id } : seat,
  );
  return context.update(card, {
    author: gm.id,
    whisper: card.whisper.length > 0 ? privateReaders(context, seats) : [],
    [flagPath("unverified")]: false,
    [flagPath("match")]: toStoredText(MATCH_FORMAT, { ...match, seats }, { what: "card" }),
  });
}

/** An old copy lacks the games that were played since it was made. They will be played again, and must not count twice. */
async function annulLaterGames(context: RefereeContext, tournament: Tournament): Promise<void> {
  const own = new Set(tournament.rounds.flat().flatMap(gamesAt));
  const lines = context.actorsWithLines("history").flatMap((actor) => {
    const history = orNull(() => readRecord(actor))?.history ?? [];
    return history.flatMap(({ id, tournament: of }) =>
      of === tournament.id && !own.has(id) ? { actor, id } : [],
    );
  });
  for (const { actor, id } of lines) requireUndoable(actor, id);
  const table = {
    tournament,
    entrants: [],
    watchers: [],
    isAnnulled: true,
    isWaiting: false,
    isUnseen: false,
    ruling: null,
  };
  for (const { actor, id } of lines) {
    await settleActor(context, { id, match: null, source: null, isTrusted: false, table }, actor);
    if (!isOver(tournament))
      await saveRecord(context, actor, withPlacing(readRecord(actor), tournament.id, null));
  }
}

/** Cards and records name a tournament by its id, so an entry that came back under another moves to the old one. */
async function adoptEntry(context: RefereeContext, entry: JournalDoc): Promise<string> {
  const tournament = parseTournament(entry);
  const { id } = tournament;
  const original = context.findJournal(id);
  if (original && original.id !== entry.id) throw new Refusal("tournament-exists", { name: original.name });
  if (!trustedIds(context).includes(id)) await annulLaterGames(context, tournament);
  await trust(context, id);
  if (original) return id;
  const keys = ["tournament", "rounds", "games", "layout"].filter(
    (key) => readFlag(entry, key) !== undefined,
  );
  await context.createJournal(tournament, ourFlags(fromKeys(keys, (key) => readFlag(entry, key))));
  for (const key of keys) await context.removeFlag(entry, key);
  return id;
}

/** A table that finished while the entry was gone, and has lost its card, has its result on its players' records. */
function withRecordedResults(context: RefereeContext, before: Tournament): Tournament {
  return currentTables(before).reduce((tournament, [index, table]) => {
    if (isDecided(table) || findCard(context, table.game) || isCardComingBack(context, table.game))
      return tournament;
    const [result] = seatsOf(table).flatMap((entrant, seat): TableResult[] => {
      const actor = findActor(context, entrantOf(before, entrant).actor);
      const tally = actor && orNull(() => entryOf(readRecord(actor), table.game))?.tally;
      if (!tally) return [];
      if (tally.wins + tally.losses > 0) return [tally.wins > 0 === (seat === 0) ? "a" : "b"];
      return hasKnockoutBegun(before) ? [] : [tally.draws > 0 ? "draw" : "neither"];
    });
    return result ? withTable(tournament, before.rounds.length - 1, index, { ...table, result }) : tournament;
  }, before);
}

export const SYNC_REQUESTS = {
  // The card is changed last, so that its button stays until the records have been written.
  makeActor: defineRequest({ card: DocumentId, seat: Count, actor: ShortText }, async (context, request) => {
    const { card: id, seat, sender } = request;
    const match = requireMatch(context, id);
    if (match.seats[seat]?.actor === request.actor) return requireGM(sender);
    requireAllowed(context, "makeActor", { match, sender, seat });
    const seated = withSeat(match, seat, { actor: requireCharacter(context, request.actor).actor.uuid });
    requireDistinct(seated.seats);
    for (const actor of actorsOf(context, match.seats)) requireInHistory(actor, id);
    const hours = await settlePlayers(context, { ...findGame(context, id), match: seated });
    // A player's own card would no longer be trusted, with an actor on it that they don't own.
    await adoptCard(
      context,
      requireCard(context, id),
      withSeat(seated, seat, { hours: at(hours, seat) }),
      sender,
    );
  }),

  // Without `cards`, every Unverified card that can be read.
  adopt: defineRequest(
    { cards: v.optional(listSchema(DocumentId, MAX_ADOPTED)) },
    async (context, { cards, sender }) => {
      requireGM(sender);
      const stored = cards
        ? cards.map((id) => readCard(context, requireCard(context, id)))
        : context
            .messages()
            .filter(isCard)
            .flatMap((card) => orNull(() => readCard(context, card)) ?? []);
      try {
        await mapConcurrently(
          context,
          stored.filter(({ isVerified, isOutdated }) => !isVerified && !isOutdated),
          ({ card, match }) => adoptCard(context, card, match, sender),
        );
      } finally {
        await resumeUnfinished(context);
      }
    },
  ),

  "adopt-tournament": defineRequest({ entry: DocumentId }, async (context, { entry, sender }) => {
    requireGM(sender);
    const id = await adoptEntry(context, requireJournal(context, entry));
    await saveTournament(context, withRecordedResults(context, requireChangeable(context, id)));
    await resumeUnfinished(context);
  }),
};
