// Every command of a game's card: who gets its button, where that is drawn, and what a click does. The moves of a
// prompt are their game's own, and are in prompts.ts.

import type { SelectView } from "../games/prompt.ts";
import { at, keysOf } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame, type Target } from "../../games/index.ts";
import {
  findActor,
  handicapOf,
  MAX_HELD_BACK,
  ownsSeat,
  type UserDoc,
  isAllowed,
  type MatchAction,
  minutesPlayed,
  readCard,
  refundOf,
  requireMatch,
  type StoredCard,
} from "../../referee/queries.ts";
import { gameAt, isOpen, isTimedInWeeks, type Match } from "../../storage/match.ts";
import { findText, minutesText, t } from "../../text/localize.ts";
import { storyTimeText } from "../../text/match.ts";
import { amountsText, bonusText } from "../../text/modifiers.ts";
import { askToMakeActor } from "../forms/guest-actor.ts";
import { resignRequest, sendFromCard, stateOf, toggleFold } from "../kit/card-state.ts";
import type { Dataset, Handlers } from "../kit/controls.ts";
import { askToConfirm, openWindow } from "../kit/open.ts";
import { redraw } from "../kit/redraw.ts";
import { ownedSeats } from "../kit/viewer.ts";
import { type ButtonView, optionsOf } from "../kit/views.ts";
import { askForNewDay } from "../study/watching.ts";
import { acceptFor, lacksStats, offerRematch } from "./accepting.ts";
import { moveActions, promptActions, setFields } from "./prompts.ts";
import { pauseAutoplay, showOnStage, startAutoplay } from "./showing.ts";
import { chooseTarget } from "./training.ts";
import { writeUpButtons, writeUpGame } from "./write-up.ts";

/** A card as it is drawn or clicked. */
interface Situation extends StoredCard {
  seat?: number;
  isPrompted?: boolean;
}

interface Click extends Situation {
  id: string;
  seat: number;
  value: string;
  /** The revision that the button was drawn for. */
  revision: number;
}

/** On the card itself, under More, or under More for each of the user's seats. */
type Place = "card" | "menu" | "seat";

/** What differs from a plain button that has the command's own label. */
type Offer = Partial<ButtonView> & { place: Place };

interface Command {
  /** The referee's rule for it, or a test of its own for a command that needs none there. */
  permission: MatchAction | ((situation: Situation) => boolean);
  /** Left out where a template or a prompt draws the button. */
  offer?: Place | ((situation: Situation) => Offer | Offer[] | false);
  /** The question to ask first, if any. */
  confirm?(click: Click): string | false;
  run(click: Click): unknown;
}

const anyone = (): boolean => true;
const byGM = (): boolean => game.user.isGM;
const toAdopt = ({ isVerified, isOutdated }: Situation): boolean =>
  !isVerified && !isOutdated && game.user.isGM;

function send(type: "approve" | "playOut" | "cancel" | "stop" | "clock" | "retry"): Command["run"] {
  return ({ id }) => sendFromCard(id, { type, card: id });
}

function nameAt({ match, seat }: Click): { name: string } {
  return { name: at(match.seats, seat).name };
}

/** A GM who has kept every NPC from playing itself is showing the game, and one who has kept only some is playing it. */
function isSteppedThrough(match: Match): boolean {
  return match.seats.every(({ control }) => control === "player") && isAllowed(tabletop, "step", match);
}

/** Whether recording a result has failed. A game is unsettled for a moment after every ending, which is no failure. */
export function hasFailedToSettle(match: Match): boolean {
  return !isOpen(match) && !match.settled && Boolean(match.settleFailed || stateOf(match.id).hasFailed);
}

/** In the order of their buttons. */
const COMMANDS: Record<string, Command> = {
  accept: { permission: "accept", run: ({ match, seat }) => acceptFor(match, seat) },
  approve: {
    permission: "approve",
    offer: ({ match }) => !match.downtime?.approved && { place: "card", primary: true },
    run(click) {
      const unready = click.match.seats.findIndex((_, seat) => lacksStats(click.match, seat));
      return unready < 0 ? send("approve")(click) : acceptFor(click.match, unready);
    },
  },
  stop: { permission: "stop", offer: "card", run: send("stop") },
  retry: {
    permission: "retry",
    offer({ match, seat }) {
      if (hasFailedToSettle(match)) return ownedSeats(match).length > 0 && { place: "card" };
      // A run of downtime stops at a write that fails, and goes on from here.
      return (
        isAllowed(tabletop, "stop", match) &&
        seat === ownedSeats(match)[0] && { place: "seat", label: t("button.resume") }
      );
    },
    run: send("retry"),
  },
  continue: {
    permission: "continue",
    offer: "card",
    run: ({ id, revision }) => sendFromCard(id, { type: "continue", card: id, revision }),
  },
  rematch: { permission: "rematch", offer: "card", run: ({ id }) => offerRematch(id) },
  clock: {
    permission: "clock",
    offer({ match }) {
      const time = storyTimeText(match, minutesPlayed(match) - match.minutesAdvanced);
      return { place: "card", label: t("button.clock", { time }), primary: isTimedInWeeks(match) };
    },
    run: send("clock"),
  },
  control: {
    permission: "control",
    offer({ match, seat = 0 }) {
      const { control } = at(match.seats, seat);
      const handOver = { place: "seat", value: "built-in", hint: t("hint.handOver") } as const;
      const take = {
        place: "seat",
        value: "player",
        label: t(control === "built-in" ? "button.takeSeat" : "button.stopRolling"),
      } as const;
      return { player: [handOver], "rolling-on": [handOver, take], "built-in": [take] }[control];
    },
    // The GM can take a seat back, and a player can't.
    confirm: (click) => click.value === "built-in" && !game.user.isGM && t("confirm.handOver", nameAt(click)),
    run: ({ id, seat, value }) =>
      sendFromCard(id, { type: "control", card: id, seat, control: value === "player" ? value : "built-in" }),
  },
  resign: {
    permission: "move",
    offer: "seat",
    confirm: (click) => t("confirm.resign", nameAt(click)),
    run: ({ id, seat }) => sendFromCard(id, resignRequest(id, seat)),
  },
  show: {
    permission: byGM,
    offer: ({ match }) => isOpen(match) && !isTimedInWeeks(match) && { place: "menu" },
    run: ({ id }) => showOnStage(id),
  },
  step: {
    permission: "step",
    offer({ match }) {
      const place = isSteppedThrough(match) ? "card" : "menu";
      if (!match.position || (place === "card" && stateOf(match.id).autoplay)) return false;
      const point = { value: "point", label: t("button.nextPoint") };
      const move = { value: "move", label: t("button.nextMove") };
      const steps = getGame(match.game).score(match.position, 0) ? [point, move] : [move];
      return steps.map((step, index) => ({ ...step, place, primary: place === "card" && index === 0 }));
    },
    run: ({ id, value, revision }) =>
      sendFromCard(id, { type: "step", card: id, revision, until: value === "point" ? value : "move" }),
  },
  autoplay: {
    permission: "step",
    offer: ({ match }) => isSteppedThrough(match) && !stateOf(match.id).autoplay && { place: "card" },
    run: ({ id }) => showOnStage(id).then(() => startAutoplay(id)),
  },
  pause: {
    permission: "step",
    offer: ({ match }) => Boolean(stateOf(match.id).autoplay) && { place: "card", primary: true },
    run: ({ id }) => pauseAutoplay(id),
  },
  playOut: {
    permission: "playOut",
    offer: "menu",
    confirm: () => t("confirm.playOut"),
    run: send("playOut"),
  },
  intervene: {
    permission: "intervene",
    offer: () => ({ place: "menu", label: t("intervention.title") }),
    run: ({ id }) => openWindow.intervention(id),
  },
  takeBack: {
    permission: "takeBack",
    offer: "menu",
    confirm: ({ match }) => match.stage === "finished" && t("confirm.takeBack"),
    run: ({ id, revision }) => sendFromCard(id, { type: "takeBack", card: id, revision }),
  },
  cancel: {
    permission: "cancel",
    offer: ({ match, isPrompted }) =>
      match.stage === "playing"
        ? { place: "menu" }
        : !isPrompted && { place: "card", label: t("button.callOff") },
    confirm: ({ match }) => (match.stage === "playing" ? cancelQuestion(match) : t("confirm.decline")),
    run: send("cancel"),
  },
  writeUp: {
    permission: ({ match }) => match.stage === "finished" && match.settled && match.position !== null,
    offer: () => writeUpButtons().map((button) => ({ ...button, place: "menu" })),
    run: ({ id, value }) => writeUpGame(id, value),
  },
  makeActor: {
    permission: "makeActor",
    offer: ({ match, seat = 0 }) => ({
      place: "seat",
      label: t("rivals.makeActor", { name: at(match.seats, seat).name }),
    }),
    run: ({ id, match, seat }) =>
      askToMakeActor(at(match.seats, seat), gameAt(match, seat), "game", (actor) =>
        sendFromCard(id, { type: "makeActor", card: id, seat, actor }),
      ),
  },
  adopt: {
    permission: toAdopt,
    offer: () => ({ place: "card", primary: true }),
    run: ({ id }) => sendFromCard(id, { type: "adopt", cards: [id] }),
  },
  adoptAll: {
    permission: toAdopt,
    offer: "card",
    confirm: () => t("confirm.adoptAll"),
    run: ({ id }) => sendFromCard(id, { type: "adopt" }),
  },
  back: {
    permission: "back",
    run: ({ id, match, seat }) => sendFromCard(id, { type: "back", card: id, seat, wager: wagerOf(match) }),
  },
  watch: {
    permission: anyone,
    run: ({ id, value }) => sendFromCard(id, { type: "watch", card: id, actor: value }),
  },
  stopWatching: {
    permission: anyone,
    run: ({ id, value }) => sendFromCard(id, { type: "watch", card: id, actor: value, watches: false }),
  },
  newDay: { permission: byGM, run: askForNewDay },
  toggle: {
    permission: anyone,
    run({ id, value }) {
      toggleFold(id, value);
      redraw("local", id);
    },
  },
  stage: { permission: anyone, run: ({ id }) => openWindow.stage(id) },
  window: { permission: anyone, run: ({ id }) => openWindow.game(id) },
  rules: { permission: anyone, run: ({ match }) => openWindow.rules(match.game) },
  tournament: { permission: anyone, run: ({ match }) => openWindow.tournament(match.tournament?.id) },
  record: {
    permission: anyone,
    run: ({ match, seat }) => openWindow.record(at(match.seats, seat).actor ?? ""),
  },
};

/** The buttons that this user gets in one place of a card. */
export function buttonsAt(place: Place, situation: Situation): ButtonView[] {
  const { match, seat, isVerified } = situation;
  return Object.entries(COMMANDS).flatMap(([action, { permission, offer }]) => {
    if (!offer || (typeof offer === "string" && offer !== place)) return [];
    const isPermitted =
      typeof permission === "string"
        ? isVerified && isAllowed(tabletop, permission, match, seat)
        : permission(situation);
    const offers = isPermitted ? [typeof offer === "string" ? { place } : offer(situation) || []].flat() : [];
    return offers
      .filter((each) => each.place === place)
      .map((each) => ({
        ...each,
        action,
        seat,
        revision: match.revision,
        label: each.label ?? labelOf(action),
      }));
  });
}

/** The choices under More for one of this user's seats: holding back, and for the GM, lending it. */
export function seatSelects(match: Match, index: number): SelectView[] {
  const { handicap, lentTo = "" } = at(match.seats, index);
  const isRollAndKeep = getGame(match.game).bonusParts.includes("kept");
  // A kept die is worth about two of a pool.
  const levels = Array.from({ length: 1 + MAX_HELD_BACK / (isRollAndKeep ? 2 : 1) }, (_, dice) => dice);
  const hasOtherSeat = (user: UserDoc): boolean =>
    match.seats.some(
      (seat, other) => other !== index && !match.position?.exits[other] && ownsSeat(tabletop, user, seat),
    );
  const idle = tabletop.users().filter((user) => !user.isGM && !hasOtherSeat(user));
  const selects = {
    holdBack: optionsOf(levels, -(handicap?.dice ?? 0), (dice) =>
      dice ? bonusText(handicapOf(match.game, dice), isRollAndKeep) : t("card.playToWin"),
    ),
    lend: optionsOf(
      ["", ...idle.map(({ id }) => id)],
      lentTo,
      (id) => game.users.get(id)?.name ?? t("card.nobody"),
    ),
  };
  return keysOf(selects)
    .filter((field) => selects[field].length > 1 && isAllowed(tabletop, field, match, index))
    .map((field) => ({ field, label: t(`card.${field}`), options: selects[field] }));
}

function labelOf(action: string): string {
  return findText("button", action) ?? t("title");
}

export function gameHandlers(id: string): Handlers {
  const runner = (action: string, command: Command) => async (dataset: Dataset) => {
    const { seat, value = "", revision } = dataset;
    const click = { ...readCard(tabletop, id), id, seat: Number(seat), value, revision: Number(revision) };
    const question = command.confirm?.(click);
    if (!question || (await askToConfirm(labelOf(action), question))) await command.run(click);
  };
  return {
    actions: () => ({
      ...moveActions(id),
      ...promptActions(id),
      ...Object.fromEntries(
        Object.entries(COMMANDS).map(([action, command]) => [action, runner(action, command)]),
      ),
    }),
    field(name, value, { seat }, isCommitted) {
      if (name === "wager") return (stateOf(id).wager = value);
      const { typing } = stateOf(id);
      if (name === "faces") return typing && (typing.text = value);
      if (name === "holdBack")
        return sendFromCard(id, { type: name, card: id, seat: Number(seat), dice: Number(value) });
      if (name === "lend")
        return sendFromCard(id, { type: name, card: id, seat: Number(seat), user: value || undefined });
      if (name === "training") return isCommitted && chooseTarget(id, Number(seat), value as Target);
      setFields(requireMatch(tabletop, id), Number(seat), { [name]: value });
      return redraw("local", id);
    },
  };
}

export function wagerOf({ id, backers }: Match): string {
  return stateOf(id).wager ?? backers.find(({ user }) => user === game.user.id)?.wager ?? "";
}

/** The question says what each seat gets back. */
function cancelQuestion(match: Match): string {
  const refunds = match.seats.flatMap((seat) => {
    const actor = findActor(tabletop, seat.actor);
    const amounts = actor && amountsText(orNull(() => refundOf(tabletop, actor, match.id)) ?? {});
    return amounts ? t("confirm.refund", { name: seat.name, amounts }) : [];
  });
  const clock =
    match.minutesAdvanced > 0 ? [t("status.clockKept", { time: minutesText(match.minutesAdvanced) })] : [];
  return [t("confirm.cancel"), ...refunds, ...clock].join(" ");
}
