// What the controls of a game's card do.

import { at, fromKeys } from "../../core/lists.ts";
import { isRefusal, Refusal } from "../../core/refusal.ts";
import { save } from "../../foundry/saves.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import type { Target } from "../../games/index.ts";
import {
  awaitedSeats,
  findActor,
  findOpenRematch,
  readSeating,
  requireMatch,
  whyUnseatable,
} from "../../referee/queries.ts";
import { gameAt, type Match, type Seat, spentBy } from "../../storage/match.ts";
import { minutesText, t } from "../../text/localize.ts";
import { amountsText } from "../../text/modifiers.ts";
import { askToMoveHours } from "../forms/hours.ts";
import { findDifferingToken } from "../forms/token-sheet.ts";
import { resignRequest, sendFromCard } from "../kit/card-requests.ts";
import { askToConfirm } from "../kit/confirm.ts";
import type { Actions, Dataset, Handlers } from "../kit/controls.ts";
import { keepInSight } from "../kit/log-sight.ts";
import { openWindow } from "../kit/open.ts";
import { togglePanel } from "../kit/panels.ts";
import { redraw } from "../kit/redraw.ts";
import { isMineToPlay, requireVisibleCard } from "../kit/viewer.ts";
import { watchingActions } from "../study/card-watching.ts";
import { pauseAutoplay, startAutoplay } from "./autoplay.ts";
import { type AfterGameAction, afterGameActions } from "./after-game.ts";
import { wagerDrafts, wagerOf } from "./backing-view.ts";
import { setFields } from "./drafts.ts";
import { moveActions, promptActions } from "./prompts.ts";
import { showOnStage } from "./show.ts";

export function gameHandlers(card: string): Handlers {
  return {
    actions: () => ({
      ...moveActions(card),
      ...viewActions(card),
      ...promptActions(card),
      ...seatActions(card),
      ...watchingActions(card),
      ...matchActions(card),
      ...afterGameActions(card),
    }),
    field(name, value, { seat }, isCommitted) {
      if (name === "wager") return wagerDrafts.set(card, value);
      if (name === "training") return isCommitted && chooseTarget(card, Number(seat), value as Target);
      setFields(requireMatch(tabletop, card), Number(seat), { [name]: value });
      return redraw("local", card);
    },
  };
}

function confirmAction(
  what: "resign" | "handOver" | "decline" | "playOut" | "takeBack" | "adoptAll",
  name = "",
): Promise<boolean> {
  return askToConfirm(t(`button.${what}`), t(`confirm.${what}`, { name }));
}

/** The question says what each seat gets back. */
function confirmCancel(match: Match): Promise<boolean> {
  const refunds = match.seats.flatMap((seat, index) => {
    const spent = spentBy(match, index);
    const amounts = amountsText(fromKeys(seat.deductedFromSheet, (id) => spent[id] ?? 0));
    return amounts ? t("confirm.refund", { name: seat.name, amounts }) : [];
  });
  const clock =
    match.minutesAdvanced > 0 ? [t("status.clockKept", { time: minutesText(match.minutesAdvanced) })] : [];
  return askToConfirm(t("button.cancel"), [t("confirm.cancel"), ...refunds, ...clock].join(" "));
}

function seatAt(card: string, { seat }: Dataset): Seat {
  return at(requireVisibleCard(card).match.seats, Number(seat));
}

type SeatAction = "accept" | "back" | "takeSeat" | "handOver" | "resign";

function seatActions(card: string): Actions<SeatAction> {
  const setControl = ({ seat }: Dataset, control: "player" | "built-in"): Promise<void> =>
    sendFromCard(card, { type: "control", card, seat: Number(seat), control });
  return {
    accept: ({ seat }) => acceptFor(requireMatch(tabletop, card), Number(seat)),
    back: ({ seat }) =>
      sendFromCard(card, {
        type: "back",
        card,
        seat: Number(seat),
        wager: wagerOf(requireMatch(tabletop, card)),
      }),
    takeSeat: (clicked) => setControl(clicked, "player"),
    async handOver(clicked) {
      // The GM can take a seat back, and a player can't.
      if (game.user.isGM || (await confirmAction("handOver", seatAt(card, clicked).name)))
        await setControl(clicked, "built-in");
    },
    async resign(clicked) {
      if (!(await confirmAction("resign", seatAt(card, clicked).name))) return;
      await sendFromCard(card, resignRequest(card, Number(clicked.seat)));
    },
  };
}

type GameAction =
  | "decline"
  | "cancel"
  | "approve"
  | "playOut"
  | "step"
  | "rematch"
  | "stop"
  | "clock"
  | "retry"
  | "takeBack"
  | "adopt"
  | "adoptAll";

function matchActions(card: string): Actions<GameAction> {
  const send = (type: "approve" | "play-out" | "cancel" | "stop" | "clock" | "retry") => () =>
    sendFromCard(card, { type, card });

  return {
    decline: async () => (await confirmAction("decline")) && send("cancel")(),
    cancel: async () => (await confirmCancel(requireMatch(tabletop, card))) && send("cancel")(),
    approve() {
      const match = requireMatch(tabletop, card);
      const unready = match.seats.findIndex((_, seat) => lacksStats(match, seat));
      return unready < 0 ? send("approve")() : acceptFor(match, unready);
    },
    playOut: async () => (await confirmAction("playOut")) && send("play-out")(),
    step: ({ value, revision }) =>
      sendFromCard(card, {
        type: "step",
        card,
        revision: Number(revision),
        until: value as "move" | "point" | "player",
      }),
    rematch: () => offerRematch(card),
    stop: send("stop"),
    clock: send("clock"),
    retry: send("retry"),
    adopt: () => sendFromCard(card, { type: "adopt", cards: [card] }),
    adoptAll: async () => (await confirmAction("adoptAll")) && sendFromCard(card, { type: "adopt" }),
    async takeBack({ revision }) {
      if (requireMatch(tabletop, card).stage === "finished" && !(await confirmAction("takeBack"))) return;
      await sendFromCard(card, { type: "take-back", card, revision: Number(revision) });
    },
  };
}

type ViewAction =
  | "autoplay"
  | "pause"
  | "toggle"
  | "stage"
  | "intervene"
  | "show"
  | "rules"
  | "window"
  | "tournament"
  | "record";

/** What a card's own buttons can name. The buttons of a prompt name their game's moves. */
export type CardAction = SeatAction | GameAction | ViewAction | AfterGameAction;

function viewActions(card: string): Actions<ViewAction> {
  return {
    toggle({ value = "" }) {
      togglePanel(card, value);
      redraw("local", card);
    },
    stage: () => openWindow.stage(card),
    rules: () => openWindow.rules(requireVisibleCard(card).match.game),
    intervene: () => openWindow.intervention(card),
    show: () => showOnStage(card),
    async autoplay() {
      await showOnStage(card);
      startAutoplay(card);
    },
    pause: () => pauseAutoplay(card),
    window: () => openWindow.game(card),
    tournament: () => openWindow.tournament(requireVisibleCard(card).match.tournament?.id),
    record: (clicked) => openWindow.record(seatAt(card, clicked).actor ?? ""),
  };
}

/** If another player has offered a rematch already, the click accepts theirs. */
async function offerRematch(of: string): Promise<void> {
  try {
    await sendFromCard(of, { type: "rematch", of }, keepInSight);
  } catch (error) {
    const rematch = isRefusal(error, "rematch-exists") && findOpenRematch(tabletop, of);
    if (!rematch) throw error;
    const seat = awaitedSeats(rematch).find((each) => isMineToPlay(at(rematch.seats, each)));
    await (rematch.stage === "challenge" && seat !== undefined
      ? acceptFor(rematch, seat)
      : keepInSight(rematch.id));
  }
}

function lacksStats(match: Match, seat: number): boolean {
  const [{ actor: uuid, name, accepted }, gameId] = [at(match.seats, seat), gameAt(match, seat)];
  const actor = accepted ? null : findActor(tabletop, uuid);
  return actor !== null && whyUnseatable(readSeating(tabletop, actor, gameId), gameId, name) !== null;
}

/** If the actor lacks stats, or has two sheets that differ, the stats window opens first. */
function acceptFor(match: Match, index: number): Promise<void> {
  const accept = async (sheet?: string): Promise<void> => {
    await sendFromCard(match.id, { type: "accept", card: match.id, seat: index, sheet });
    await keepInSight(match.id);
  };
  const [actor, gameId] = [findActor(tabletop, at(match.seats, index).actor), gameAt(match, index)];
  const mustAsk = actor && (lacksStats(match, index) || findDifferingToken(actor, gameId));
  return mustAsk ? openWindow.stats(actor.uuid, gameId, accept, true) : accept();
}

async function chooseTarget(card: string, seat: number, target: Target): Promise<void> {
  const match = requireMatch(tabletop, card);
  const actor = findActor(tabletop, at(match.seats, seat).actor);
  if (!actor) throw new Refusal("no-actor");
  if (match.stage !== "finished") return save.target(actor, gameAt(match, seat), target);
  try {
    const request = await askToMoveHours(actor, card, target);
    if (request) await sendFromCard(card, request);
  } finally {
    // A move that wasn't made must not stay picked.
    redraw("local", card);
  }
}
