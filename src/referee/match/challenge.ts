// From a request to start a game to its first move.

import * as v from "valibot";
import { addsAnything, Bonus, findBadPart } from "../../core/bonus.ts";
import { at } from "../../core/lists.ts";
import { MAX_ROUNDS } from "../../core/position.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSchema, MAX_TEXT_LENGTH, SeatNumber, ShortText } from "../../core/schemas.ts";
import { type GameId, getGame } from "../../games/index.ts";
import { MAX_DOWNTIME_GAMES } from "../../records/hours.ts";
import { hasPlayed } from "../../records/record.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import { isOpen, type Match, MAX_BACKERS, MAX_LINE, type Seat, type Wager } from "../../storage/match.ts";
import { StoredGameId } from "../../storage/stats.ts";
import { recordKeeperOf } from "../actors/characters.ts";
import { ActorRef, AnyNumber, MAX_LIST, type Received } from "../runtime/request.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { type MatchUpdate, postMatch, requireCard } from "../store/cards.ts";
import { isTableGame, requireMatch, unsettledCards } from "../store/games.ts";
import { readRuleSettings } from "../store/settings.ts";
import { ownsSeat, playersOf, privateReaders, requireGM } from "../store/users.ts";
import type { Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { beginDowntime, newDowntime, playDowntimeBatch, takeSeat, withNPCsSeated } from "./downtime.ts";
import { allowsDowntime, newMatch } from "./match.ts";
import { requireAllowed } from "./permissions.ts";
import { inviteToSeat, newSeat, requireDistinct, sitDown } from "./seats.ts";
import { beginMatch, withSwing } from "./turn.ts";

/** The UUID of the actor of a character's unlinked token, to sit down with its stats and not the sidebar actor's. */
export const SheetUuid = v.optional(ShortText);

/** A line of a user's text. `requireShort` checks its length, with a message that names it. */
export const Line = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => text.trim().slice(0, MAX_TEXT_LENGTH).replace(/\s+/g, " ")),
  ),
  "",
);

export const CHALLENGE_FIELDS = {
  game: StoredGameId,
  seats: listSchema(
    v.object({
      who: ActorRef,
      sheet: SheetUuid,
      bonus: v.optional(Bonus, {}),
      builtIn: v.optional(v.boolean()),
    }),
    MAX_LIST,
  ),
  firstAttacker: v.nullish(SeatNumber, null),
  roundLimit: v.nullish(AnyNumber, null),
  title: Line,
  stakes: Line,
  private: v.optional(v.boolean(), false),
  /** How many games of downtime, if it is downtime. */
  downtime: v.nullish(AnyNumber, null),
};

type StartRequest = Received<typeof CHALLENGE_FIELDS> & { rematchOf?: string };

/** `known` are the seats of a rematch, whose players need no looking up. */
export async function postChallenge(
  tabletop: WritableTabletop,
  request: StartRequest,
  known: Seat[] = [],
): Promise<void> {
  checkOptions(request);
  checkTerms(request);
  await postDraft(tabletop, draftChallenge(tabletop, request, known), request);
}

/** Posts a new match's card, and begins it if it waits for nobody. */
export async function postDraft(
  tabletop: WritableTabletop,
  draft: Match,
  request: Pick<StartRequest, "sender" | "private">,
): Promise<void> {
  const { sender } = request;
  // Downtime that needs no approval waits for no tutor either.
  const challenge = draft.downtime?.approved ? withNPCsSeated(tabletop, draft, sender) : draft;
  requireUnusedId(tabletop, challenge.id, challenge.seats);
  // A card that is all one user's is theirs to referee when no GM is online.
  const isOwnGame =
    challenge.seats.every((seat) => ownsSeat(tabletop, sender, seat)) &&
    challenge.downtime?.approved !== false;
  if (!isOwnGame && !tabletop.user().isGM) throw new Refusal("no-gm");
  const { match, added } = await playAhead(tabletop, await beginIfReady(tabletop, challenge));
  await postMatch(
    tabletop,
    { match: withSwing(match, () => added), added },
    {
      author: (isOwnGame ? (findSolePlayer(tabletop, challenge, sender) ?? sender) : tabletop.user()).id,
      whisper: request.private ? privateReaders(tabletop, challenge.seats) : [],
    },
  );
}

/**
 * Foundry's pop-up can break if a message is changed straight after it is posted, so all that needs no card
 * is done first. Writing to an actor does need one: without it, nobody could finish or undo the work.
 */
async function playAhead(
  tabletop: WritableTabletop,
  { match: begun, added }: MatchUpdate,
): Promise<MatchUpdate> {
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
  if (firstAttacker !== null && (!game.isPlayedInRounds || firstAttacker >= seats.length))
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
  const seats = inviteAll(tabletop, request, known).map((seat, index) => {
    const players = playersOf(tabletop, seat);
    const isOwn = ownsSeat(tabletop, sender, seat);
    const isBuiltIn = (isOwn ? at(request.seats, index).builtIn : undefined) ?? players.length === 0;
    const mustAccept = sender.isGM ? players.some(({ active }) => active) : !isOwn;
    const controlled: Seat = { ...seat, control: isBuiltIn ? "built-in" : "player" };
    return mustAccept
      ? controlled
      : sitDown(tabletop, controlled, { game, settings }, sender, at(request.seats, index).sheet);
  });
  const rows = seats.map((_, seat) => ({
    game,
    partner: seats.length > 1 ? 1 - seat : null,
    target: null,
    isTrainee: true,
  }));
  return {
    ...newMatch(id, game, numberDuplicates(seats), settings),
    firstAttacker,
    roundLimit,
    title,
    stakes,
    downtime: games === null ? null : newDowntime(tabletop, sender, { length: "games", games, rows }),
    rematchOf: request.rematchOf,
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

/** The sender picks the game's id, and an id that is in use would let a new game replace an old one. */
function requireUnusedId(tabletop: Tabletop, id: string, seats: Seat[]): void {
  const actors = actorsOf(tabletop, seats);
  const isRecorded = actors.some((actor) => hasPlayed(readRecord(actor), id));
  if (isRecorded || tabletop.findMessage(id) || isTableGame(tabletop, id)) throw new Refusal("stale");
}

export async function beginIfReady(tabletop: WritableTabletop, match: Match): Promise<MatchUpdate> {
  if (match.seats.some(({ accepted }) => !accepted) || match.downtime?.approved === false)
    return { match, added: [] };
  return match.downtime
    ? { match: beginDowntime(tabletop, match, match.downtime), added: [] }
    : beginMatch(tabletop, match);
}

/** Throws unless a game, alone or in a tournament, can have this limit. Null is none. */
export function requireRoundLimit(limit: number | null, gameId: GameId): void {
  if (limit === null) return;
  if (!getGame(gameId).isPlayedInRounds) throw new Refusal("no-round-limit", { game: gameId });
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_ROUNDS)
    throw new Refusal("bad-whole", { what: "roundLimit", min: 1, max: MAX_ROUNDS });
}

function requireShort(what: keyof typeof MAX_LINE, text: string): void {
  if (text.length > MAX_LINE[what]) throw new Refusal("line-too-long", { what, max: MAX_LINE[what] });
}

/** A user's wager replaces their earlier one. */
export function withWager<Backer extends Wager>(backers: Backer[], backer: Backer): Backer[] {
  requireShort("wager", backer.wager);
  const others = backers.filter(({ user }) => user !== backer.user);
  if (others.length >= MAX_BACKERS) throw new Refusal("too-many-backers", { max: MAX_BACKERS });
  return [...others, backer];
}

/** Approving downtime also accepts it for everyone. */
export function approveDowntime(
  tabletop: WritableTabletop,
  match: Match,
  sender: UserDoc,
): Promise<MatchUpdate> {
  const seats = match.seats.map((seat, index) =>
    seat.accepted ? seat : takeSeat(tabletop, match, index, sender),
  );
  return beginIfReady(tabletop, {
    ...match,
    seats,
    downtime: match.downtime && { ...match.downtime, approved: true },
  });
}

/** Whether the token whose stats a seat used is still there, and still unlinked. */
function isSheetOfSeat(tabletop: Tabletop, { sheet, actor }: Seat): boolean {
  const copy = findActor(tabletop, sheet ?? null);
  return copy !== null && recordKeeperOf(tabletop, copy).uuid === actor;
}

/** The same game again, as a challenge like any other. Only a GM can give the standing bonuses again. */
export function postRematch(
  tabletop: WritableTabletop,
  id: string,
  of: string,
  sender: UserDoc,
): Promise<void> {
  const match = requireMatch(tabletop, of);
  requireAllowed(tabletop, "rematch", { match, sender });
  if (findOpenRematch(tabletop, of)) throw new Refusal("rematch-exists");
  const { game, title, stakes, roundLimit } = match;
  const seats = match.seats.map((seat) => ({
    who: seat.actor ?? { name: seat.name, stats: seat.stats },
    sheet: isSheetOfSeat(tabletop, seat) ? seat.sheet : undefined,
    bonus: sender.isGM ? seat.bonus : {},
    // A player who handed one game over still plays the next.
    builtIn:
      seat.lentTo !== undefined || (playersOf(tabletop, seat).length === 0 && seat.control === "built-in"),
  }));
  const terms = {
    game,
    seats,
    title,
    stakes,
    roundLimit,
    firstAttacker: null,
    downtime: null,
    rematchOf: of,
  };
  const isPrivate = requireCard(tabletop, of).whisper.length > 0;
  // An opponent stays as the player knew them, which may have been by a token alone. A guest stays their player's.
  const known = match.seats.map((seat) =>
    seat.actor ? newSeat(seat) : { ...newSeat(seat, seat.stats), user: seat.user },
  );
  return postChallenge(tabletop, { id, sender, ...terms, private: isPrivate }, known);
}

export function findOpenRematch(tabletop: Tabletop, of: string): Match | null {
  return unsettledCards(tabletop).find(({ match }) => match.rematchOf === of && isOpen(match))?.match ?? null;
}
