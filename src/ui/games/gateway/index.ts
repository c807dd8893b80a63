import { at } from "../../../core/lists.ts";
import type { DueRoll } from "../../../games/exalted/types.ts";
import {
  dueGatewayRoll,
  gatewayPool,
  isRoundOver,
  POINTS_TO_END,
  possibleDefenders,
  withDefender,
} from "../../../games/gateway/position.ts";
import type { GatewayTypes } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import { t, tCount } from "../../../text/localize.ts";
import { optionsOf } from "../../kit/views.ts";
import { type ExaltedAction, exaltedButtonMoves } from "../exalted/move.ts";
import { exaltedQuestion } from "../exalted/prompt.ts";
import { exaltedPresenter, poolView } from "../exalted/roll.ts";
import type { GamePresenter, GameView, SeatDetails } from "../presenter.ts";
import type { PromptInput } from "../prompt.ts";
import { narrateGateway } from "./narration.ts";
import { drawGateway, isDefenderKnown } from "./picture.ts";
import { drawGatewayScene } from "./scene.ts";

type View = GameView<GatewayTypes>;

export const gatewayPresenter: GamePresenter<GatewayTypes, ExaltedAction> = {
  ...exaltedPresenter,

  decidingRolls: 2,
  seatDetails: (view, seat) => ({ role: roleOf(view, seat), ...scoreDetails(view, seat) }),
  picture: drawGateway,
  scene: drawGatewayScene,
  narrate: narrateGateway,

  question(view, input) {
    const { match, position } = view;
    const { name } = at(match.seats, input.seat);
    const due = dueRoll(view, input);
    const defenders = isRoundOver(position) ? possibleDefenders(position) : [];
    const options = optionsOf(defenders, due.against, (each) => at(match.seats, each).name);
    const data = { name, difficulty: due.difficulty };
    const asked =
      defenders.length > 1
        ? {
            question: t("ask.hunt", data),
            controls: { selects: [{ field: "target", label: t("ask.defender"), options }] },
          }
        : {
            question: t(
              due.type === "attack" || due.type === "defence" ? `ask.${due.type}` : "ask.punish",
              data,
            ),
          };
    return exaltedQuestion(due, position.offer, input, asked, name);
  },

  moves: exaltedButtonMoves(dueRoll, (view, input) => {
    const { type, against } = dueRoll(view, input);
    return type === "attack" ? (against ?? undefined) : view.position.plans?.[input.seat]?.target;
  }),

  pools: (config) =>
    (["attack", "defence"] as const).map((roll) =>
      poolView(t(`seat.${roll}`), gatewayPool(config, 0, roll === "attack", 0), at(config.seatBonuses, 0)),
    ),
};

/** Against the defender whom the attacker has picked, while that one is still in. */
function dueRoll({ config, position }: View, { fields }: PromptInput): DueRoll {
  return dueGatewayRoll(config, withDefender(position, fields.target ? Number(fields.target) : undefined));
}

function roleOf({ position }: View, seat: number): string {
  if (seat === position.attacker) return t("role.attacks");
  return isDefenderKnown(position) && seat === position.defender ? t("role.defends") : "";
}

function scoreDetails({ config, position }: View, seat: number): SeatDetails {
  const [points, against] = [at(position.points, seat), at(position.against, seat)];
  if (variantOf(config.game).decidedBy === "lead")
    return { points: { count: points, label: tCount("card.points", points) } };
  // In Hunting Cat it is the Points against a player that decide.
  const pips = Array.from({ length: POINTS_TO_END }, (_, pip) => pip < POINTS_TO_END - against);
  return { lives: { pips, label: t("card.lives", { against, points }) } };
}
