import { at } from "../../engine/at.ts";
import { isBetweenRounds, isOver, placings } from "../../engine/tournament/schedule.ts";
import { isDecided } from "../../engine/tournament/types.ts";
import { logOf, matchAt, postMatch, readCard } from "../match/cards.ts";
import { isOpen } from "../match/match.ts";
import { beginMatch } from "../match/run.ts";
import { settleActors } from "../match/settle.ts";
import { postNotice } from "../notices.ts";
import { allDespiteFailures, Refusal } from "../refusal.ts";
import type { Board, KeptGame, Pending, Tournament } from "../schemas/tournament.ts";
import { derivedId } from "../stored.ts";
import { t } from "../text.ts";
import { boardAfter, matchFor, withBoard } from "./boards.ts";
import { withProgress } from "./progress.ts";
import { inGroups, record, recordPlacings } from "./recording.ts";
import { openTournament, savePage, saveTournament, tournamentAt } from "./store.ts";
import { roundSummary } from "./texts.ts";

/** Cards that were deleted in mid-game, as when the chat log is cleared, to be posted again as they were. */
export const lostCards = new Map<string, ChatMessage>();

/**
 * Does whatever a tournament's stored state still calls for. Every step can be repeated, so this
 * is how a round starts, how a result arrives, and how a new referee finishes an old one's work.
 */
export async function mendTournament(id: string): Promise<void> {
  if (!game.user.isGM || !tournamentAt(id)) return;
  const failures: unknown[] = [];
  for (const step of [
    readCards,
    recordPending,
    playUnseen,
    recordPending,
    dealCards,
    place,
    announce,
    savePage,
  ]) {
    // A step that fails for one actor must not keep the others from their games.
    await step(...openTournament(id)).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "not-referee") throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}

/** Copies the cards' results to the tournament, which a card must wait for before it counts as settled. */
export async function noteResults(id: string): Promise<void> {
  if (game.user.isGM && tournamentAt(id)) await readCards(...openTournament(id));
}

/** Whether a failed write has left `mendTournament` something to do. */
export function needsMending(tournament: Tournament): boolean {
  const isBehind = ([, board]: [number, Board]): boolean => {
    const match = board.ruled ? null : matchAt(board.game);
    return match ? isDecided(board) === isOpen(match) : !isDecided(board) && !game.messages.has(board.game);
  };
  return (
    tournament.pending.length > 0 ||
    current(tournament).some(isBehind) ||
    isOver(tournament) !== (tournament.placed !== "")
  );
}

function current({ rounds }: Tournament): [table: number, board: Board][] {
  return [...(rounds.at(-1) ?? []).entries()];
}

async function readCards(entry: JournalEntry, before: Tournament): Promise<void> {
  let tournament = before;
  for (const [table, board] of current(before)) {
    const lost = lostCards.get(board.game);
    const match = matchAt(board.game) ?? (lost && readCard(lost));
    if (match && !(match instanceof Refusal) && match.tournament && !board.ruled)
      tournament = withBoard(tournament, before.rounds.length - 1, table, boardAfter(before, board, match));
  }
  await saveTournament(entry, tournament);
}

/** Plays the tables of NPCs, and saves them all in one write. Replays follow once the actors have paid. */
async function playUnseen(entry: JournalEntry, before: Tournament): Promise<void> {
  const round = before.rounds.length - 1;
  const due = current(before).filter(([, board]) => !board.inView && !isDecided(board));
  if (due.length === 0) return;
  let tournament = before;
  const kept: KeptGame[] = [];
  const pending: Pending[] = [];
  await withProgress(t("tournament.playing"), due.length, async (step) => {
    for (const [table, board] of due) {
      const waiting = matchFor(before, table);
      const seats = waiting.seats.map((seat) => ({ ...seat, control: "built-in" as const }));
      const { match, added } = await beginMatch({ ...waiting, seats }, false);
      kept.push({ match: { ...match, recent: [] }, events: added.flatMap(({ events }) => events) });
      pending.push({ kind: "played", game: match.id, round, table });
      tournament = withBoard(tournament, round, table, boardAfter(before, board, match));
      step();
    }
  });
  await saveTournament(entry, { ...tournament, pending: [...tournament.pending, ...pending] }, kept);
  if (due.every(([table]) => isDecided(at(at(tournament.rounds, round), table)))) return;
  // Whatever fails here stays pending, and the step that follows this one reports it.
  await recordPending(...openTournament(before.id)).catch(() => undefined);
  await playUnseen(...openTournament(before.id));
}

async function recordPending(entry: JournalEntry, tournament: Tournament): Promise<void> {
  const left = new Set(tournament.pending);
  if (left.size === 0) return;
  // Different tables of one round share no actor, so only those may be written together.
  const rounds = [...new Set(tournament.pending.map(({ round }) => round))];
  try {
    await withProgress(t("tournament.recording"), left.size, async (step) => {
      for (const round of rounds) {
        const ofRound = tournament.pending.filter((each) => each.round === round);
        await inGroups([...new Set(ofRound.map(({ table }) => table))], async (table) => {
          for (const pending of ofRound.filter((each) => each.table === table)) {
            await record(entry, tournament, pending);
            left.delete(pending);
            step();
          }
        });
      }
    });
  } finally {
    await saveTournament(entry, { ...tournament, pending: [...left] });
  }
}

async function dealCards(_: JournalEntry, tournament: Tournament): Promise<void> {
  const due = current(tournament).filter(
    ([, board]) => board.inView && !isDecided(board) && !game.messages.has(board.game),
  );
  const settling: Promise<unknown>[] = [];
  for (const [table, board] of due) {
    const lost = lostCards.get(board.game);
    const old = lost && readCard(lost);
    const waiting = matchFor(tournament, table);
    // NPCs that the GM chose to see are the GM's to play, or the game would be over unseen.
    const watched = waiting.seats.every(({ control }) => control === "built-in");
    const seats = waiting.seats.map((seat) => (watched ? { ...seat, control: "player" as const } : seat));
    const { match, added } =
      lost && old && !(old instanceof Refusal)
        ? { match: old, added: logOf(lost, old) }
        : await beginMatch({ ...waiting, seats });
    await postMatch(match, added);
    lostCards.delete(board.game);
    const settled = settleActors(match);
    settling.push(settled);
    await Promise.allSettled([settled]);
  }
  await allDespiteFailures(settling);
}

async function place(entry: JournalEntry, before: Tournament): Promise<void> {
  const over = isOver(before);
  const placed = over ? derivedId(placings(before).map(({ id, place: each }) => [id, each])) : "";
  if (placed === before.placed) return;
  const tournament = { ...before, endedAt: over ? (before.endedAt ?? Date.now()) : null };
  await recordPlacings(tournament);
  await saveTournament(entry, { ...tournament, placed });
}

/** Posts the NPCs' tables while others still play, and the results when the last table ends or is corrected. */
async function announce(entry: JournalEntry, tournament: Tournament): Promise<void> {
  const { id, name, rounds } = tournament;
  const round = rounds.length - 1;
  const kind = isBetweenRounds(tournament) ? "results" : "round";
  if (round < 0 || (kind === "round" && current(tournament).every(([, board]) => board.inView))) return;
  const results = kind === "results" && [isOver(tournament), rounds.flat().map(({ result }) => result)];
  const announced = derivedId(id, round, results);
  if (announced === tournament.announced) return;
  const title = t(`notice.${kind}`, { tournament: name, round: round + 1 });
  await postNotice(announced, { kind, tournament: id, round }, roundSummary(tournament, round, title));
  await saveTournament(entry, { ...tournament, announced });
}
