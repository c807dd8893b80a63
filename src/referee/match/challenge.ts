// From a request to start a game to its first move.

import { addsAnything, findBadPart } from "../../core/bonus.ts";
import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import type { Match, Seat } from "../../storage/match.ts";
import { numberDuplicates } from "../../storage/names.ts";
import { MAX_DOWNTIME_GAMES } from "../../training/hours.ts";
import { hasPlayed } from "../../training/record.ts";
import { NO_GAMES } from "../../training/tally.ts";
import { actorsOf } from "../actors/characters.ts";
import { readRecord } from "../actors/records.ts";
import { gameMasters, idsOf, requireGM } from "../actors/users.ts";
import type { CheckedRequest } from "../requests.ts";
import { isSwitchedOn, readRuleSettings } from "../settings.ts";
import type { Tabletop, UserDoc } from "../tabletop.ts";
import { isTableGame } from "../tournament/links.ts";
import { postMatch } from "./cards.ts";
import { withSwing } from "./chances.ts";
import { playDowntimeBatch } from "./downtime.ts";
import { requireShort } from "./line-limits.ts";
import { allowsDowntime, isOpen, type MatchUpdate, newMatch, withSeat } from "./match.ts";
import { requireAllowed } from "./permissions.ts";
import { requireRoundLimit } from "./round-limit.ts";
import { inviteToSeat, ownsSeat, playersOf, requireDistinct, sitDown } from "./seats.ts";
import { beginMatch } from "./turn.ts";

type StartRequest = CheckedRequest<"start">;

/** `known` are the seats of a rematch, whose players need no looking up. */
export async function postChallenge(
  tabletop: Tabletop,
  request: StartRequest,
  known: Seat[] = [],
): Promise<void> {
  const { sender } = request;
  checkOptions(request);
  checkTerms(request);
  const challenge = draftChallenge(tabletop, request, known);
  // A card that is all one user's is theirs to referee when no GM is online.
  const isOwnGame =
    challenge.seats.every((seat) => ownsSeat(tabletop, sender, seat)) &&
    challenge.downtime?.approved !== false;
  if (!isOwnGame && !tabletop.user().isGM) throw new Refusal("no-gm");
  const players = challenge.seats.flatMap((seat) => playersOf(tabletop, seat));
  const { match, added } = await playAhead(tabletop, await beginIfReady(tabletop, challenge));
  await postMatch(
    tabletop,
    { match: withSwing(match, () => added), added },
    {
      author: (isOwnGame ? (findSolePlayer(tabletop, challenge, sender) ?? sender) : tabletop.user()).id,
      whisper: request.private ? idsOf([...gameMasters(tabletop), ...players]) : [],
    },
  );
}

/**
 * Foundry's pop-up can break if a message is changed straight after it is posted, so all that needs no card
 * is done first. Writing to an actor does need one: without it, nobody could finish or undo the work.
 */
async function playAhead(tabletop: Tabletop, { match: begun, added }: MatchUpdate): Promise<MatchUpdate> {
  const match = begun.stage === "playing" ? await playDowntimeBatch(tabletop, begun) : begun;
  const settled = !isOpen(match) && match.seats.every(({ actor }) => !actor);
  return { match: { ...match, settled }, added };
}

/**
 * The player who could have started a GM's game themselves, and so can be its author and play on with no GM.
 * An author can rewrite a card, so one with terms that only a GM can set stays the GM's.
 */
function findSolePlayer(tabletop: Tabletop, match: Match, sender: UserDoc): UserDoc | null {
  const { seats, firstAttacker, downtime } = match;
  if (!sender.isGM || downtime || firstAttacker !== null || seats.some(({ bonus }) => addsAnything(bonus)))
    return null;
  const owners = tabletop
    .users()
    .filter((user) => !user.isGM && seats.every((seat) => ownsSeat(tabletop, user, seat)));
  return owners.find(({ active }) => active) ?? owners[0] ?? null;
}

function checkTerms({ game: gameId, roundLimit, title, stakes }: StartRequest): void {
  requireShort("title", title);
  requireShort("stakes", stakes);
  requireRoundLimit(roundLimit, gameId);
}

function checkOptions({ game: gameId, seats, firstAttacker, downtime, sender }: StartRequest): void {
  const game = getGame(gameId);
  const [min, max] = game.seats;
  if (seats.length < min || seats.length > max)
    throw new Refusal(min === max ? "seat-count" : "seat-range", { game: gameId, min, max });
  if (firstAttacker !== null && (!game.hasAttacker || firstAttacker >= seats.length))
    throw new Refusal("malformed", { field: "firstAttacker", value: firstAttacker });
  if (seats.some(({ bonus }) => findBadPart(game.bonusParts, bonus))) throw new Refusal("bad-bonus");
  if (firstAttacker !== null || seats.some(({ bonus }) => addsAnything(bonus))) requireGM(sender);
  if (downtime === null) return;
  if (!allowsDowntime(gameId, seats.length)) throw new Refusal("downtime-game");
  if (!Number.isInteger(downtime) || downtime < 1 || downtime > MAX_DOWNTIME_GAMES)
    throw new Refusal("bad-whole", { what: "games", min: 1, max: MAX_DOWNTIME_GAMES });
}

function draftChallenge(tabletop: Tabletop, request: StartRequest, known: Seat[]): Match {
  const { id, game, sender, firstAttacker, roundLimit, title, stakes, downtime: games } = request;
  const settings = readRuleSettings(tabletop);
  const invited = inviteAll(tabletop, request, known);
  requireUnusedId(tabletop, id, invited);
  const seats = invited.map((seat, index) => {
    const players = playersOf(tabletop, seat);
    const isOwn = ownsSeat(tabletop, sender, seat);
    const isBuiltIn = (isOwn ? at(request.seats, index).builtIn : undefined) ?? players.length === 0;
    const mustAccept = sender.isGM ? players.some(({ active }) => active) : !isOwn;
    const controlled: Seat = { ...seat, control: isBuiltIn ? "built-in" : "player" };
    return mustAccept
      ? controlled
      : sitDown(tabletop, controlled, { game, settings }, sender, at(request.seats, index).sheet);
  });
  const approved = sender.isGM || !isSwitchedOn(tabletop, "downtimeNeedsApproval");
  const downtime =
    games === null
      ? null
      : { games, gamesPlayed: 0, rounds: 0, approved, tallies: seats.map(() => NO_GAMES) };
  return {
    ...newMatch(id, game, numberDuplicates(seats), settings),
    firstAttacker,
    roundLimit,
    title,
    stakes,
    downtime,
  };
}

function inviteAll(tabletop: Tabletop, { seats: inputs, sender }: StartRequest, known: Seat[]): Seat[] {
  const seats = inputs.map(({ who, bonus }, index): Seat => ({
    ...(known[index] ?? inviteToSeat(tabletop, who, sender)),
    bonus,
  }));
  requireDistinct(seats);
  // A guest is an opponent, and so the GM's, unless the player has no other seat. Otherwise anyone
  // could conjure a tutor.
  if (seats.some((seat) => ownsSeat(tabletop, sender, seat))) return seats;
  if (seats.every(({ actor }) => actor)) throw new Refusal("no-seat");
  return seats.map((seat) => (seat.actor ? seat : { ...seat, user: sender.id }));
}

/** The sender picks the id. One that is in use would let a new game replace or annul an old one. */
function requireUnusedId(tabletop: Tabletop, id: string, seats: Seat[]): void {
  const actors = actorsOf(tabletop, seats);
  const isRecorded = actors.some((actor) => hasPlayed(readRecord(actor), id));
  if (isRecorded || tabletop.findMessage(id) || isTableGame(tabletop, id)) throw new Refusal("stale");
}

async function beginIfReady(tabletop: Tabletop, match: Match): Promise<MatchUpdate> {
  if (match.seats.some(({ accepted }) => !accepted) || match.downtime?.approved === false)
    return { match, added: [] };
  return match.downtime ? { match: { ...match, stage: "playing" }, added: [] } : beginMatch(tabletop, match);
}

export function acceptChallenge(
  tabletop: Tabletop,
  match: Match,
  { seat, sender, sheet }: CheckedRequest<"accept">,
): Promise<MatchUpdate> {
  requireAllowed(tabletop, "accept", { match, sender, seat });
  const seated = withSeat(match, seat, sitDown(tabletop, at(match.seats, seat), match, sender, sheet));
  // A GM who accepts downtime has approved it.
  const approves = sender.isGM && seated.downtime?.approved === false;
  return approves ? approveDowntime(tabletop, seated, { sender }) : beginIfReady(tabletop, seated);
}

/** Approving downtime also accepts it for the NPCs. */
export function approveDowntime(
  tabletop: Tabletop,
  match: Match,
  { sender }: Pick<CheckedRequest, "sender">,
): Promise<MatchUpdate> {
  requireAllowed(tabletop, "approve", { match, sender });
  const seats = match.seats.map((seat) =>
    seat.accepted || playersOf(tabletop, seat).length > 0 ? seat : sitDown(tabletop, seat, match, sender),
  );
  return beginIfReady(tabletop, {
    ...match,
    seats,
    downtime: match.downtime && { ...match.downtime, approved: true },
  });
}
