import type { Ending } from "../engine/machine.ts";
import { outcomeOf, scoreOf } from "../engine/outcome.ts";
import type { Game } from "../engine/stats.ts";
import { isOver, placings } from "../engine/tournament/schedule.ts";
import type { Standing } from "../engine/tournament/types.ts";
import type { Award } from "../engine/training/award.ts";
import { onCardChange } from "./card-changes.ts";
import { allCards, isCard, readCard } from "./match/cards.ts";
import { minutesPlayed } from "./match/match.ts";
import { Refusal } from "./refusal.ts";
import type { Match } from "./schemas/match.ts";
import type { Tournament } from "./schemas/tournament.ts";
import { allTournaments, tournamentAt } from "./tournament/store.ts";
import { entrantOf } from "./tournament/texts.ts";

/** A game as macros and other modules see it. It holds no secret, and its shape is a promise. */
export interface GameSummary {
  id: string;
  game: Game;
  stage: Match["stage"];
  seats: { name: string; actor: string | null; points: number; outcome: Ending | null; hours: Award[] }[];
  ending: Ending | null;
  winner: number | null;
  rounds: number;
  minutes: number;
  /** The games played, for downtime. */
  downtime: number | null;
  tournament: string | null;
}

export interface TournamentSummary {
  id: string;
  name: string;
  game: Game;
  rounds: number;
  over: boolean;
  standings: (Standing & { name: string; actor: string | null })[];
}

export function gameSummary(match: Match): GameSummary {
  const { id, stage, position, downtime } = match;
  const result = stage === "finished" ? position?.result : null;
  const seats = match.seats.map(({ name, actor, hours }, seat) => ({
    name,
    actor,
    hours: hours.map((award) => ({ ...award })),
    points: position ? scoreOf(position, seat).points : (downtime?.tallies[seat]?.points ?? 0),
    outcome: position && result ? outcomeOf(position, seat) : null,
  }));
  return {
    id,
    game: match.game,
    stage,
    seats,
    ending: result?.ending ?? null,
    winner: result?.winner ?? null,
    rounds: downtime?.rounds ?? position?.round ?? 0,
    minutes: minutesPlayed(match),
    downtime: downtime?.played ?? null,
    tournament: match.tournament?.id ?? null,
  };
}

export function tournamentSummary(tournament: Tournament): TournamentSummary {
  const { id, name, rounds } = tournament;
  const standings = placings(tournament).map((row) => {
    const entrant = entrantOf(tournament, row.id);
    return { ...row, name: entrant.name, actor: entrant.actor };
  });
  return { id, name, game: tournament.game, rounds: rounds.length, over: isOver(tournament), standings };
}

/** Whether something has just become true. A take-back makes it false again, and so news again. */
function isNews(seen: Set<string>, id: string, holds: boolean): boolean {
  const held = seen.delete(id);
  if (holds) seen.add(id);
  return holds && !held;
}

/** Calls our hooks on this client, each once for what it announces. */
export function announceInHooks(): void {
  const hasBegun = (match: Match): boolean =>
    match.position !== null || (match.downtime !== null && match.stage === "playing");
  const matches = allCards().map(([, match]) => match);
  const begun = new Set(matches.filter(hasBegun).map(({ id }) => id));
  const ended = new Set(matches.filter(({ settled }) => settled).map(({ id }) => id));
  for (const { id, placed } of allTournaments()) if (placed) ended.add(id);

  onCardChange((card, change) => {
    const match = change !== "delete" && isCard(card) && card.isContentVisible ? readCard(card) : null;
    if (!match || match instanceof Refusal) return;
    if (hasBegun(match) && isNews(begun, match.id, true))
      Hooks.callAll("gateway-and-go.gameStart", gameSummary(match));
    if (isNews(ended, match.id, match.settled) && begun.has(match.id))
      Hooks.callAll("gateway-and-go.gameEnd", gameSummary(match));
  });
  Hooks.on("updateJournalEntry", ({ id }) => {
    const tournament = id ? tournamentAt(id) : null;
    if (tournament && isNews(ended, tournament.id, tournament.placed !== ""))
      Hooks.callAll("gateway-and-go.tournamentEnd", tournamentSummary(tournament));
  });
}
