// The requests about one game.

import * as v from "valibot";
import { Bonus } from "../../core/bonus.ts";
import type { Move } from "../../core/game.ts";
import { Intervention } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { pointsLost } from "../../core/play.ts";
import type { BasePosition } from "../../core/position.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, countUpTo, DocumentId, keySchema, SeatNumber } from "../../core/schemas.ts";
import { getGame } from "../../games/index.ts";
import { shortName } from "../../storage/identity.ts";
import type { Control, Match } from "../../storage/match.ts";
import { requirePosition } from "../actors/wallets.ts";
import { defineRequest, type Received, type RequestDefinition } from "../runtime/request.ts";
import { findCard, type MatchUpdate, saveMatch } from "../store/cards.ts";
import { requireMatch } from "../store/games.ts";
import { requirePlayer, signatureOf } from "../store/users.ts";
import type { WritableTabletop } from "../tabletop.ts";
import {
  approveDowntime,
  beginIfReady,
  CHALLENGE_FIELDS,
  Line,
  postChallenge,
  postDraft,
  postRematch,
  SheetUuid,
  withWager,
} from "./challenge.ts";
import { intervene, takeBack } from "./corrections.ts";
import { takeSeat, withNPCsSeated } from "./downtime.ts";
import { endMatch, handicapOf, MAX_HELD_BACK, minutesPlayed, withSeat } from "./match.ts";
import { requireMove, Throws } from "./moves.ts";
import { draftParty, PARTY_FIELDS } from "./party.ts";
import { type MatchAction, requireAllowed } from "./permissions.ts";
import { playTurn, saveUpdate, type TurnOptions, withTrueChances } from "./turn.ts";

const REQUESTS_KEPT = 6;

const CARD_FIELD = { card: DocumentId };

/** A request that changes a match, if the rules of its action allow. It is applied once however often it is sent. */
function onMatch<const Fields extends v.ObjectEntries>(
  action: MatchAction,
  fields: Fields,
  change: (
    tabletop: WritableTabletop,
    match: Match,
    request: Received<Fields>,
  ) => MatchUpdate | Promise<MatchUpdate>,
): RequestDefinition<Fields & typeof CARD_FIELD> {
  return defineRequest({ ...fields, ...CARD_FIELD }, async (tabletop, received) => {
    const request = received as unknown as Received<Fields> & { card: string; seat?: number };
    const match = requireMatch(tabletop, request.card);
    if (match.requests.includes(request.id)) return;
    requireAllowed(tabletop, action, { match, sender: request.sender, seat: request.seat });
    const requests = [...match.requests, request.id].slice(-REQUESTS_KEPT);
    await saveUpdate(
      tabletop,
      await change(tabletop, { ...match, revision: match.revision + 1, requests }, request),
    );
  });
}

/** Throws if the card has changed since a button was drawn. `onMatch` has raised its revision by one already. */
function requireRevision(match: Match, revision: number): void {
  if (revision !== match.revision - 1) throw new Refusal("stale");
}

function controlsWith({ seats }: Match, seat: number, control: Control): Control[] {
  return seats.map((each, index) => (index === seat ? control : each.control));
}

/** Has the built-in player move for everyone, and then gives the seats back. */
async function playForAll(
  tabletop: WritableTabletop,
  before: Match,
  until?: TurnOptions["until"],
): Promise<MatchUpdate> {
  const { match, added } = await playTurn(tabletop, before, {
    controls: before.seats.map(() => "built-in"),
    until,
  });
  const seats = match.seats.map((seat, index) => ({ ...seat, control: at(before.seats, index).control }));
  return { match: { ...match, seats }, added };
}

/** The game's own schema checks the rest of a move. */
const AnyMove = v.looseObject({ type: keySchema(), bonus: v.optional(Bonus) }) as v.GenericSchema<Move>;

export const MATCH_REQUESTS = {
  start: defineRequest(CHALLENGE_FIELDS, async (tabletop, request) => {
    if (findCard(tabletop, request.id)) requireMatch(tabletop, request.id);
    else await postChallenge(tabletop, request);
  }),

  "start-downtime": defineRequest(PARTY_FIELDS, async (tabletop, request) => {
    if (findCard(tabletop, request.id)) requireMatch(tabletop, request.id);
    else await postDraft(tabletop, draftParty(tabletop, request), request);
  }),

  rematch: defineRequest({ of: DocumentId }, async (tabletop, { id, of, sender }) => {
    if (findCard(tabletop, id)) requireMatch(tabletop, id);
    else await postRematch(tabletop, id, of, sender);
  }),

  accept: onMatch("accept", { seat: Count, sheet: SheetUuid }, (tabletop, match, { seat, sheet, sender }) => {
    const accepted = withSeat(match, seat, takeSeat(tabletop, match, seat, sender, sheet));
    const seated = sender.isGM ? withNPCsSeated(tabletop, accepted, sender) : accepted;
    // A GM who accepts downtime has approved it.
    const approves = sender.isGM && seated.downtime?.approved === false;
    return approves ? approveDowntime(tabletop, seated, sender) : beginIfReady(tabletop, seated);
  }),

  approve: onMatch("approve", {}, (tabletop, match, { sender }) => {
    return approveDowntime(tabletop, match, sender);
  }),

  move: onMatch(
    "move",
    {
      seat: SeatNumber,
      revision: Count,
      move: AnyMove,
      rollOn: v.optional(v.boolean()),
      throws: v.optional(Throws),
    },
    (tabletop, match, request) => {
      const { seat, throws, sender } = request;
      if (throws && !sender.can("MANUAL_ROLLS") && !tabletop.hasDiceDevices())
        throw new Refusal("no-manual-rolls");
      const move = requireMove(tabletop, match, request);
      const rollsOn = request.rollOn && getGame(match.game).rollOn;
      const controls = rollsOn ? controlsWith(match, seat, "rolling-on") : undefined;
      return playTurn(tabletop, match, { controls, first: { seat, move, throws } });
    },
  ),

  control: onMatch(
    "control",
    { seat: SeatNumber, control: v.picklist(["player", "built-in"]) },
    (tabletop, match, { seat, control }) => {
      if (match.stage === "challenge") return { match: withSeat(match, seat, { control }), added: [] };
      return playTurn(tabletop, match, { controls: controlsWith(match, seat, control) });
    },
  ),

  holdBack: onMatch(
    "holdBack",
    { seat: SeatNumber, dice: countUpTo(MAX_HELD_BACK) },
    (tabletop, match, { seat, dice }) => {
      const handicap = dice > 0 ? handicapOf(match.game, dice) : undefined;
      return { match: withTrueChances(tabletop, withSeat(match, seat, { handicap })), added: [] };
    },
  ),

  // With no user, the seat goes back to the built-in player.
  lend: onMatch(
    "lend",
    { seat: SeatNumber, user: v.optional(DocumentId) },
    (tabletop, match, { seat, user }) => {
      if (user) requirePlayer(tabletop, user);
      const controls = controlsWith(match, seat, user ? "player" : "built-in");
      return playTurn(tabletop, withSeat(match, seat, { lentTo: user }), { controls });
    },
  ),

  playOut: onMatch("playOut", {}, (tabletop, match) => {
    return playForAll(tabletop, match);
  }),

  step: onMatch(
    "step",
    { revision: Count, until: v.picklist(["move", "point"]) },
    (tabletop, match, { until, revision }) => {
      requireRevision(match, revision);
      const pointsAt = (position: BasePosition): number => pointsLost(getGame(match.game), position);
      const before = pointsAt(requirePosition(tabletop, match));
      return playForAll(tabletop, match, (position) => until === "move" || pointsAt(position) !== before);
    },
  ),

  continue: onMatch("continue", { revision: Count }, (tabletop, match, { revision }) => {
    requireRevision(match, revision);
    return playTurn(tabletop, match, {});
  }),

  // Backing is no move, so the revision stays, and nobody's click becomes stale.
  back: defineRequest(
    { ...CARD_FIELD, seat: SeatNumber, wager: Line },
    (tabletop, { card, seat, wager, sender }) => {
      const match = requireMatch(tabletop, card);
      requireAllowed(tabletop, "back", { match, sender, seat });
      const backer = { user: sender.id, name: signatureOf(tabletop, sender), seat, wager };
      return saveMatch(tabletop, { ...match, backers: withWager(match.backers, backer) });
    },
  ),

  intervene: onMatch("intervene", Intervention.entries, intervene),

  takeBack: onMatch("takeBack", { revision: Count }, (tabletop, match, { revision }) => {
    requireRevision(match, revision);
    return takeBack(tabletop, match);
  }),

  cancel: onMatch("cancel", {}, (tabletop, match, { sender }) => {
    return {
      match: { ...endMatch(tabletop, match, "cancelled"), calledOffBy: shortName(sender.name) },
      added: [],
    };
  }),

  // Ends downtime early. The games already played count.
  stop: onMatch("stop", {}, (tabletop, match) => {
    return {
      match: endMatch(tabletop, match, match.downtime?.gamesPlayed ? "finished" : "cancelled"),
      added: [],
    };
  }),

  clock: defineRequest(CARD_FIELD, async (tabletop, { card, sender }) => {
    const match = requireMatch(tabletop, card);
    requireAllowed(tabletop, "clock", { match, sender });
    const minutes = minutesPlayed(match);
    // The card is marked first: a clock that missed a game is easier to put right than one that counted it twice.
    await saveMatch(tabletop, { ...match, minutesAdvanced: minutes });
    try {
      await tabletop.advanceClock((minutes - match.minutesAdvanced) * 60);
    } catch (error) {
      await saveMatch(tabletop, match);
      throw error;
    }
  }),

  retry: defineRequest(CARD_FIELD, () => Promise.resolve()),
};
