// Making a tournament: its draft, its announcement and the start of a round.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { DocumentId, listSchema } from "../../core/schemas.ts";
import { PRESETS } from "../../core/stats.ts";
import { suitsTournaments } from "../../games/catalogue.ts";
import { type GameId, getGame, isGameId } from "../../games/index.ts";
import { numberDuplicates, withoutCopyNumber } from "../../storage/identity.ts";
import { StoredGameId } from "../../storage/stats.ts";
import {
  type Entrant,
  MAX_DRAFTED,
  Pasted,
  Prizes,
  type ProposedTable,
  type Tournament,
} from "../../storage/tournament.ts";
import { entrantsAtStart, hasPlannedRounds } from "../../tournament/schedule.ts";
import { type Format, FORMATS, TOP_CUTS, type TopCut } from "../../tournament/types.ts";
import { requireRoundLimit } from "../match/challenge.ts";
import { requireDistinct } from "../match/seats.ts";
import { AnyNumber, defineRequest, MAX_LIST, Name, onTournament } from "../runtime/request.ts";
import { postNotice } from "../store/notices.ts";
import { proposedTables } from "../store/pairings.ts";
import { readTournamentSettings } from "../store/settings.ts";
import {
  allTournaments,
  findTournament,
  requireChangeable,
  requireJournal,
  requireTournament,
  saveTournament,
  storeNewTournament,
} from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import { withWatchers } from "../study/watching.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { EntrantInput, readyEntrant, requireFieldSize, withEntrants } from "./entrants.ts";
import { newTable } from "./tables.ts";

export const MAX_SWISS_ROUNDS = 30;

export function checkRounds(rounds: number, min: number): number {
  if (Number.isInteger(rounds) && rounds >= min && rounds <= MAX_SWISS_ROUNDS) return rounds;
  throw new Refusal("bad-whole", { what: "rounds", min, max: MAX_SWISS_ROUNDS });
}

export const PrizeList = v.pipe(
  Prizes,
  v.transform((prizes) => prizes.map((prize) => prize.trim())),
);

const TournamentGame = v.pipe(
  StoredGameId,
  v.check((id) => isGameId(id) && suitsTournaments(getGame(id))),
);
const AbsenceScore = v.picklist([0, 0.5, 1]);

export function checkTopCut(format: Format, topCut: TopCut | null): TopCut | null {
  if (topCut && !hasPlannedRounds(format)) throw new Refusal("no-top-cut");
  return topCut;
}

/** A name that no other tournament has. */
function ownName(tabletop: WritableTabletop, id: string, game: GameId, name: string): string {
  const wanted = name || tabletop.defaultTournamentName(game);
  const others = allTournaments(tabletop).filter((each) => each.id !== id);
  return numberDuplicates([...others, { name: wanted }]).at(-1)?.name ?? wanted;
}

/** A draft with nobody in it. */
function blankDraft(tabletop: WritableTabletop, id: string, game: GameId, name: string): Tournament {
  return {
    id,
    name: ownName(tabletop, id, game, name),
    game,
    format: "swiss",
    plannedRounds: 1,
    hasDefaultRounds: true,
    topCut: null,
    cutChoice: [],
    isDraft: true,
    preset: null,
    pasted: "",
    preview: null,
    revealed: 0,
    absenceScore: 0,
    settings: readTournamentSettings(tabletop),
    entrants: [],
    prizes: [],
    roundLimit: null,
    keptStandings: null,
    watchers: [],
    loans: [],
    backers: [],
    hasSlept: false,
    restoredAfter: 0,
    restoring: null,
    pending: [],
    announced: "",
    placed: "",
    endedAt: null,
    rounds: [],
  };
}

export function requireDraft({ isDraft, name }: Tournament): void {
  if (!isDraft) throw new Refusal("no-draft", { name });
}

/** A draft as players will get it, with today's house rules. Throws the first thing that keeps it from being played. */
export async function published(tabletop: WritableTabletop, draft: Tournament): Promise<Tournament> {
  if (!draft.isDraft) return draft;
  requireFieldSize(draft.entrants.length);
  const entrants: Entrant[] = [];
  for (const entrant of draft.entrants) {
    await tabletop.yieldToBrowser();
    entrants.push(readyEntrant(tabletop, draft, entrant));
  }
  requireDistinct(entrants);
  return {
    ...draft,
    entrants,
    isDraft: false,
    hasDefaultRounds: false,
    settings: readTournamentSettings(tabletop),
    roundLimit: getGame(draft.game).isPlayedInRounds ? draft.roundLimit : null,
  };
}

export function withRound(
  tabletop: WritableTabletop,
  tournament: Tournament,
  pairings: ProposedTable[],
): Tournament {
  const tables = pairings.map((pairing) => newTable(tabletop, tournament, pairing));
  return {
    ...tournament,
    entrants: entrantsAtStart(tournament),
    preview: null,
    watchers: [],
    loans: [],
    rounds: [...tournament.rounds, withWatchers(tournament, tables)],
  };
}

const seedId = (index: number): string => `e${index + 1}`;

export const CREATION_REQUESTS = {
  // What the trophy makes. It need not be fit to play yet.
  "new-draft": defineRequest(
    { game: TournamentGame, entrants: listSchema(EntrantInput, MAX_DRAFTED) },
    async (tabletop, { id, game, entrants, sender }) => {
      requireGM(sender);
      if (!findTournament(tabletop, id))
        await storeNewTournament(
          tabletop,
          withEntrants(tabletop, blankDraft(tabletop, id, game, ""), entrants, seedId),
        );
    },
  ),

  // A macro's whole tournament at once. Nothing is stored unless it can be played.
  "create-tournament": defineRequest(
    {
      name: Name,
      game: TournamentGame,
      format: v.picklist(FORMATS),
      rounds: v.nullish(AnyNumber, null),
      absenceScore: v.optional(AbsenceScore, 0),
      entrants: listSchema(EntrantInput, MAX_LIST),
      preset: v.nullish(v.picklist(PRESETS), null),
      prizes: v.optional(PrizeList, []),
      roundLimit: v.nullish(AnyNumber, null),
      topCut: v.nullish(v.picklist(TOP_CUTS), null),
      start: v.boolean(),
    },
    async (tabletop, request) => {
      const { id, game, format, rounds, absenceScore, preset, prizes, roundLimit } = request;
      requireGM(request.sender);
      requireFieldSize(request.entrants.length);
      requireRoundLimit(roundLimit, game);
      const blank = {
        ...blankDraft(tabletop, id, game, request.name),
        ...(rounds !== null && { plannedRounds: checkRounds(rounds, 1), hasDefaultRounds: false }),
        topCut: checkTopCut(format, request.topCut),
        format,
        absenceScore,
        preset,
        prizes,
        roundLimit,
      };
      const draft = withEntrants(tabletop, blank, request.entrants, seedId);
      const ready = await published(tabletop, draft);
      // This request may have got some of the way before its referee left.
      if (!findTournament(tabletop, id))
        await storeNewTournament(tabletop, { ...draft, entrants: ready.entrants });
      if (request.start && requireChangeable(tabletop, id).rounds.length === 0)
        await saveTournament(tabletop, withRound(tabletop, ready, proposedTables(ready)));
    },
  ),

  "set-up": onTournament(
    {
      name: v.optional(Name),
      game: v.optional(TournamentGame),
      format: v.optional(v.picklist(FORMATS)),
      absenceScore: v.optional(AbsenceScore),
      preset: v.nullish(v.picklist(PRESETS)),
      roundLimit: v.nullish(AnyNumber),
    },
    (tabletop, draft, request) => {
      requireDraft(draft);
      const { game = draft.game, format = draft.format, absenceScore = draft.absenceScore } = request;
      const { preset = draft.preset, roundLimit = draft.roundLimit } = request;
      requireRoundLimit(request.roundLimit ?? null, game);
      // A name that the GM hasn't typed follows the game.
      const isDefault = withoutCopyNumber(draft.name) === tabletop.defaultTournamentName(draft.game);
      const name = ownName(tabletop, draft.id, game, request.name ?? (isDefault ? "" : draft.name));
      const topCut = hasPlannedRounds(format) ? draft.topCut : null;
      return { ...draft, name, game, format, absenceScore, preset, roundLimit, topCut };
    },
  ),

  paste: onTournament({ pasted: Pasted }, (_, tournament, { pasted }) => ({ ...tournament, pasted })),

  "discard-draft": defineRequest({ tournament: DocumentId }, async (tabletop, { tournament: id, sender }) => {
    requireGM(sender);
    if (!tabletop.findJournal(id)) return;
    requireDraft(requireTournament(tabletop, id));
    await tabletop.deleteJournal(requireJournal(tabletop, id));
  }),

  announce: defineRequest({ tournament: DocumentId }, async (tabletop, { tournament: id, sender }) => {
    requireGM(sender);
    await saveTournament(tabletop, await published(tabletop, requireChangeable(tabletop, id)));
    await postNotice(tabletop, [id, "announcement"], { kind: "announcement", tournament: id, round: 0 });
  }),
};
