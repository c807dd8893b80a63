// The GM vouches for cards and tournaments that have lost their trust, and they go on where they stood.

import * as v from "valibot";
import { fromKeys } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { DocumentId, listSchema } from "../../core/schemas.ts";
import { entryOf } from "../../records/record.ts";
import { flagPath, ourFlags, readFlag } from "../../storage/flags.ts";
import { toStoredText } from "../../storage/format.ts";
import { MATCH_FORMAT } from "../../storage/match.ts";
import { currentTables, entrantOf, type Tournament, withTable } from "../../storage/tournament.ts";
import { hasKnockoutBegun } from "../../tournament/schedule.ts";
import { isDecided, seatsOf, type TableResult } from "../../tournament/types.ts";
import type { RefereeContext } from "../runtime/context.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { defineRequest } from "../runtime/request.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findCard, isCard, readCard, requireCard, type StoredCard } from "../store/cards.ts";
import { parseTournament, requireChangeable, requireJournal, saveTournament } from "../store/tournaments.ts";
import { trust } from "../store/trusted-ids.ts";
import { gameMasters, idsOf, playersOf, requireGM } from "../store/users.ts";
import type { JournalDoc, UserDoc } from "../tabletop.ts";
import { isCardComingBack } from "./deleted-cards.ts";
import { resumeUnfinished } from "./recovery.ts";

const MAX_ADOPTED = 10_000;

/** The players may be other users than when the card was posted. */
function adoptCard(context: RefereeContext, { card, match }: StoredCard, gm: UserDoc): Promise<void> {
  const users = new Set(idsOf(context.users()));
  const seats = match.seats.map((seat) =>
    seat.user && !users.has(seat.user) ? { ...seat, user: gm.id } : seat,
  );
  const readers = idsOf([...gameMasters(context), ...seats.flatMap((seat) => playersOf(context, seat))]);
  return context.update(card, {
    author: gm.id,
    whisper:
      card.whisper.length > 0
        ? [...new Set([...card.whisper.filter((id) => users.has(id)), ...readers])]
        : [],
    [flagPath("unverified")]: false,
    [flagPath("match")]: toStoredText(MATCH_FORMAT, { ...match, seats }, { what: "card" }),
  });
}

/** Cards and records name a tournament by its id, so an entry that came back under another moves to the old one. */
async function adoptEntry(context: RefereeContext, entry: JournalDoc): Promise<string> {
  const tournament = parseTournament(entry);
  const { id } = tournament;
  const original = context.findJournal(id);
  if (original && original.id !== entry.id) throw new Refusal("tournament-exists", { name: original.name });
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

export const ADOPT_REQUESTS = {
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
          stored.filter(({ isVerified }) => !isVerified),
          (each) => adoptCard(context, each, sender),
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
