// From a request for a party's downtime to its card's seats and rows.

import * as v from "valibot";
import { at, isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { keySchema, listSchema, ShortText } from "../../core/schemas.ts";
import { type GameId, getGame, type Target } from "../../games/index.ts";
import { targetFor } from "../../records/award.ts";
import { GAMES_A_WEEK, MAX_DOWNTIME_GAMES, MAX_TRAINEES } from "../../records/hours.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import type { DowntimeRow, Match, Seat } from "../../storage/match.ts";
import { StoredGameId } from "../../storage/stats.ts";
import { nameOf, requireCharacter, requireOwner } from "../actors/characters.ts";
import { readChosenTarget, readTrainee } from "../actors/targets.ts";
import { ActorRef, AnyNumber, MAX_LIST, type Received } from "../runtime/request.ts";
import { readRuleSettings } from "../store/settings.ts";
import { ownsSeat } from "../store/users.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { newDowntime, takeSeat } from "./downtime.ts";
import { newMatch } from "./match.ts";
import { inviteToSeat, requireDistinct } from "./seats.ts";

/** The fewest and the most weeks. */
export const WEEKS = { min: 0.5, max: Math.floor(MAX_DOWNTIME_GAMES / GAMES_A_WEEK) };

export const PARTY_FIELDS = {
  weeks: v.optional(AnyNumber, 0),
  gamesPerWeek: v.optional(AnyNumber, GAMES_A_WEEK),
  /** In place of `weeks`. */
  untilDot: v.optional(v.boolean(), false),
  trainees: listSchema(
    v.object({
      who: ShortText,
      game: StoredGameId,
      tutor: v.nullish(ActorRef),
      target: v.nullish(keySchema<Target>()),
    }),
    MAX_LIST,
  ),
  private: v.optional(v.boolean(), false),
};

type PartyRequest = Received<typeof PARTY_FIELDS>;

export function needsPartner(gameId: GameId): boolean {
  return getGame(gameId).seats[0] > 1;
}

/** Those whom the sender owns sit down at once, so a GM waits for nobody. */
export function draftParty(tabletop: Tabletop, request: PartyRequest): Match {
  const { id, weeks, gamesPerWeek, untilDot, trainees, sender } = request;
  if (trainees.length === 0) throw new Refusal("no-trainees");
  if (trainees.length > MAX_TRAINEES)
    throw new Refusal("bad-whole", { what: "trainees", min: 1, max: MAX_TRAINEES });
  if (!untilDot && (weeks < WEEKS.min || weeks > WEEKS.max))
    throw new Refusal("bad-number", { what: "weeks", ...WEEKS });
  if (!Number.isInteger(gamesPerWeek) || gamesPerWeek < 1 || gamesPerWeek > GAMES_A_WEEK)
    throw new Refusal("bad-whole", { what: "gamesPerWeek", min: 1, max: GAMES_A_WEEK });
  const { seats, rows } = inviteParty(tabletop, request);
  const games = untilDot ? 0 : Math.round(weeks * gamesPerWeek);
  const match = {
    ...newMatch(id, at(rows, 0).game, numberDuplicates(seats), readRuleSettings(tabletop)),
    downtime: newDowntime(
      tabletop,
      sender,
      { length: untilDot ? "dot" : "weeks", games, rows },
      gamesPerWeek,
    ),
  };
  return {
    ...match,
    seats: match.seats.map((seat, index) =>
      ownsSeat(tabletop, sender, seat) ? takeSeat(tabletop, match, index, sender) : seat,
    ),
  };
}

/** The trainees have the first seats. Each tutor who is none of them gets one more, however many pupils they have. */
function inviteParty(
  tabletop: Tabletop,
  { trainees, sender }: PartyRequest,
): { seats: Seat[]; rows: DowntimeRow[] } {
  const seats = trainees.map(({ who }) => inviteToSeat(tabletop, who, sender));
  requireDistinct(seats);
  const tutorRows: DowntimeRow[] = [];
  const rows = trainees.map(({ who, game, tutor, target }, index): DowntimeRow => {
    const { actor, name } = requireCharacter(tabletop, who);
    requireOwner(tabletop, actor, sender);
    if (!getGame(game).trains) throw new Refusal("downtime-game");
    const row = { game, target: requireTarget(tabletop, actor, game, target), isTrainee: true };
    if (!needsPartner(game)) return { ...row, partner: null };
    if (!tutor) throw new Refusal("no-partner", { name, game });
    const invited = inviteToSeat(tabletop, tutor, sender);
    const seated = seats.findIndex((seat) =>
      invited.actor ? seat.actor === invited.actor : isSame(seat, invited),
    );
    if (seated === index) throw new Refusal("same-actor", { name });
    if (seated >= 0) return { ...row, partner: seated };
    tutorRows.push({ game, partner: index, target: null, isTrainee: false });
    return { ...row, partner: seats.push(invited) - 1 };
  });
  return { seats, rows: [...rows, ...tutorRows] };
}

/** The target that was asked for, or else the actor's usual one. Null if the game has nothing to teach them. */
function requireTarget(
  tabletop: Tabletop,
  actor: ActorDoc,
  gameId: GameId,
  wanted?: Target | null,
): Target | null {
  const target = targetFor(gameId, readTrainee(tabletop, actor), wanted ?? readChosenTarget(actor, gameId));
  if (wanted && target !== wanted)
    throw new Refusal("target-closed", { name: nameOf(tabletop, actor), target: wanted });
  return target ?? null;
}
