// How Gateway and its variants are shown.

import { at } from "../../../core/lists.ts";
import { gatewayPool, POINTS_TO_END } from "../../../games/gateway/position.ts";
import type { GatewayTypes } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import { t, tCount } from "../../../text/localize.ts";
import { parseTypedNumber } from "../../kit/fields.ts";
import { type ExaltedAction, exaltedButtonMoves } from "../exalted/move.ts";
import { exaltedPresenter, peripheralNotes, poolView } from "../exalted/roll.ts";
import type { GamePresenter, GameView, SeatDetails } from "../presenter.ts";
import { gatewayHighlights } from "./highlights.ts";
import { narrateGateway } from "./narration.ts";
import { dueRoll, gatewayQuestion, preyOf } from "./prompt.ts";
import { drawGatewayBoard, isDefenderKnown } from "./board.ts";

type View = GameView<GatewayTypes>;

export const gatewayPresenter: GamePresenter<GatewayTypes, ExaltedAction> = {
  ...exaltedPresenter,
  // The botch is shown with its answer.
  decidingRolls: ({ result }) => (result?.how === "punish" || result?.how === "embarrassment" ? 2 : 1),
  seatDetails: (view, seat) => ({
    role: roleOf(view, seat),
    notes: peripheralNotes(view, seat),
    ...scoreDetails(view, seat),
  }),
  reason: reasonOf,
  highlights: gatewayHighlights,
  board: drawGatewayBoard,
  narrate: narrateGateway,
  question: gatewayQuestion,
  // A seat that defends keeps the prey that it picked last, if any.
  moves: exaltedButtonMoves(dueRoll, (view, input) =>
    view.position.next === "attack"
      ? preyOf(view, input)
      : (parseTypedNumber(input.fields.target) ?? undefined),
  ),
  pools: (config) =>
    (["attack", "defence"] as const).map((roll) =>
      poolView(t(`seat.${roll}`), gatewayPool(config, 0, roll === "attack", 0), at(config.seatModifiers, 0)),
    ),
};

function reasonOf({ match, config, position: { result, points } }: View): string {
  const botcher = match.seats[match.recent.findLast(({ type }) => type === "exit")?.seat ?? 0];
  if (result?.how === "punish") return t("reason.punish", { name: botcher?.name ?? "" });
  if (result?.ending === "embarrassment") return t("reason.embarrassment");
  if (result?.how !== "points") return "";
  if (variantOf(config.game).decidedBy === "elimination") return t("reason.hunt");
  const score = { high: Math.max(...points), low: Math.min(...points) };
  return t(result.ending === "draw" ? "reason.level" : "reason.points", score);
}

function roleOf({ position }: View, seat: number): string {
  if (seat === position.attacker) return t("role.attacks");
  return isDefenderKnown(position) && seat === position.defender ? t("role.defends") : "";
}

function scoreDetails({ config, position }: View, seat: number): SeatDetails {
  const points = at(position.points, seat);
  const against = at(position.against, seat);
  if (variantOf(config.game).decidedBy === "lead")
    return { points: { count: points, label: tCount("card.points", points) } };
  // In Hunting Cat it is the Points against a player that decide.
  const filled = Array.from({ length: POINTS_TO_END }, (_, pip) => pip < POINTS_TO_END - against);
  return { pips: { filled, label: t("card.lives", { against, points }) } };
}
