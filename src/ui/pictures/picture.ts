import { at } from "../../engine/at.ts";
import { type DuelPosition, POINTS_TO_END } from "../../engine/gateway/position.ts";
import { FROG, type FrogPosition } from "../../engine/gateway/spirit-frog.ts";
import type { PositionView } from "../../engine/view.ts";
import type { Match } from "../../table/schemas/match.ts";
import { listText, t } from "../../table/text.ts";
import { goban } from "./goban.ts";

// Every picture is 280 units wide, and shows nothing but the position.

/** The picture of a position, under the name of the partial that draws it. */
export function pictureOf(match: Match, position: PositionView): object {
  if (position.kind === "go") return { goban: goban(match, position) };
  if (position.kind === "frog") return { pond: pond(position) };
  return match.game === "hunting-cat" ? { hunt: hunt(match, position) } : { boards: boards(match, position) };
}

function piecesLeft({ seats }: Match, { against }: DuelPosition): string {
  return listText(
    seats.map(({ name }, seat) =>
      t("picture.pieces", { name, count: Math.max(0, POINTS_TO_END - at(against, seat)) }),
    ),
  );
}

/** Where the left-hand player's pieces stand, in the order in which they fall: the lowest tier first. */
const PIECES = [
  [92, 80],
  [58, 80],
  [108, 53],
  [80, 53],
  [116, 27],
] as const;

function boards(match: Match, position: DuelPosition): object {
  const pieces = [0, 1].flatMap((seat) =>
    PIECES.map(([x, y], piece) => ({
      seat,
      x: seat ? 280 - x : x,
      y,
      lost: piece < at(position.against, seat),
    })),
  );
  const arrow = !position.result && (position.attacker ? "scale(-1 1)" : "scale(1 1)");
  return { label: piecesLeft(match, position), pieces, arrow, gate: match.game === "guardian-gate" };
}

function hunt(match: Match, position: DuelPosition): object {
  const { exits, attacker, defender, next, result } = position;
  const spots = match.seats.map((_, seat) => {
    const angle = Math.PI * (1 + (2 * seat) / exits.length);
    return { x: Math.round(140 + 100 * Math.cos(angle)), y: Math.round(48 + 32 * Math.sin(angle)) };
  });
  const cats = match.seats.map(({ name }, seat) => ({
    ...at(spots, seat),
    seat,
    initial: [...name][0],
    out: exits[seat] !== null,
    hunts: !result && seat === attacker,
  }));
  const [from, to] = [at(spots, attacker), at(spots, defender)];
  const isNamed = !result && (next !== "attack" || exits.filter((exit) => !exit).length === 2);
  const angle = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const reach = Math.round(Math.hypot(to.x - from.x, to.y - from.y)) - 19;
  return { label: piecesLeft(match, position), cats, pounce: isNamed && { ...from, angle, reach } };
}

function pond({ round, banked, result }: FrogPosition): object {
  const count = FROG.firstDifficulty - FROG.lostAt;
  const here = result ? Math.max(0, round - 1) : round;
  const pads = Array.from({ length: count }, (_, pad) => ({
    x: 28 + 48 * pad,
    difficulty: FROG.firstDifficulty - pad,
    passed: pad < here,
    frog: pad === here,
  }));
  const petals = Array.from({ length: FROG.successesToWin }, (_, petal) => ({
    angle: 36 * (petal - 2),
    banked: petal < banked,
  }));
  const data = { difficulty: FROG.firstDifficulty - here, banked, needed: FROG.successesToWin };
  return { label: t("picture.pond", data), pads, petals, count: t("picture.banked", data) };
}
