import { objection } from "../../engine/games.ts";
import { Refusal } from "../refusal.ts";
import type { Control, Match } from "../schemas/match.ts";
import type { Asked } from "../schemas/request.ts";
import { shortName } from "../text.ts";
import { tournamentAt } from "../tournament/store.ts";
import { ended, mustBeAt, mustBeGM, mustHaveSeat, ownedSeat, termsOfMatch } from "./match.ts";
import { type Played, playTurn } from "./run.ts";
import { withVoidOnHand } from "./void.ts";

function controlsWith({ seats }: Match, seat: number, control: Control): Control[] {
  return seats.map((each, index) => (index === seat ? control : each.control));
}

function mustBeInPlay(match: Match): NonNullable<Match["position"]> {
  mustBeAt(match, "playing");
  if (!match.position) throw new Refusal("stale");
  return match.position;
}

export function move(match: Match, request: Asked<"move">): Promise<Played> {
  const { seat, revision, rollOn, sender } = request;
  const { since } = ownedSeat(match, seat, sender);
  const position = withVoidOnHand(match, mustBeInPlay(match));
  // Resigning means the same whatever has happened meanwhile.
  if (revision < since && request.move.type !== "resign") throw new Refusal("stale");
  const illegal = objection(termsOfMatch(match), position, seat, request.move);
  if (illegal) throw new Refusal(illegal);
  const controls = rollOn && match.game !== "go" ? controlsWith(match, seat, "rolling-on") : undefined;
  return playTurn(match, { controls, first: { seat, move: request.move } });
}

export function control(match: Match, request: Asked<"control">): Promise<Played> {
  const seat = ownedSeat(match, request.seat, request.sender);
  if (seat.control === "built-in") mustBeGM(request.sender);
  const controls = controlsWith(match, request.seat, request.control);
  if (match.stage === "challenge") {
    const seats = match.seats.map((each, index) => ({ ...each, control: controls[index] ?? each.control }));
    return Promise.resolve({ match: { ...match, seats }, added: [] });
  }
  mustBeInPlay(match);
  return playTurn(match, { controls });
}

export function playOut(match: Match, { sender }: Asked<"play-out">): Promise<Played> {
  mustBeGM(sender);
  mustBeInPlay(match);
  return playTurn(match, { controls: match.seats.map(() => "built-in") });
}

/** Anyone at the table may call off a challenge. Once the game has begun, only the GM can. */
export function cancel(match: Match, { sender }: Asked<"cancel">): Played {
  mustBeAt(match, "challenge", "playing");
  if (match.stage === "challenge") mustHaveSeat(match, sender);
  else mustBeGM(sender);
  if (match.tournament && tournamentAt(match.tournament.id)) throw new Refusal("tournament-table");
  return { match: { ...ended(match, "cancelled"), calledOffBy: shortName(sender.name) }, added: [] };
}

/** Ends downtime early. The games already played count. */
export function stop(match: Match, { sender }: Asked<"stop">): Played {
  mustHaveSeat(match, sender);
  mustBeAt(match, "playing");
  if (!match.downtime) throw new Refusal("stale");
  return { match: ended(match, match.downtime.played > 0 ? "finished" : "cancelled"), added: [] };
}
