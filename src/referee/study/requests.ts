// The requests of students who watch a game, and the GM's word on what a student knows.

import * as v from "valibot";
import { MAX_STUDY } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, DocumentId, ShortText } from "../../core/schemas.ts";
import { splitWords } from "../../core/words.ts";
import { isStudent } from "../../games/catalogue.ts";
import {
  MAX_ACQUAINTANCES,
  MAX_CLANS,
  withAcquaintance,
  withClans,
  withStudySet,
} from "../../records/study.ts";
import { MAX_WATCHERS, shortName, type Watcher } from "../../storage/identity.ts";
import { isOpen } from "../../storage/match.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { markNPC, requireCharacter, requireOwner } from "../actors/characters.ts";
import { saveRecord } from "../actors/records.ts";
import { AnyNumber, defineRequest, Name } from "../runtime/request.ts";
import { actorsOf, readRecord } from "../store/actors.ts";
import { saveBackup } from "../store/backups.ts";
import { requireCard, saveMatch } from "../store/cards.ts";
import { requireMatch } from "../store/games.ts";
import { proposedTables } from "../store/pairings.ts";
import { requireChangeable, saveTournament } from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import type { Tabletop, UserDoc } from "../tabletop.ts";
import {
  annulWatching,
  beginNewDay,
  currentDay,
  isWatching,
  requireFree,
  saveWatching,
  withEndedWatches,
} from "./watched.ts";
import {
  findWatchedTable,
  hasGameIn,
  isSameWatcher,
  requireMayWatch,
  requireOwnStudent,
} from "./watching.ts";

const MAX_OPPONENT_ID = 200;

/** `who` is an actor's UUID, or a guest's id as an entrant. */
function requireWatcher(
  tabletop: Tabletop,
  { entrants, game }: Tournament,
  who: string,
  sender: UserDoc,
): Watcher {
  const guest = entrants.find(({ id, actor }) => id === who && !actor);
  if (guest) {
    requireGM(sender);
    if (!isStudent(game, guest.stats)) throw new Refusal("not-student", { name: guest.name });
    return { name: guest.name, actor: null };
  }
  const { actor, name } = requireCharacter(tabletop, who);
  requireOwnStudent(tabletop, actor, game, sender);
  return { name, actor: actor.uuid };
}

export const STUDY_REQUESTS = {
  "new-day": defineRequest({}, async (tabletop, { id, sender }) => {
    requireGM(sender);
    await beginNewDay(tabletop, id);
  }),

  // Watching is no move, so the card's revision stays, and its players see nothing change.
  watch: defineRequest(
    { card: DocumentId, actor: ShortText, watches: v.optional(v.boolean(), true) },
    async (tabletop, request) => {
      const { sender } = request;
      const match = requireMatch(tabletop, request.card);
      const { actor, name } = requireCharacter(tabletop, request.actor);
      const others = match.watchers?.filter((each) => each.actor !== actor.uuid) ?? [];
      requireOwner(tabletop, actor, sender);
      if (!actor.testUserPermission(tabletop.user(), "OWNER")) throw new Refusal("no-gm");
      if (!request.watches) {
        if (!isOpen(match)) throw new Refusal("game-over");
        await annulWatching(tabletop, match.id, [{ name, actor: actor.uuid }]);
        return saveMatch(tabletop, { ...match, watchers: others });
      }
      if (isWatching(actor, match)) return;
      requireMayWatch(tabletop, match, actor, sender);
      if (others.length >= MAX_WATCHERS) throw new Refusal("too-many-watchers", { max: MAX_WATCHERS });
      const card = requireCard(tabletop, match.id);
      await saveMatch(tabletop, { ...match, watchers: [...others, { name, actor: actor.uuid }] });
      // No actor is ever ahead of the backup.
      if (match.stage !== "challenge") await saveBackup(tabletop, card);
      await saveWatching(tabletop, actor, match);
    },
  ),

  // A student picks a table by its two players, since the GM may still change the pairings. Null picks none.
  "watch-table": defineRequest(
    {
      tournament: DocumentId,
      round: Count,
      who: ShortText,
      players: v.nullable(v.tuple([ShortText, ShortText])),
    },
    async (tabletop, request) => {
      const { who, players, sender } = request;
      if (!tabletop.user().isGM) throw new Refusal("no-gm");
      const tournament = requireChangeable(tabletop, request.tournament);
      if (tournament.isDraft && !sender.isGM) throw new Refusal("no-tournament");
      if (isOver(tournament)) throw new Refusal("tournament-over");
      if (request.round !== tournament.rounds.length || !isBetweenRounds(tournament))
        throw new Refusal("round-begun");
      const watcher = requireWatcher(tabletop, tournament, who, sender);
      const others = tournament.watchers.filter((each) => !isSameWatcher(each, watcher));
      if (!players) return saveTournament(tabletop, { ...tournament, watchers: others });
      for (const actor of actorsOf(tabletop, [watcher])) requireFree(tabletop, actor);
      if (others.length >= MAX_WATCHERS) throw new Refusal("too-many-watchers", { max: MAX_WATCHERS });
      const proposed = proposedTables(tournament);
      if (!findWatchedTable(proposed, players)) throw new Refusal("pairings-changed");
      if (hasGameIn(tournament, proposed, watcher))
        throw new Refusal("watcher-paired", { name: watcher.name });
      await saveTournament(tabletop, { ...tournament, watchers: [...others, { ...watcher, players }] });
    },
  ),

  // For games that the module never saw. What is left out stays as it is.
  "set-opponent": defineRequest(
    {
      actor: ShortText,
      opponent: v.object({ id: v.pipe(ShortText, v.maxLength(MAX_OPPONENT_ID)), name: Name }),
      met: v.nullish(v.boolean(), null),
      study: v.nullish(AnyNumber, null),
    },
    async (tabletop, request) => {
      const { met, study } = request;
      const opponent = markNPC(tabletop, request.opponent);
      requireGM(request.sender);
      const { actor, name } = requireCharacter(tabletop, request.actor);
      if (opponent.id === actor.uuid) throw new Refusal("same-actor", { name });
      if (study !== null && !(Number.isInteger(study) && study >= 0 && study <= MAX_STUDY))
        throw new Refusal("bad-whole", { what: "study", min: 0, max: MAX_STUDY });
      let record = withEndedWatches(tabletop, readRecord(actor));
      if (met !== null) record = withAcquaintance(record, opponent, met);
      if (study !== null) record = withStudySet(record, currentDay(tabletop), opponent, study);
      if (record.acquaintances.opponents.length > MAX_ACQUAINTANCES)
        throw new Refusal("too-many-acquaintances", { max: MAX_ACQUAINTANCES });
      await saveRecord(tabletop, actor, record);
    },
  ),

  "set-clans": defineRequest({ actor: ShortText, clans: ShortText }, async (tabletop, request) => {
    requireGM(request.sender);
    const { actor } = requireCharacter(tabletop, request.actor);
    const clans = splitWords(request.clans).map(shortName);
    if (clans.length > MAX_CLANS) throw new Refusal("too-many-clans", { max: MAX_CLANS });
    await saveRecord(tabletop, actor, withClans(readRecord(actor), clans));
  }),
};
