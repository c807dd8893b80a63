// Each client animates the dice that it may see, and holds back its own card meanwhile. The game itself
// never waits. Sounds and floating words follow once the dice have landed.

import { eventView, type GameEvent, type RollOffEvent } from "../../core/events.ts";
import { isIntervention } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { onCardChange } from "../../foundry/card-changes.ts";
import { asRoll } from "../../foundry/dice.ts";
import { floatText, playSound } from "../../foundry/scene/effects.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import {
  findActor,
  findMatch,
  type MessageDoc,
  parseCard,
  playersOf,
  readLog,
  refereeingGM,
  type UserDoc,
  visibleMatch,
} from "../../referee/queries.ts";
import { ourFlags, readFlag } from "../../storage/flags.ts";
import type { Match, Seat } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { presenterOf } from "../games/index.ts";
import { stateOf } from "../kit/card-state.ts";
import { redraw } from "../kit/redraw.ts";
import { isMyMove, ownedSeats } from "../kit/viewer.ts";

/** An animation that hangs holds the card no longer than this, for each throw. */
const LONGEST_MS = 4000;
/** Of a longer run of rolls, only the last is shown. */
const MOST_ROLLS = 3;

interface Throw {
  seat: number;
  faces: number[];
}

/** Foundry draws the log before it is ready, and those cards' dice are old. */
let isFollowing = false;

/** The dice of the games that are in the log already are never thrown again. */
export function followDice(): void {
  for (const card of tabletop.messages()) stateOf(card.id).lastSeen = readFlag(card, "match");
  onCardChange((card, change) => change !== "delete" && showNewDice(card));
  isFollowing = true;
}

/** While a card's dice roll, the match as it was before them. */
export function matchBeforeDice(id: string): Match | null {
  return stateOf(id).held?.match ?? null;
}

/** Foundry may draw a changed card before its update hook, so drawing calls this too. */
export function showNewDice(card: MessageDoc): void {
  const { id } = card;
  const state = stateOf(id);
  const stored = readFlag(card, "match");
  const last = state.lastSeen;
  if (!isFollowing || stored === last) return;
  // An Unverified card is noted too, so that adopting it brings no old dice back.
  state.lastSeen = stored;
  const match = findMatch(tabletop, id);
  if (!match) return;
  const before = orNull(() => visibleMatch(tabletop, parseCard({ id, ...ourFlags({ match: last }) })));
  const entries = orNull(() => readLog(tabletop, match, before?.entries ?? 0)) ?? [];
  const events = entries.flatMap((entry) => entry.events).map((event) => eventView(event, ownedSeats(match)));
  const throws = canAnimateDice() ? events.flatMap((event) => throwsOf(match, event)) : [];
  if (throws.length > 0)
    holdCard(match, before ?? beforeStart(match), throws.length > MOST_ROLLS ? throws.slice(-1) : throws);
  const landed = state.held?.until ?? Promise.resolve();
  void landed.then(() => showEffects(match, before, events, throws.length > 0));
}

function holdCard(match: Match, before: Match, throws: Throw[]): void {
  const state = stateOf(match.id);
  const earlier = state.held;
  const animation = (async () => {
    await earlier?.until;
    for (const { seat, faces } of throws) await animateDice(at(match.seats, seat), faces);
  })();
  const timeout = new Promise((resolve) => setTimeout(resolve, LONGEST_MS * throws.length));
  const until = Promise.race([animation, timeout]).catch(() => undefined);
  state.held = { match: earlier?.match ?? before, until };
  void until.then(() => {
    const last = state.held;
    if (last?.until === until) state.held = undefined;
    else if (last) last.match = match;
    redraw("local", match.id);
  });
}

function beforeStart(match: Match): Match {
  return { ...match, stage: "challenge", position: null, recent: [], entries: 0, settled: false };
}

function throwsOf(match: Match, event: GameEvent): Throw[] {
  if (isRollOff(event)) return (event.throws.at(-1) ?? []).map(([seat, face]) => ({ seat, faces: [face] }));
  const faces = isIntervention(event) ? [] : presenterOf(match.game).faces(event);
  return faces.length > 0 ? [{ seat: event.seat, faces }] : [];
}

function isRollOff(event: GameEvent): event is RollOffEvent {
  return event.type === "roll-off";
}

/** Of a run of events, each seat's last word floats. Dice So Nice makes its own sound. */
function showEffects(match: Match, before: Match | null, events: GameEvent[], wasAnimated: boolean): void {
  const own = events.filter((event) => !isIntervention(event));
  if (!wasAnimated && own.some((event) => getGame(match.game).isRoll(event))) playSound("dice");
  if (isMyMove(match) && !(before && isMyMove(before))) playSound("yourMove");
  const texts = new Map<number, string>();
  for (const event of own) {
    const text = presenterOf(match.game).floatingText(event);
    if (text) texts.set(event.seat, text);
  }
  const winner = events.length > 0 ? match.position?.result?.winner : null;
  if (typeof winner === "number") texts.set(winner, t("scene.win"));
  for (const [seat, text] of texts) floatText(match, seat, text);
}

// All that is particular to Dice So Nice.

interface Speaker {
  actor: string | null;
}

interface Dice3D {
  showForRoll(
    roll: Roll.Any,
    user: UserDoc,
    synchronize: boolean,
    users: null,
    blind: boolean,
    messageId: null,
    speaker: Speaker | null,
  ): Promise<unknown>;
}

function findDice3D(): Dice3D | undefined {
  return (game as { dice3d?: Dice3D }).dice3d;
}

function canAnimateDice(): boolean {
  return Boolean(findDice3D());
}

/** Shows dice on this screen alone, and resolves when they have landed. */
async function animateDice(seat: Seat, faces: number[]): Promise<void> {
  await findDice3D()?.showForRoll(
    asRoll(faces),
    colourOwnerOf(seat),
    false,
    null,
    false,
    null,
    speakerOf(seat),
  );
}

/** Whose colours the dice take: a player's for their seat, and the GM's for an NPC. */
function colourOwnerOf(seat: Seat): UserDoc {
  const players = playersOf(tabletop, seat);
  return players.find(({ active }) => active) ?? players[0] ?? refereeingGM(tabletop) ?? tabletop.user();
}

/** Dice So Nice hides NPCs' rolls, if it is set to, by looking the speaker up among the sidebar's actors. */
function speakerOf(seat: Seat): Speaker | null {
  const actor = findActor(tabletop, seat.actor);
  return actor && { actor: (actor.token?.baseActor ?? actor).id };
}
