import { at } from "../../engine/at.ts";
import { minutesOf } from "../../engine/outcome.ts";
import { type Terms, termsOf } from "../../engine/setup.ts";
import type { Game } from "../../engine/stats.ts";
import { actorAt, ownersOf } from "../actors/players.ts";
import { Refusal } from "../refusal.ts";
import type { Match, Seat } from "../schemas/match.ts";
import type { Customs } from "../settings.ts";
import { VERSION } from "../stored.ts";

export function newSeat({ name, img, actor }: Pick<Seat, "name" | "img" | "actor">): Seat {
  const unseated = { user: null, accepted: false, stats: {}, typedOver: {}, sheetVoid: false };
  return { name, img, actor, ...unseated, standing: {}, control: "player", since: 0, hours: [] };
}

export function newMatch(id: string, played: Game, seats: Seat[], customs: Customs): Match {
  return {
    version: VERSION,
    id,
    game: played,
    stage: "challenge",
    revision: 0,
    seats,
    customs,
    firstAttacker: null,
    position: null,
    recent: [],
    chances: null,
    undoable: null,
    entries: 0,
    swing: null,
    requests: [],
    tournament: null,
    downtime: null,
    endedAt: null,
    settled: false,
    minutesAdvanced: 0,
  };
}

export function termsOfMatch({ game: played, seats, customs, firstAttacker }: Match): Terms {
  const [players, standing] = [seats.map(({ stats }) => stats), seats.map((seat) => seat.standing)];
  return termsOf({ game: played, players, standing, firstAttacker, rules: customs.rules });
}

export function isOpen({ stage }: Match): boolean {
  return stage === "challenge" || stage === "playing";
}

export function ended(match: Match, stage: "finished" | "cancelled"): Match {
  return { ...match, stage, endedAt: Date.now(), settled: false };
}

export function withSeat(match: Match, index: number, change: Partial<Seat>): Match {
  return { ...match, seats: match.seats.with(index, { ...at(match.seats, index), ...change }) };
}

export function minutesPlayed({ game: played, position, downtime }: Match): number {
  return minutesOf(played, downtime?.rounds ?? position?.round ?? 0);
}

export function owns(user: User, seat: Seat): boolean {
  return user.isGM || (actorAt(seat.actor)?.testUserPermission(user, "OWNER") ?? seat.user === user.id);
}

/** The players, not GMs, who own a seat. None for an NPC. */
export function playersOf(seat: Seat): User[] {
  const actor = actorAt(seat.actor);
  return actor ? ownersOf(actor) : game.users.filter((user) => !user.isGM && user.id === seat.user);
}

export function ownedSeat(match: Match, index: number, user: User): Seat {
  const seat = match.seats[index];
  if (!seat) throw new Refusal("malformed", { field: "seat", value: index });
  if (!owns(user, seat)) throw new Refusal("not-owner", { name: seat.name });
  return seat;
}

export function mustHaveSeat({ seats }: Match, user: User): void {
  if (!seats.some((seat) => owns(user, seat))) throw new Refusal("no-seat");
}

export function mustBeGM(user: User): void {
  if (!user.isGM) throw new Refusal("gm-only");
}

export function mustBeAt({ stage }: Match, ...stages: Match["stage"][]): void {
  if (!stages.includes(stage)) throw new Refusal(stage === "finished" ? "game-over" : "stale");
}
