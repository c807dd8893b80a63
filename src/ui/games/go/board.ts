// The Go board, as the stage draws it.

import { at, sum } from "../../../core/lists.ts";
import { deriveId } from "../../../storage/flags.ts";
import { RAISE } from "../../../games/go/position.ts";
import type { GoSeat, GoTypes } from "../../../games/go/types.ts";
import type { Match } from "../../../storage/match.ts";
import { gameName, t } from "../../../text/localize.ts";
import { template } from "../../kit/templates.ts";
import type { GameView } from "../presenter.ts";
import { HALVES, pathThrough, type SlabView, slabView, type Spot, spotOn, type Surface } from "../surface.ts";

const GOBAN: Surface = { front: 424, width: 520, depth: 262, taper: 0.72 };
const LINES = 13;
const MARGIN = 0.05;

/** The rules have no stones, so each roll lays out the next few of one made-up game: black's, and white's. */
const GAME = [
  "jd jj fc fk fj ec gd ke hf ki ji hh gh le ie ih fi el fl eb fe gg li kd ff if lh eh gi ld hg fb",
  "dj dd cf ek dh dc kf jf jh kh dl ed ee ei ej lf jg ig db ef eg fg lg mh ck cc mf em fh dg ce da",
].map((points) => points.split(" "));
const STONES_FOR = { opening: 7, focus: 3, endgame: 6 };
const STARS = ["dd", "jd", "gg", "dj", "jj"];
/** A Focus that fails is a stone taken, which lies in the lid of the other player's bowl. */
const LIDS = [722, 78];
const MOST_IN_A_LID = 7;

function crossing(column: number, row: number): Spot {
  const share = (line: number): number => MARGIN + ((1 - 2 * MARGIN) * line) / (LINES - 1);
  return spotOn(GOBAN, share(column), share(row));
}

function linesOf(point: string): { x: number; y: number } {
  const lineOf = (index: number): number => point.charCodeAt(index) - "a".charCodeAt(0);
  return { x: lineOf(0), y: lineOf(1) };
}

const GRID = Array.from({ length: LINES }, (_, line) =>
  [
    pathThrough([crossing(line, 0), crossing(line, LINES - 1)]),
    pathThrough([crossing(0, line), crossing(LINES - 1, line)]),
  ].join(""),
).join("");

/** A game's id turns the board one of eight ways, and loosens the order of the stones. */
function movesOf(id: string, seat: number): Spot[] {
  const lotOf = (key: string): number =>
    sum([...deriveId(id, key)].map((letter) => letter.charCodeAt(0))) % 8;
  const turn = lotOf("board");
  const moves = at(GAME, seat).map((point, index) => ({
    point,
    order: index + (index < 2 ? 0 : 2 * lotOf(point)),
  }));
  return moves
    .sort((a, b) => a.order - b.order)
    .map(({ point }) => {
      const { x, y } = linesOf(point);
      const across = turn % 2 ? LINES - 1 - x : x;
      const down = turn % 4 > 1 ? LINES - 1 - y : y;
      return turn > 3 ? crossing(down, across) : crossing(across, down);
    });
}

function stonesOf(
  id: string,
  { opening, focuses, stones, endgame }: GoSeat,
  seat: number,
): { colour: string; groups: Spot[][] } {
  const count =
    (opening === null ? 0 : STONES_FOR.opening) +
    stones * STONES_FOR.focus +
    (endgame === null ? 0 : STONES_FOR.endgame);
  const taken = Array.from({ length: Math.min(focuses - stones, MOST_IN_A_LID) }, (_, stone) => ({
    x: (LIDS[seat] ?? 0) + 20 * ((stone + 1) % 3) - 20,
    y: 462 + 7 * Math.floor(stone / 3),
    scale: 0.8,
  }));
  return { colour: seat ? "white" : "black", groups: [movesOf(id, seat).slice(0, count), taken] };
}

interface TearoomView {
  label: string;
  board: SlabView;
  grid: string;
  halves: string[];
  stars: Spot[];
  sides?: ReturnType<typeof stonesOf>[];
  tn: number;
}

export function drawGoBoard(match: Match, view: GameView<GoTypes> | null): string {
  const tn = view?.position.tn ?? RAISE;
  return template<TearoomView>("games/go/tearoom")({
    label: view ? t("onStage.goban", { tn }) : gameName(match.game),
    board: slabView(GOBAN, 44),
    grid: GRID,
    halves: HALVES,
    stars: STARS.map(linesOf).map(({ x, y }) => crossing(x, y)),
    sides: view?.position.seats.map((each, seat) => stonesOf(match.id, each, seat)),
    tn,
  });
}
