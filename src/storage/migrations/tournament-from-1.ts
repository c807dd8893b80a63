// The part of version 1 to version 2 that needs a tournament's rounds, which are stored apart from its head.
// Version 1 kept neither when an entrant joined nor when they withdrew, and scored by other rules.

import { meetingsIn } from "../../tournament/matching.ts";
import { isOver, placingsOf } from "../../tournament/schedule.ts";
import { standings } from "../../tournament/standings.ts";
import { seatsOf, type Standing } from "../../tournament/types.ts";
import type { Tournament } from "../tournament.ts";
import { isInFormat1 } from "./from-1.ts";

/** The standings by version 1's rules, for a tournament that ended under them. */
function standingsIn1(tournament: Tournament): Standing[] {
  const { format, entrants, rounds } = tournament;
  // Withdrawn entrants scored for their absences.
  if (format !== "round-robin") return placingsOf(tournament);
  // A bye scored, and if anyone had one, all who stayed without one got that point at the end.
  const met = meetingsIn(rounds);
  const without = entrants.filter(({ id }) => met(id, null) === 0);
  const owed = without.length === entrants.length ? [] : without.filter(({ withdrawn }) => !withdrawn);
  const field = entrants.map(({ id }) => ({ id }));
  return standings(field, [...rounds, owed.map(({ id }) => ({ a: id, b: null }))]);
}

/** Any other than a version 1 tournament is given back as it is. */
export function migrateWholeTournament(headText: unknown, tournament: Tournament): Tournament {
  if (!isInFormat1(headText)) return tournament;
  const { rounds } = tournament;
  const seated = rounds.map((tables) => new Set(tables.flatMap(seatsOf)));
  const entrants = tournament.entrants.map((entrant) => {
    const sat = seated.map((ids) => ids.has(entrant.id));
    const first = sat.indexOf(true);
    const last = sat.lastIndexOf(true);
    const missed = [...rounds.keys()].filter((round) => entrant.withdrawn && round > last);
    return { ...entrant, joinedAfter: first < 0 ? rounds.length : first, roundsWithdrawn: missed };
  });
  return { ...tournament, entrants, keptStandings: isOver(tournament) ? standingsIn1(tournament) : null };
}
