import { dig, isObject } from "../../sheets/data.ts";
import { orRefusal, Refusal } from "../refusal.ts";
import { mustBeReferee, refereeUpdate } from "../relay/election.ts";
import { Consistent, KeptGame, Round, type Tournament, TournamentHead } from "../schemas/tournament.ts";
import { saveSetting, setting } from "../settings.ts";
import { derivedId, flagOf, opened, ourFlags, written } from "../stored.ts";
import { t } from "../text.ts";
import { standingsPage } from "./texts.ts";

/** Every client loads every journal entry, so the oldest NPC logs go when they pass this many characters. */
const MAX_KEPT = 2_000_000;

const parsed = new WeakMap<JournalEntry, { texts: unknown[]; tournament: Tournament | Refusal }>();

/** Players can make journal entries, but only a GM can write the setting that lists the real ones. */
function registered(): string[] {
  return setting("tournaments").split(" ").filter(Boolean);
}

export function isTournament(entry: JournalEntry): boolean {
  return flagOf(entry, "tournament") !== undefined;
}

function readTournament(entry: JournalEntry): Tournament | Refusal {
  if (!entry.id || !registered().includes(entry.id)) return new Refusal("forged");
  const rounds = flagOf(entry, "rounds");
  const texts = [flagOf(entry, "tournament"), ...Object.values(isObject(rounds) ? rounds : {})];
  const known = parsed.get(entry);
  if (known?.texts.length === texts.length && known.texts.every((text, i) => text === texts[i]))
    return known.tournament;
  const tournament = orRefusal(() => {
    const name = (): string => entry.name;
    const { roundCount, ...head } = opened(TournamentHead, texts[0], name);
    const played = Array.from({ length: roundCount }, (_, index) =>
      opened(Round, dig(rounds, `r${index}`), name),
    );
    return opened(Consistent, { ...head, rounds: played }, name);
  });
  parsed.set(entry, { texts, tournament });
  return tournament;
}

export function openTournament(id: string): [JournalEntry, Tournament] {
  const entry = game.journal.get(id);
  if (!entry || !isTournament(entry)) throw new Refusal("no-tournament");
  const tournament = readTournament(entry);
  if (tournament instanceof Refusal) throw tournament;
  return [entry, tournament];
}

export function tournamentAt(id: string): Tournament | null {
  const entry = game.journal.get(id);
  const tournament = entry && isTournament(entry) ? readTournament(entry) : null;
  return tournament instanceof Refusal ? null : tournament;
}

export function allTournaments(): Tournament[] {
  return registered().flatMap((id) => tournamentAt(id) ?? []);
}

function headOf({ rounds, ...head }: Tournament): string {
  return JSON.stringify({ ...head, roundCount: rounds.length });
}

export async function createTournament(tournament: Tournament): Promise<JournalEntry> {
  mustBeReferee();
  await saveSetting(
    "tournaments",
    [...registered().filter((id) => game.journal.has(id)), tournament.id].join(" "),
  );
  mustBeReferee();
  const data = {
    _id: tournament.id,
    name: tournament.name,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
    pages: [pageOf(tournament)],
    ...ourFlags({ tournament: headOf(tournament) }),
  };
  return written(tournament.name, () =>
    JournalEntry.create(data as JournalEntry.CreateData, { keepId: true }),
  );
}

/** A deleted tournament's id must not vouch for an entry that someone makes in its place. */
export async function unregisterMissing(): Promise<void> {
  const standing = registered().filter((id) => game.journal.has(id));
  if (standing.length < registered().length) await saveSetting("tournaments", standing.join(" "));
}

/** Writes what has changed, and the games to keep, at once. */
export async function saveTournament(
  entry: JournalEntry,
  tournament: Tournament,
  kept: KeptGame[] = [],
): Promise<void> {
  const head = headOf(tournament);
  const rounds = tournament.rounds
    .map((boards, index) => [`r${index}`, JSON.stringify(boards)] as const)
    .filter(([key, text]) => text !== flagOf(entry, `rounds.${key}`));
  if (head === flagOf(entry, "tournament") && rounds.length + kept.length === 0) return;
  const games = kept.map((each) => [each.match.id, JSON.stringify(each)] as const);
  const flags = {
    tournament: head,
    ...(rounds.length > 0 && { rounds: Object.fromEntries(rounds) }),
    ...(games.length > 0 && { games: Object.fromEntries([...gamesToDrop(entry, tournament), ...games]) }),
  };
  await refereeUpdate(entry, tournament.name, ourFlags(flags));
}

function gamesToDrop(entry: JournalEntry, { rounds, pending }: Tournament): [string, ""][] {
  const newestFirst = rounds
    .flatMap((boards) => boards.flatMap((board) => [...board.replayed, board.game]))
    .reverse();
  let size = 0;
  return newestFirst.flatMap((id): [string, ""][] => {
    const { length } = String(flagOf(entry, `games.${id}`) ?? "");
    size += length;
    return length > 0 && size > MAX_KEPT && !pending.some((each) => each.game === id) ? [[id, ""]] : [];
  });
}

export function hasKeptGame(entry: JournalEntry, id: string): boolean {
  return Boolean(flagOf(entry, `games.${id}`));
}

export function keptGame(entry: JournalEntry, id: string): KeptGame {
  return opened(KeptGame, flagOf(entry, `games.${id}`), () => t("what.log"));
}

function pageOf(tournament: Tournament): object {
  const content = standingsPage(tournament);
  const text = { content, format: 1 };
  return { name: t("tournament.standings"), type: "text", text, ...ourFlags({ mark: derivedId(content) }) };
}

/** Foundry cleans the stored HTML, so a mark tells whether the page is current. A page that the GM deleted stays so. */
export async function savePage(entry: JournalEntry, tournament: Tournament): Promise<void> {
  const page = entry.pages.find((each) => flagOf(each, "mark") !== undefined);
  const content = standingsPage(tournament);
  const mark = derivedId(content);
  if (page && flagOf(page, "mark") !== mark)
    await refereeUpdate(page, tournament.name, { text: { content }, ...ourFlags({ mark }) });
}
