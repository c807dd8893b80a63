import { at } from "../../../core/lists.ts";
import { POINTS_TO_END, seatsStillIn } from "../../../games/gateway/position.ts";
import type { GatewayPosition, GatewayTypes } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import { listText, t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";
import { portraitOf } from "../../kit/views.ts";
import type { GameView } from "../presenter.ts";

type View = GameView<GatewayTypes>;

interface BoardsView {
  label: string;
  pieces: { seat: number; x: number; y: number; lost: boolean }[];
  /** The transform that points the arrow at the defender. */
  arrow: string | false;
  gate: boolean;
}

interface HuntView {
  label: string;
  cats: { seat: number; x: number; y: number; initial: string; out: boolean; hunts: boolean }[];
  pounce: { x: number; y: number; angle: number; reach: number } | false;
}

/** Where the left-hand player's pieces stand, in the order in which they fall: the lowest tier first. */
const PIECES = [
  [92, 80],
  [58, 80],
  [108, 53],
  [80, 53],
  [116, 27],
] as const;

export function drawGateway(view: View): string {
  return variantOf(view.config.game).decidedBy === "lead" ? drawBoards(view) : drawHunt(view);
}

/** An attacker with several rivals has yet to name one until the attack is rolled. */
export function isDefenderKnown(position: GatewayPosition): boolean {
  return position.next !== "attack" || seatsStillIn(position).length === 2;
}

export function piecesText({ match, position }: View): string {
  const left = (seat: number): number => Math.max(0, POINTS_TO_END - at(position.against, seat));
  return listText(match.seats.map(({ name }, seat) => t("picture.pieces", { name, count: left(seat) })));
}

function drawBoards(view: View): string {
  const { config, position } = view;
  const pieces = [0, 1].flatMap((seat) =>
    PIECES.map(([x, y], piece) => ({
      seat,
      x: seat ? 280 - x : x,
      y,
      lost: piece < at(position.against, seat),
    })),
  );
  const arrow = !position.result && (position.attacker ? "scale(-1 1)" : "scale(1 1)");
  return template<BoardsView>("games/gateway/boards")({
    label: piecesText(view),
    pieces,
    arrow,
    gate: variantOf(config.game).attackPasses === "always",
  });
}

function drawHunt(view: View): string {
  const { exits, attacker, defender, result } = view.position;
  const spots = exits.map((_, seat) => {
    const angle = Math.PI * (1 + (2 * seat) / exits.length);
    return { x: Math.round(140 + 100 * Math.cos(angle)), y: Math.round(48 + 32 * Math.sin(angle)) };
  });
  const cats = view.match.seats.map((player, seat) => ({
    ...at(spots, seat),
    seat,
    initial: portraitOf(player).initial,
    out: exits[seat] !== null,
    hunts: !result && seat === attacker,
  }));
  const [from, to] = [at(spots, attacker), at(spots, defender)];
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const reach = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 19;
  const pounce = !result && isDefenderKnown(view.position) && { ...from, angle, reach };
  return template<HuntView>("games/gateway/hunt")({ label: piecesText(view), cats, pounce });
}
