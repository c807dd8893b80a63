// A card's buttons besides its prompts. The referee's own rules say which of them a user gets.

import { at } from "../../core/lists.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { isAllowed, minutesPlayed, playersOf } from "../../referee/queries.ts";
import { isOpen, isSeason, type Match } from "../../storage/match.ts";
import { t } from "../../text/localize.ts";
import { storyTimeText } from "../../text/match.ts";
import type { ButtonView } from "../games/prompt.ts";
import { hasRequestFailed } from "../kit/card-requests.ts";
import { isPanelOpen } from "../kit/panels.ts";
import { ownedSeats } from "../kit/viewer.ts";
import type { CardAction } from "./actions.ts";
import { isAutoplaying } from "./autoplay.ts";
import { afterGameButtons } from "./after-game.ts";
import { type TrainingView, trainingView } from "./training-view.ts";

interface SeatMenuView {
  seat: number;
  name: string;
  buttons: ButtonView<CardAction>[];
  training: TrainingView | null;
}

/** The less common things, under More. */
export interface MenuView {
  open: boolean;
  seats: SeatMenuView[];
  buttons: ButtonView<CardAction>[];
}

function buttonsWhere(
  offers: [isShown: unknown, button: ButtonView<CardAction>][],
): ButtonView<CardAction>[] {
  return offers.flatMap(([isShown, button]) => (isShown ? button : []));
}

export function menuView(match: Match): MenuView | null {
  const isOut = (seat: number): boolean => isOpen(match) && Boolean(match.position?.exits[seat]);
  const seats = ownedSeats(match)
    .flatMap((seat) => (isOut(seat) || match.stage === "cancelled" ? [] : seatMenu(match, seat)))
    .filter(({ buttons, training }) => buttons.length > 0 || training);
  const buttons = [...gmButtons(match), ...(game.user.isGM ? afterGameButtons(match) : [])];
  return seats.length + buttons.length > 0 ? { open: isPanelOpen(match.id, "menu"), seats, buttons } : null;
}

function seatMenu(match: Match, seat: number): SeatMenuView {
  const { name, control } = at(match.seats, seat);
  const controls = isAllowed(tabletop, "control", match, seat);
  const buttons = buttonsWhere([
    // A run of downtime stops at a write that fails, and goes on from here.
    [
      isAllowed(tabletop, "stop", match) && seat === ownedSeats(match)[0],
      { action: "retry", label: t("button.resume") },
    ],
    [
      controls && control !== "built-in",
      { action: "handOver", label: t("button.handOver"), hint: t("hint.handOver") },
    ],
    [controls && control === "built-in", { action: "takeSeat", label: t("button.takeSeat") }],
    [controls && control === "rolling-on", { action: "takeSeat", label: t("button.stopRolling") }],
    [isAllowed(tabletop, "move", match, seat), { action: "resign", label: t("button.resign") }],
  ]);
  if (!game.user.isGM && seat === ownedSeats(match)[0]) buttons.push(...afterGameButtons(match));
  return { seat, name, buttons, training: isOpen(match) || match.settled ? trainingView(match, seat) : null };
}

function gmButtons(match: Match): ButtonView<CardAction>[] {
  return buttonsWhere([
    [game.user.isGM && isOpen(match) && !isSeason(match), { action: "show", label: t("button.show") }],
    ...(isSteppedThrough(match)
      ? []
      : stepButtons(match).map((button): [boolean, ButtonView<CardAction>] => [true, button])),
    [isAllowed(tabletop, "play-out", match), { action: "playOut", label: t("button.playOut") }],
    [isAllowed(tabletop, "intervene", match), { action: "intervene", label: t("intervention.title") }],
    [isAllowed(tabletop, "take-back", match), { action: "takeBack", label: t("button.takeBack") }],
    [
      match.stage === "playing" && isAllowed(tabletop, "cancel", match),
      { action: "cancel", label: t("button.cancel") },
    ],
  ]);
}

function stepButtons(match: Match): ButtonView<CardAction>[] {
  if (!match.position || !isAllowed(tabletop, "step", match)) return [];
  return buttonsWhere([
    [
      getGame(match.game).score(match.position, 0),
      { action: "step", value: "point", label: t("button.nextPoint") },
    ],
    [true, { action: "step", value: "move", label: t("button.nextMove") }],
  ]);
}

/** A GM who has kept every NPC from playing itself is showing the game, and one who has kept only some is playing it. */
function isSteppedThrough(match: Match): boolean {
  return match.seats.every(({ control }) => control === "player") && isAllowed(tabletop, "step", match);
}

/** Whether recording a result has failed. A game is unsettled for a moment after every ending, which is no failure. */
export function hasFailedToSettle(match: Match): boolean {
  return !isOpen(match) && !match.settled && (match.settleFailed === true || hasRequestFailed(match.id));
}

/** The buttons that stand on the card itself, besides those of its prompt. */
export function mainButtonsOf(match: Match, isPrompted: boolean): ButtonView<CardAction>[] {
  const { stage, downtime } = match;
  const isPlayer = ownedSeats(match).length > 0;
  const time = storyTimeText(match, minutesPlayed(match) - match.minutesAdvanced);
  const buttons = buttonsWhere([
    [
      !downtime?.approved && isAllowed(tabletop, "approve", match),
      { action: "approve", label: t("button.approve"), primary: true },
    ],
    [
      stage === "challenge" && !isPrompted && isAllowed(tabletop, "cancel", match),
      { action: "decline", label: t("button.callOff") },
    ],
    [isAllowed(tabletop, "stop", match), { action: "stop", label: t("button.stop") }],
    [hasFailedToSettle(match) && isPlayer, { action: "retry", label: t("button.retry") }],
    [isAllowed(tabletop, "go-on", match), { action: "step", value: "player", label: t("button.goOn") }],
    [isAllowed(tabletop, "rematch", match), { action: "rematch", label: t("button.rematch") }],
    [
      isAllowed(tabletop, "clock", match),
      { action: "clock", label: t("button.clock", { time }), primary: isSeason(match) },
    ],
  ]);
  if (!isSteppedThrough(match)) return buttons;
  if (isAutoplaying(match.id)) return [{ action: "pause", label: t("button.pause"), primary: true }];
  const steps = stepButtons(match).map((button, index) => ({ ...button, primary: index === 0 }));
  const isAllNPCs = match.seats.every((seat) => playersOf(tabletop, seat).length === 0);
  return isAllNPCs ? [...steps, { action: "autoplay", label: t("button.autoplay") }] : steps;
}

export function adoptButtons(isVerified: boolean): ButtonView<CardAction>[] {
  const isShown = !isVerified && game.user.isGM;
  return buttonsWhere([
    [isShown, { action: "adopt", label: t("button.adopt"), primary: true }],
    [isShown, { action: "adoptAll", label: t("button.adoptAll") }],
  ]);
}
