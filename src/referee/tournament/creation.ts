// Making a tournament: its draft, its announcement and the start of a round.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { DocumentId, listSchema } from "../../core/schemas.ts";
import { PRESETS } from "../../core/stats.ts";
import { suitsTournaments } from "../../games/catalogue.ts";
import { type GameId, getGame, isGameId } from "../../games/index.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import { StoredGameId } from "../../storage/stats.ts";
import { TournamentForm } from "../../storage/tournament-form.ts";
import {
  type Entrant,
  entrantOf,
  Prizes,
  type ProposedTable,
  type Tournament,
} from "../../storage/tournament.ts";
import { defaultRounds, entrantsAtStart, hasPlannedRounds } from "../../tournament/schedule.ts";
import { type Format, FORMATS, seatsOf, TOP_CUTS, type TopCut } from "../../tournament/types.ts";
import { requireRoundLimit } from "../match/challenge.ts";
import { requireDistinct } from "../match/seats.ts";
import { AnyNumber, defineRequest, MAX_LIST, Name, type Received } from "../runtime/request.ts";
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
import { EntrantInput, newEntrant, requireFieldSize } from "./entrants.ts";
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

const NEW_TOURNAMENT_FIELDS = {
  name: Name,
  game: v.pipe(
    StoredGameId,
    v.check((id) => isGameId(id) && suitsTournaments(getGame(id))),
  ),
  format: v.picklist(FORMATS),
  rounds: v.nullish(AnyNumber, null),
  absenceScore: v.optional(v.picklist([0, 0.5, 1]), 0),
  entrants: listSchema(EntrantInput, MAX_LIST),
  preset: v.nullish(v.picklist(PRESETS), null),
  prizes: v.optional(PrizeList, []),
  roundLimit: v.nullish(AnyNumber, null),
  topCut: v.nullish(v.picklist(TOP_CUTS), null),
  tournament: v.optional(DocumentId),
  form: v.nullish(TournamentForm, null),
  start: v.boolean(),
};

export function checkTopCut(format: Format, topCut: TopCut | null): TopCut | null {
  if (topCut && !hasPlannedRounds(format)) throw new Refusal("no-top-cut");
  return topCut;
}

/** A draft with nobody in it. */
function blankDraft(tabletop: WritableTabletop, id: string, game: GameId, name: string): Tournament {
  const wanted = name || tabletop.defaultTournamentName(game);
  const others = allTournaments(tabletop).filter((each) => each.id !== id);
  return {
    id,
    name: numberDuplicates([...others, { name: wanted }]).at(-1)?.name ?? wanted,
    game,
    format: "swiss",
    plannedRounds: 1,
    topCut: null,
    isDraft: true,
    form: null,
    preview: null,
    revealed: 0,
    absenceScore: 0,
    settings: readTournamentSettings(tabletop),
    entrants: [],
    prizes: [],
    roundLimit: null,
    keptStandings: null,
    watchers: [],
    restoredAfter: 0,
    restoring: null,
    pending: [],
    announced: "",
    placed: "",
    endedAt: null,
    rounds: [],
  };
}

async function newTournament(
  tabletop: WritableTabletop,
  id: string,
  request: Received<typeof NEW_TOURNAMENT_FIELDS>,
): Promise<Tournament> {
  const { game, format, absenceScore, preset, prizes, roundLimit, form } = request;
  requireFieldSize(request.entrants.length);
  const plannedRounds = checkRounds(request.rounds ?? defaultRounds(request.entrants.length), 1);
  const topCut = checkTopCut(format, request.topCut);
  requireRoundLimit(roundLimit, game);
  const entrants: Entrant[] = [];
  for (const [index, input] of request.entrants.entries()) {
    await tabletop.yieldToBrowser();
    entrants.push(newEntrant(tabletop, `e${index + 1}`, input, game, preset));
  }
  requireDistinct(entrants);
  return {
    ...blankDraft(tabletop, id, game, request.name),
    format,
    plannedRounds,
    topCut,
    absenceScore,
    entrants: numberDuplicates(entrants),
    prizes,
    roundLimit,
    form,
  };
}

/** Entrants' ids follow their seeds, so what the GM chose for round 1 is carried over by name. */
function withChoicesOf(old: Tournament, draft: Tournament): Tournament {
  const idOf = (id: string): string =>
    draft.entrants.find(({ name }) => name === entrantOf(old, id).name)?.id ?? "";
  const tables = (old.preview?.tables ?? [])
    .map((table) => ({ ...table, a: idOf(table.a), b: table.b && idOf(table.b) }))
    .filter((table) => seatsOf(table).every(Boolean));
  const watchers = old.watchers.map((each) => ({ ...each, players: each.players.map(idOf).filter(Boolean) }));
  return { ...draft, watchers, preview: { basis: "", tables } };
}

async function storeDraft(tabletop: WritableTabletop, draft: Tournament): Promise<void> {
  if (!tabletop.findJournal(draft.id)) return storeNewTournament(tabletop, draft);
  const old = requireChangeable(tabletop, draft.id);
  if (!old.isDraft) throw new Refusal("no-draft", { name: old.name });
  await saveTournament(tabletop, withChoicesOf(old, draft));
}

export function withRound(
  tabletop: WritableTabletop,
  tournament: Tournament,
  pairings: ProposedTable[],
): Tournament {
  const entrants = entrantsAtStart(tournament);
  const tables = pairings.map((pairing) => newTable(tabletop, tournament, pairing));
  return {
    ...tournament,
    entrants,
    isDraft: false,
    form: null,
    preview: null,
    watchers: [],
    rounds: [...tournament.rounds, withWatchers(tournament, tables)],
  };
}

export const CREATION_REQUESTS = {
  // With `tournament`, it takes the place of that draft.
  "create-tournament": defineRequest(NEW_TOURNAMENT_FIELDS, async (tabletop, request) => {
    requireGM(request.sender);
    const id = request.tournament ?? request.id;
    // This request may have got so far before its referee left.
    if (request.start && findTournament(tabletop, id)?.rounds.length) return;
    await storeDraft(tabletop, await newTournament(tabletop, id, request));
    const draft = requireChangeable(tabletop, id);
    if (request.start) await saveTournament(tabletop, withRound(tabletop, draft, proposedTables(draft)));
  }),

  // For a set-up that makes no tournament yet.
  "save-draft": defineRequest(
    { tournament: DocumentId, name: Name, game: NEW_TOURNAMENT_FIELDS.game, form: TournamentForm },
    async (tabletop, { tournament: id, name, game, form, sender }) => {
      requireGM(sender);
      await storeDraft(tabletop, { ...blankDraft(tabletop, id, game, name), form });
    },
  ),

  "discard-draft": defineRequest({ tournament: DocumentId }, async (tabletop, { tournament: id, sender }) => {
    requireGM(sender);
    if (!tabletop.findJournal(id)) return;
    const { isDraft, name } = requireTournament(tabletop, id);
    if (!isDraft) throw new Refusal("no-draft", { name });
    await tabletop.deleteJournal(requireJournal(tabletop, id));
  }),

  announce: defineRequest({ tournament: DocumentId }, async (tabletop, { tournament: id, sender }) => {
    requireGM(sender);
    const tournament = requireChangeable(tabletop, id);
    requireFieldSize(tournament.entrants.length);
    await saveTournament(tabletop, { ...tournament, isDraft: false, form: null });
    await postNotice(tabletop, [id, "announcement"], { kind: "announcement", tournament: id, round: 0 });
  }),
};
