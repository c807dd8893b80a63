// Who may do what to a match. The referee enforces these rules, and a card asks them which buttons to show.

import { at } from "../../core/lists.ts";
import { scoreOf } from "../../core/play.ts";
import { orNull, Refusal, type RefusalCode } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import type { Match, Seat } from "../../storage/match.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { findTournament } from "../store/tournaments.ts";
import { mayReadCard, ownsSeat, playersOf, requireGM } from "../store/users.ts";
import type { Tabletop, UserDoc } from "../tabletop.ts";
import { isPaused, minutesPlayed } from "./match.ts";

/** A user's wish to do something to a match, or to one of its seats. */
export interface Attempt {
  match: Match;
  sender: UserDoc;
  seat?: number;
}

type Rule = (tabletop: Tabletop, attempt: Attempt) => void;

const byGM: Rule = (_, { sender }) => requireGM(sender);

const bySeatOwner: Rule = (tabletop, { match, sender, seat: index = -1 }) => {
  const seat = match.seats[index];
  if (!seat) throw new Refusal("malformed", { field: "seat", value: index });
  if (!ownsSeat(tabletop, sender, seat)) throw new Refusal("not-owner", { name: seat.name });
};

const byAnyPlayer: Rule = (tabletop, { match, sender }) => {
  if (!match.seats.some((seat) => ownsSeat(tabletop, sender, seat))) throw new Refusal("no-seat");
};

function atStage(...stages: Match["stage"][]): Rule {
  return (_, { match: { stage } }) => {
    if (!stages.includes(stage)) throw new Refusal(stage === "finished" ? "game-over" : "stale");
  };
}

function provided(holds: (match: Match, seat: number) => unknown, code: RefusalCode = "stale"): Rule {
  return (_, { match, seat = -1 }) => {
    if (!holds(match, seat)) throw new Refusal(code);
  };
}

const notDowntime = provided(({ downtime }) => !downtime);
const isDowntime = provided(({ downtime }) => downtime);

const betweenNPCs: Rule = (tabletop, { match }) => {
  if (match.seats.some((seat) => playersOf(tabletop, seat).length > 0)) throw new Refusal("not-npcs");
};

const withoutLoan = (seat: Seat): Seat => ({ ...seat, lentTo: undefined });

const onNPCsSeat: Rule = (tabletop, { match, seat = -1 }) => {
  if (playersOf(tabletop, withoutLoan(at(match.seats, seat))).length > 0) throw new Refusal("players-seat");
};

/** A seat is lent for one game. */
const byLastingPlayer: Rule = (tabletop, { match, sender }) =>
  byAnyPlayer(tabletop, { sender, match: { ...match, seats: match.seats.map(withoutLoan) } });

const byOnlooker: Rule = (tabletop, { match, sender, seat = -1 }) => {
  if (!mayReadCard(tabletop, match.id, sender)) throw new Refusal("no-card");
  if (match.seats.some((each) => ownsSeat(tabletop, sender, each))) throw new Refusal("not-onlooker");
  if (!match.seats[seat]) throw new Refusal("malformed", { field: "seat", value: seat });
};

/** Until the first Point, or a ruling of the GM's that waits. In a game without Points, until the first roll after its opening. */
function takesBackers({ game: gameId, seats, position, recent }: Match, seat: number): boolean {
  const game = getGame(gameId);
  if (!position) return true;
  if (position.exits[seat] || game.rulings?.waiting(position).length) return false;
  if (game.score(position, seat))
    return seats.every((_, each) => scoreOf(game, position, each).against === 0);
  return !recent.some((event) => game.isRoll(event) && "round" in event && event.round !== 0);
}

const RULES = {
  accept: [bySeatOwner, atStage("challenge"), provided(({ seats }, seat) => !seats[seat]?.accepted)],
  approve: [byGM, atStage("challenge"), isDowntime],
  move: [bySeatOwner, atStage("playing"), notDowntime],
  control: [
    bySeatOwner,
    // A seat that was handed over stays so, unless the GM takes it back.
    (_, { match, sender, seat = -1 }) => match.seats[seat]?.control === "built-in" && requireGM(sender),
    atStage("challenge", "playing"),
    notDowntime,
  ],
  holdBack: [bySeatOwner, atStage("playing"), notDowntime, provided(({ seats }) => seats.length > 1)],
  lend: [byGM, bySeatOwner, atStage("playing"), notDowntime, onNPCsSeat],
  intervene: [byGM, atStage("playing"), notDowntime],
  playOut: [byGM, atStage("playing"), notDowntime],
  step: [byGM, atStage("playing"), notDowntime, betweenNPCs],
  rematch: [byLastingPlayer, atStage("finished"), notDowntime, provided(({ tournament }) => !tournament)],
  continue: [byGM, atStage("playing"), provided(isPaused)],
  back: [byOnlooker, atStage("challenge", "playing"), notDowntime, provided(takesBackers, "backing-closed")],
  cancel: [
    atStage("challenge", "playing"),
    // Any of its players may call off a challenge. Once the game has begun, only the GM can.
    (tabletop, attempt) => (attempt.match.stage === "challenge" ? byAnyPlayer : byGM)(tabletop, attempt),
    (tabletop, { match }) => {
      if (match.tournament && findTournament(tabletop, match.tournament.id))
        throw new Refusal("tournament-table");
    },
  ],
  stop: [byAnyPlayer, atStage("playing"), isDowntime],
  takeBack: [
    byGM,
    atStage("playing", "finished"),
    provided(({ undoable }) => undoable !== null, "nothing-to-undo"),
    (tabletop, { match }) => requireReopenable(tabletop, match),
  ],
  // A tournament's guest is made an actor for all of its games, in its window.
  makeActor: [
    byGM,
    atStage("finished"),
    provided(({ settled }) => settled, "unsettled"),
    provided(({ seats, tournament }, seat) => !tournament && seats[seat]?.actor === null),
  ],
  // It changes nothing itself. The sync that follows every request does the work.
  retry: [],
  clock: [byGM, atStage("finished"), provided((match) => minutesPlayed(match) > match.minutesAdvanced)],
} satisfies Record<string, Rule[]>;

export type MatchAction = keyof typeof RULES;

export function requireAllowed(tabletop: Tabletop, action: MatchAction, attempt: Attempt): void {
  for (const rule of RULES[action]) rule(tabletop, attempt);
}

/** Whether the user at this tab may do something. */
export function isAllowed(tabletop: Tabletop, action: MatchAction, match: Match, seat?: number): boolean {
  const attempt = { match, sender: tabletop.user(), seat };
  return orNull(() => requireAllowed(tabletop, action, attempt)) !== null;
}

/** Throws if the tournament has built on a finished game, which then can't be taken back. */
function requireReopenable(tabletop: Tabletop, { id, stage, tournament: link }: Match): void {
  const tournament = link && findTournament(tabletop, link.id);
  if (!link || !tournament || stage !== "finished") return;
  const table = tournament.rounds[link.round]?.[link.table];
  if (table?.game !== id || table.ruled) throw new Refusal("table-closed");
  requireCurrentRound(tournament, link.round);
}

/** A round's games can be undone until the next begins, or until what they spent has been restored. */
export function requireCurrentRound({ rounds, restoredAfter }: Tournament, round: number): void {
  if (round < rounds.length - 1) throw new Refusal("table-closed");
  if (round < restoredAfter) throw new Refusal("void-restored");
}
