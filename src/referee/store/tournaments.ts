// Tournaments in their journal entries, each with the archive of its finished games.

import { isObject } from "../../core/data.ts";
import { isSame } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { ARCHIVE_FORMAT, type ArchivedGame } from "../../storage/archive.ts";
import { type Flagged, flagPath, ourFlags, parseFlagText, readFlag } from "../../storage/flags.ts";
import { toStoredText } from "../../storage/format.ts";
import type { Match } from "../../storage/match.ts";
import { migrateWholeTournament } from "../../storage/migrations/tournament-from-1.ts";
import {
  gamesAt,
  isConsistent,
  ROUND_FORMAT,
  type Tournament,
  TOURNAMENT_FORMAT,
} from "../../storage/tournament.ts";
import { isOver } from "../../tournament/schedule.ts";
import type { Changes, JournalDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { ownersOf } from "./users.ts";

/** Every client loads every journal entry, so the oldest logs go when they pass this many characters. */
const MAX_KEPT = 2_000_000;

interface Assembled {
  head: object;
  /** As stored, by round. */
  texts: unknown[];
  tournament: Tournament;
}

const assembled = new WeakMap<JournalDoc, Assembled>();

export function isTournament(journal: Flagged): boolean {
  return readFlag(journal, "tournament") !== undefined;
}

export function requireJournal(tabletop: Tabletop, id: string): JournalDoc {
  const journal = tabletop.findJournal(id);
  if (!journal || !isTournament(journal)) throw new Refusal("no-tournament");
  return journal;
}

export function requireTournament(tabletop: Tabletop, id: string): Tournament {
  const journal = requireJournal(tabletop, id);
  if (!trustedIds(tabletop).includes(id)) throw new Refusal("tournament-unverified");
  const tournament = parseTournament(journal);
  if (tournament.id !== id) throw new Refusal("damaged", { name: journal.name, detail: "id" });
  return tournament;
}

/** What an entry holds, whether or not it is trusted. */
export function parseTournament(journal: JournalDoc): Tournament {
  const owner = { name: journal.name };
  const head = parseFlagText(journal, "tournament", TOURNAMENT_FORMAT, owner);
  const { roundCount, ...fields } = head;
  const known = assembled.get(journal);
  const texts = readRoundTexts(journal, roundCount);
  if (known?.head === head && texts.every((text, round) => text === known.texts[round]))
    return known.tournament;
  const rounds = texts.map(
    (_, round) => parseFlagText(journal, `rounds.r${round}`, ROUND_FORMAT, owner).tables,
  );
  const stored = { ...fields, rounds };
  if (!isConsistent(stored, known?.tournament)) throw new Refusal("damaged", { ...owner, detail: "rounds" });
  const tournament = migrateWholeTournament(readFlag(journal, "tournament"), stored);
  assembled.set(journal, { head, texts, tournament });
  return tournament;
}

function readRoundTexts(journal: JournalDoc, count: number): unknown[] {
  const rounds = readFlag(journal, "rounds");
  return Array.from({ length: count }, (_, round) => (isObject(rounds) ? rounds[`r${round}`] : undefined));
}

export function findTournament(tabletop: Tabletop, id: string): Tournament | null {
  return orNull(() => requireTournament(tabletop, id));
}

/** A player who owns the entry can write anything in it, so nothing in it may reach an actor meanwhile. */
export function requireChangeable(tabletop: Tabletop, id: string): Tournament {
  const tournament = requireTournament(tabletop, id);
  const [owner] = ownersOf(tabletop, requireJournal(tabletop, id));
  if (owner) throw new Refusal("tournament-shared", { name: owner.name, tournament: tournament.name });
  return tournament;
}

export function allTournaments(tabletop: Tabletop): Tournament[] {
  return trustedIds(tabletop).flatMap((id) => findTournament(tabletop, id) ?? []);
}

function headText({ rounds, ...fields }: Tournament): string {
  return toStoredText(TOURNAMENT_FORMAT, { ...fields, roundCount: rounds.length }, { name: fields.name });
}

export async function storeNewTournament(tabletop: WritableTabletop, tournament: Tournament): Promise<void> {
  const flags = ourFlags({ tournament: headText(tournament) });
  await trust(tabletop, tournament.id);
  await tabletop.createJournal(tournament, flags);
}

/** Writes what has changed at once, with the games to archive and the ids of those to drop from the archive. */
export async function saveTournament(
  tabletop: WritableTabletop,
  tournament: Tournament,
  kept: ArchivedGame[] = [],
  dropped: string[] = [],
): Promise<void> {
  const stored = requireTournament(tabletop, tournament.id);
  const journal = requireJournal(tabletop, tournament.id);
  const owner = { name: tournament.name };
  const changes: Changes = {};
  tournament.rounds.forEach((tables, round) => {
    const old = stored.rounds[round];
    const text = tables === old ? null : toStoredText(ROUND_FORMAT, { tables }, owner);
    if (text && (!old || text !== toStoredText(ROUND_FORMAT, { tables: old }, owner)))
      changes[flagPath(`rounds.r${round}`)] = text;
  });
  for (const id of [...dropped, ...(kept.length > 0 ? findGamesToDrop(journal, tournament) : [])])
    changes[flagPath(`games.${id}`)] = "";
  for (const game of kept)
    changes[flagPath(`games.${game.match.id}`)] = toStoredText(ARCHIVE_FORMAT, game, owner);
  if (stored.isDraft && !tournament.isDraft) Object.assign(changes, tabletop.journalFields(tournament));
  const head = headText(withoutOutdatedStandings(stored, tournament));
  if (Object.keys(changes).length === 0 && head === headText(stored)) return;
  if (!isConsistent(tournament, stored)) throw new Refusal("unstorable", { ...owner, detail: "rounds" });
  await tabletop.update(journal, { [flagPath("tournament")]: head, ...changes });
}

/** Drops the standings from older rules once a result is corrected, or the tournament is reopened. */
function withoutOutdatedStandings(before: Tournament, after: Tournament): Tournament {
  const resultsOf = ({ rounds }: Tournament): unknown => rounds.flat().map(({ result }) => result);
  const isCurrent = after.keptStandings && isOver(after) && isSame(resultsOf(before), resultsOf(after));
  return isCurrent ? after : { ...after, keptStandings: null };
}

function findGamesToDrop(journal: JournalDoc, { rounds, pending }: Tournament): string[] {
  const needed = new Set([...(rounds.at(-1) ?? []).flatMap(gamesAt), ...pending.map(({ game }) => game)]);
  const newestFirst = rounds.flat().flatMap(gamesAt).reverse();
  let size = 0;
  return newestFirst.filter((id) => {
    const { length } = String(readFlag(journal, `games.${id}`) ?? "");
    size += length;
    return length > 0 && size > MAX_KEPT && !needed.has(id);
  });
}

export function isArchived(tabletop: Tabletop, tournament: Tournament, id: string): boolean {
  return Boolean(readFlag(requireJournal(tabletop, tournament.id), `games.${id}`));
}

export function readArchivedGame(
  tabletop: Tabletop,
  tournament: Pick<Tournament, "id">,
  id: string,
): ArchivedGame {
  return parseFlagText(requireJournal(tabletop, tournament.id), `games.${id}`, ARCHIVE_FORMAT, {
    what: "log",
  });
}

export function findArchivedMatch(tabletop: Tabletop, tournament: string, id: string): Match | null {
  const match = orNull(() => readArchivedGame(tabletop, { id: tournament }, id).match);
  return match?.id === id && match.tournament?.id === tournament && match.stage === "finished" ? match : null;
}

// Players can make journal entries, but only a GM can write the setting that lists the real tournaments.

export function trustedIds(tabletop: Tabletop): string[] {
  return String(tabletop.setting("tournaments")).split(" ").filter(Boolean);
}

export function trust(tabletop: WritableTabletop, id: string): Promise<void> {
  const present = trustedIds(tabletop).filter((each) => tabletop.findJournal(each));
  return tabletop.saveSetting("tournaments", [...new Set([...present, id])].join(" "));
}

/** A deleted tournament's id must not vouch for an entry that someone makes in its place. */
export async function distrustDeleted(tabletop: WritableTabletop): Promise<void> {
  const ids = trustedIds(tabletop);
  const present = ids.filter((id) => tabletop.findJournal(id));
  if (present.length < ids.length) await tabletop.saveSetting("tournaments", present.join(" "));
}
