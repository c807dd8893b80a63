// The boards of Gateway and its variants, as the stage draws them.

import { at } from "../../../core/lists.ts";
import { POINTS_TO_END, seatsStillIn } from "../../../games/gateway/position.ts";
import type { GatewayPosition, GatewayTypes } from "../../../games/gateway/types.ts";
import { variantOf } from "../../../games/gateway/variants.ts";
import type { Match } from "../../../storage/match.ts";
import { gameName, listText, t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";
import { portraitOf } from "../../kit/views.ts";
import type { GameView } from "../presenter.ts";
import {
  CENTRE,
  HALVES,
  rounded,
  type SlabView,
  slabView,
  type Spot,
  spotOn,
  type Surface,
} from "../surface.ts";

interface PieceView extends Spot {
  seat: number;
  /** Pieces fall in the order of their ranks. */
  rank: number;
  lost: boolean;
}

interface SalonView extends Record<"low" | "middle" | "high", SlabView> {
  label: string;
  halves: string[];
  pieces: PieceView[];
}

interface GateView {
  label: string;
  board: SlabView;
  pieces: PieceView[];
  attacker: number | null;
}

interface GladeView {
  label: string;
  halves: string[];
  cats: CatView[];
  trail: string | null;
}

/** Where one of the left-hand player's pieces stands, and how far it steps forward to attack. */
type Post = readonly [surface: Surface, across: number, down: number, step: number];

const LOW: Surface = { front: 432, width: 580, depth: 104, taper: 0.76 };
const MIDDLE: Surface = { front: 284, width: 390, depth: 62, taper: 0.8 };
const HIGH: Surface = { front: 150, width: 220, depth: 38, taper: 0.84 };
const TIER_POSTS: Post[] = [
  [LOW, 0.32, 0.83, 0.12],
  [LOW, 0.085, 0.61, 0.12],
  [MIDDLE, 0.1, 0.5, 0],
  [MIDDLE, 0.26, 0.8, 0.16],
  [HIGH, 0.2, 0.72, 0.14],
];

const COURT: Surface = { front: 432, width: 700, depth: 150, taper: 0.68 };
const COURT_POSTS: Post[] = [
  [COURT, 0.29, 0.85, 0.14],
  [COURT, 0.1, 0.85, 0.14],
  [COURT, 0.25, 0.52, 0.09],
  [COURT, 0.06, 0.45, 0.08],
  [COURT, 0.17, 0.16, 0],
];

const RING = { y: 345, across: 275, down: 100 };
const CAT_HEIGHT = 100;

export function drawGatewayBoard(match: Match, view: GameView<GatewayTypes> | null): string {
  const { decidedBy, attackPasses } = variantOf({ id: match.game });
  const label = view ? piecesText(view) : gameName(match.game);
  const position = view?.position ?? null;
  if (decidedBy === "elimination")
    return template<GladeView>("games/gateway/glade")({
      label,
      halves: HALVES,
      ...huntView(match, position),
    });
  if (attackPasses === "always") {
    const pieces = pieceViews(COURT_POSTS, position);
    return template<GateView>("games/gateway/gate")({
      label,
      board: slabView(COURT, 16, 9, 5),
      pieces,
      attacker: attackerOf(position),
    });
  }
  const tiers = {
    low: slabView(LOW, 16, 8, 4),
    middle: slabView(MIDDLE, 12, 6, 3),
    high: slabView(HIGH, 10, 4, 2),
  };
  return template<SalonView>("games/gateway/salon")({
    label,
    halves: HALVES,
    ...tiers,
    pieces: pieceViews(TIER_POSTS, position),
  });
}

function attackerOf(position: GatewayPosition | null): number | null {
  return position && !position.result ? position.attacker : null;
}

/** The farthest first. A piece that is lost lies on the table before the player who took it. */
function pieceViews(posts: Post[], position: GatewayPosition | null): PieceView[] {
  const pieces = posts.flatMap(([surface, across, down, step], rank) =>
    [0, 1].map((seat) => {
      const lost = rank < (position?.against[seat] ?? 0);
      const standing = spotOn(surface, across + (seat === attackerOf(position) ? step : 0), down);
      const { x, y, scale } = lost ? { x: 700 - 62 * rank, y: 476, scale: 0.72 } : standing;
      return { seat, rank, lost, x: seat ? rounded(2 * CENTRE - x) : x, y, scale };
    }),
  );
  return pieces.reverse();
}

interface CatView extends Spot {
  seat: number;
  initial: string;
  out: boolean;
  hunts: boolean;
  /** The stones that it has yet to lose stay at its place, and the others go to the middle. */
  stones: { x: number; y: number; lost: boolean }[];
}

function huntView(
  { seats }: Match,
  position: GatewayPosition | null,
): { cats: CatView[]; trail: string | null } {
  const hunter = attackerOf(position);
  const onRing = (seat: number, reach: number): Spot => {
    const angle = Math.PI * (1 + (2 * seat) / seats.length);
    return {
      x: rounded(CENTRE + reach * RING.across * Math.cos(angle)),
      y: rounded(RING.y + reach * RING.down * Math.sin(angle)),
      scale: rounded((seats.length > 3 ? 1.05 : 1.3) + 0.14 * reach * Math.sin(angle)),
    };
  };
  const cats = seats.map((each, seat): CatView => {
    const home = onRing(seat, 1);
    const heap = onRing(seat, 0.14);
    const stones = Array.from({ length: POINTS_TO_END }, (_, stone) => {
      const lost = stone >= POINTS_TO_END - (position?.against[seat] ?? 0);
      const place = lost
        ? { x: heap.x + 9 * (stone - 2), y: heap.y + 5 * (stone % 2) }
        : { x: home.x + 19 * (stone - 2), y: home.y + 20 - 2 * (stone - 2) ** 2 };
      return { x: rounded(place.x), y: rounded(place.y), lost };
    });
    const out = Boolean(position?.exits[seat]) && position?.result?.winner !== seat;
    const hunts = seat === hunter;
    return {
      ...(hunts ? onRing(seat, 0.58) : home),
      seat,
      initial: portraitOf(each).initial,
      out,
      hunts,
      stones,
    };
  });
  const prey = position && hunter !== null && isDefenderKnown(position) ? at(cats, position.defender) : null;
  const from = cats[hunter ?? 0];
  const trail = prey && from ? leapBetween(from, prey) : null;
  // The order must not change during a game, or one cat would be redrawn as another.
  return { cats: cats.toSorted((a, b) => onRing(a.seat, 1).y - onRing(b.seat, 1).y), trail };
}

/** An arc from above one cat's head to above another's. */
function leapBetween(from: Spot, to: Spot): string {
  const [start, end] = [from, to].map(({ y, scale }) => rounded(y - CAT_HEIGHT * scale)) as [number, number];
  return `M${from.x} ${start}Q${rounded((from.x + to.x) / 2)} ${Math.min(start, end) - 70} ${to.x} ${end}`;
}

/** An attacker with several rivals has yet to name one until the attack is rolled. */
export function isDefenderKnown(position: GatewayPosition): boolean {
  return position.next !== "attack" || seatsStillIn(position).length === 2;
}

function piecesText({ match, position }: GameView<GatewayTypes>): string {
  const left = (seat: number): number => Math.max(0, POINTS_TO_END - at(position.against, seat));
  return listText(match.seats.map(({ name }, seat) => t("picture.pieces", { name, count: left(seat) })));
}
