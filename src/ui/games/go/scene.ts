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

function spotOf(point: string): Spot {
  const lineOf = (index: number): number => point.charCodeAt(index) - "a".charCodeAt(0);
  return crossing(lineOf(0), lineOf(1));
}

const GRID = Array.from({ length: LINES }, (_, line) =>
  [
    pathThrough([crossing(line, 0), crossing(line, LINES - 1)]),
    pathThrough([crossing(0, line), crossing(LINES - 1, line)]),
  ].join(""),
).join("");

function stonesOf(
  { opening, focuses, stones, endgame }: GoSeat,
  seat: number,
): { colour: string; groups: (Spot[] | undefined)[] } {
  const count =
    (opening === null ? 0 : STONES_FOR.opening) +
    stones * STONES_FOR.focus +
    (endgame === null ? 0 : STONES_FOR.endgame);
  const taken = Array.from({ length: Math.min(focuses - stones, MOST_IN_A_LID) }, (_, stone) => ({
    x: (LIDS[seat] ?? 0) + 20 * ((stone + 1) % 3) - 20,
    y: 462 + 7 * Math.floor(stone / 3),
    scale: 0.8,
  }));
  return { colour: seat ? "white" : "black", groups: [GAME[seat]?.slice(0, count).map(spotOf), taken] };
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

export function drawGoScene(match: Match, view: GameView<GoTypes> | null): string {
  const tn = view?.position.tn ?? RAISE;
  return template<TearoomView>("games/go/tearoom")({
    label: view ? t("onStage.goban", { tn }) : gameName(match.game),
    board: slabView(GOBAN, 44),
    grid: GRID,
    halves: HALVES,
    stars: STARS.map(spotOf),
    sides: view?.position.seats.map(stonesOf),
    tn,
  });
}
