import { claim, correctHours, retarget } from "./actors/training.ts";
import { openCard } from "./match/cards.ts";
import { accept, approve, start } from "./match/challenge.ts";
import { advanceClock } from "./match/clock.ts";
import { commit, followThrough } from "./match/commit.ts";
import { mustBeGM } from "./match/match.ts";
import { cancel, control, move, playOut, stop } from "./match/moves.ts";
import type { Played } from "./match/run.ts";
import { takeBack } from "./match/take-back.ts";
import { Refusal } from "./refusal.ts";
import type { Match } from "./schemas/match.ts";
import type { Asked } from "./schemas/request.ts";
import type { Tournament } from "./schemas/tournament.ts";
import { attend, enter, found, plan, restoreVoid, startRound } from "./tournament/direct.ts";
import { mendTournament } from "./tournament/mend.ts";
import { dealAgain, rule } from "./tournament/rulings.ts";
import { openTournament, saveTournament } from "./tournament/store.ts";

const REQUESTS_KEPT = 6;

/** Who referees a card: the active GM, or failing that its author, who owns every seat. */
export function refereeOf({ author }: ChatMessage): User | null {
  return game.users.activeGM ?? (author?.active ? author : null);
}

export function refereeFor(request: Asked): User {
  const referee =
    "card" in request ? refereeOf(openCard(request.card)[0]) : (game.users.activeGM ?? request.sender);
  if (!referee) throw new Refusal("no-gm");
  return referee;
}

type Handler<Request> = (request: Request) => Promise<void>;

/** A request that changes a match: applied once, saved once, and then carried to the actors. */
function onCard<Request extends Asked & { card: string }>(
  change: (match: Match, request: Request, card: ChatMessage) => Played | Promise<Played>,
): Handler<Request> {
  return async (request) => {
    const [card, match] = openCard(request.card);
    if (match.requests.includes(request.id)) return followThrough(card, match);
    const requests = [...match.requests, request.id].slice(-REQUESTS_KEPT);
    await commit(card, await change({ ...match, revision: match.revision + 1, requests }, request, card));
  };
}

function onTournament<Request extends Asked & { tournament: string }>(
  change: (tournament: Tournament, request: Request) => Tournament | Promise<Tournament>,
): Handler<Request> {
  return async (request) => {
    mustBeGM(request.sender);
    const [entry, tournament] = openTournament(request.tournament);
    await saveTournament(entry, await change(tournament, request));
    await mendTournament(tournament.id);
  };
}

const HANDLERS: { [Type in Asked["type"]]: Handler<Asked<Type>> } = {
  start,
  accept: onCard(accept),
  approve: onCard(approve),
  move: onCard(move),
  control: onCard(control),
  "play-out": onCard(playOut),
  cancel: onCard(cancel),
  stop: onCard(stop),
  "take-back": onCard(takeBack),
  clock: advanceClock,
  mend: ({ card }) => followThrough(...openCard(card)),

  retarget,
  claim,
  "correct-hours": correctHours,

  found: (request) => (mustBeGM(request.sender), found(request)),
  enter: onTournament(enter),
  attend: onTournament(attend),
  "start-round": onTournament(startRound),
  plan: onTournament(plan),
  "restore-void": onTournament(restoreVoid),
  "mend-tournament": onTournament((tournament) => tournament),
  "deal-again": onTournament(dealAgain),
  rule: onTournament(rule),
};

export function handle(request: Asked): Promise<void> {
  return (HANDLERS[request.type] as Handler<Asked>)(request);
}
