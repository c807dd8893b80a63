// What a write-up tells of a game of Gateway.

import type { GameEvent } from "../../../core/events.ts";
import { isIntervention } from "../../../core/intervention.ts";
import { at } from "../../../core/lists.ts";
import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import type { GatewayEvent, GatewayTypes } from "../../../games/gateway/types.ts";
import type { Match } from "../../../storage/match.ts";
import { t } from "../../../text/localize.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import { stuntLines } from "../exalted/roll.ts";
import { namesIn, phraseFor } from "../narration.ts";
import type { GameView } from "../presenter.ts";
import { narrateGateway } from "./narration.ts";

/** So many rounds without a Point are worth a sentence. */
const LONG_QUIET = 6;

/** An event, with the state of the game once it has happened. */
interface Moment {
  at: number;
  event: GatewayEvent | { type: "ruling"; seat: number; change: number };
  round: number;
  /** Points against each seat, the GM's included. */
  against: number[];
}

function momentsOf({ seats }: Match, events: GameEvent[]): Moment[] {
  let round = 0;
  let against = seats.map(() => 0);
  const count = (seat: number, change: number): void => {
    against = against.with(seat, Math.max(0, at(against, seat) + change));
  };
  return events.flatMap((each, index): Moment | Moment[] => {
    if (isIntervention(each)) {
      const { act } = each;
      if (act.type !== "point") return [];
      count(act.against, act.change);
      if (seats.length > 2) return [];
      const event = { type: "ruling", seat: 1 - act.against, change: act.change } as const;
      return { at: index, event, round: Math.max(1, round), against };
    }
    const event = each as GatewayEvent;
    if (isExaltedRoll(event)) round = event.round;
    if (event.type === "point") count(event.against, 1);
    return { at: index, event, round, against };
  });
}

/** Between two players: a sentence for each run of Points, by what it did to the lead. */
function duelHighlights({ match }: GameView<GatewayTypes>, moments: Moment[]): GameHighlight[] {
  const points = moments.filter(({ event }) => event.type === "point" || event.type === "ruling");
  const ends = points.filter(({ event }, index) => {
    const next = points[index + 1]?.event;
    return event.type === "ruling" || next?.type !== "point" || next.seat !== event.seat;
  });
  return ends.flatMap((end, index): GameHighlight[] => {
    const { event, round } = end;
    const { seat } = event;
    const before = ends[index - 1];
    const own = at(end.against, 1 - seat);
    const other = at(end.against, seat);
    const data = { name: at(match.seats, seat).name, round, own, other };
    const tell = (
      key: "pressesOn" | "closes" | "levels" | "overtakes" | "leads" | "given" | "taken",
      rank: GameHighlight["rank"],
    ): GameHighlight => ({ at: end.at, rank, text: t(`writeUp.${key}`, data) });
    const isLast = end === ends.at(-1);
    if (event.type === "ruling") return [tell(event.change > 0 ? "given" : "taken", 3)];
    if (!before) return end === points[0] ? [] : [tell("pressesOn", isLast ? 3 : 2)];
    const wasBehind = at(before.against, 1 - seat) < at(before.against, seat);
    const start = at(points, points.indexOf(before) + 1);
    const seized = moments.findLast(
      (each) => each.event.type === "seize" && each.at > before.at && each.at < start.at,
    );
    const lead: GameHighlight[] = seized
      ? [
          {
            at: seized.at,
            rank: wasBehind && own >= other ? 2 : 1,
            text: t("writeUp.seize", { ...data, round: seized.round }),
          },
        ]
      : [];
    if (own < other) return [...lead, tell("closes", isLast ? 3 : 1)];
    if (own === other) return [...lead, tell("levels", isLast ? 3 : 2)];
    if (wasBehind) return [...lead, tell("overtakes", 3)];
    return [...lead, tell("leads", isLast ? 3 : 2)];
  });
}

/** Among several: who fell to whom, and who was left. */
function huntHighlights({ match, position }: GameView<GatewayTypes>, moments: Moment[]): GameHighlight[] {
  const nameAt = (seat: number): string => at(match.seats, seat).name;
  const exits = moments.filter(({ event }) => event.type === "exit");
  const highlights = exits.flatMap((exit, index): GameHighlight[] => {
    const { event, round } = exit;
    const point = moments[moments.indexOf(exit) - 1]?.event;
    // A botch has its own sentence.
    if (event.type !== "exit" || event.exit === "punish" || event.exit === "embarrassment") return [];
    const data = point?.type === "point" && event.exit === "points" && { ...namesIn(match, point), round };
    const text = data
      ? t(index === 0 ? "writeUp.firstOut" : "writeUp.out", data)
      : narrateGateway(match, event).text;
    return [{ at: exit.at, rank: 3, text }];
  });
  const third = exits[match.seats.length - 3];
  if (third && third.round < position.round) {
    const gone = exits.slice(0, match.seats.length - 2).map(({ event }) => event.seat);
    const left = [...match.seats.keys()].filter((seat) => !gone.includes(seat));
    const data = { a: nameAt(at(left, 0)), b: nameAt(at(left, 1)) };
    highlights.push({ at: third.at, rank: 2, text: t("writeUp.lastTwo", data) });
  }
  const points = Math.max(...position.points);
  const name = nameAt(position.points.indexOf(points));
  if (points > 2)
    highlights.push({ at: Number.MAX_SAFE_INTEGER, rank: 1, text: t("writeUp.topScorer", { name, points }) });
  return highlights;
}

/** Each botch with the reply that stood, after any reroll. */
function botchHighlights(match: Match, moments: Moment[]): GameHighlight[] {
  const replies = moments.flatMap((each, index) => {
    const { event } = each;
    if (event.type !== "punish" || event.reroll) return [];
    const next = moments[index + 1]?.event;
    return { ...each, roll: next?.type === "punish" && next.reroll === "stands" ? next : event };
  });
  const punished = replies.filter(({ roll }) => roll.successes > 0);
  const lastSpared = replies.findLast(({ roll }) => roll.successes === 0 && !roll.botch);
  return replies.flatMap((reply): GameHighlight[] => {
    const { at: index, round, roll } = reply;
    const data = { ...namesIn(match, roll), round };
    if (roll.botch) return [{ at: index, rank: 3, text: t("writeUp.embarrassed", data) }];
    // One missed chance is colour, and more would be a list.
    if (roll.successes === 0)
      return reply === lastSpared ? [{ at: index, rank: 1, text: t("writeUp.spared", data) }] : [];
    const phrase = phraseFor(at(punished, 0).round + punished.indexOf(reply));
    return [{ at: index, rank: 3, text: t(`writeUp.punished.${phrase}`, data) }];
  });
}

/** The longest wait for a Point or a botch. */
function quietHighlights(moments: Moment[]): GameHighlight[] {
  const marks = moments.filter(({ event }) => event.type === "point" || event.type === "punish");
  const gaps = [...marks, ...moments.slice(-1)].map(({ round }, index) => {
    const since = marks[index - 1]?.round ?? 0;
    return { since, count: round - since - 1 };
  });
  const [gap] = gaps.sort((a, b) => b.count - a.count);
  const end =
    gap && gap.count >= LONG_QUIET && moments.findLast(({ round }) => round <= gap.since + gap.count);
  return end ? [{ at: end.at, rank: 1, text: t("writeUp.quiet", { count: gap.count }) }] : [];
}

export function gatewayHighlights(view: GameView<GatewayTypes>, events: GameEvent[]): GameHighlight[] {
  const { match } = view;
  const moments = momentsOf(match, events);
  const firstOf = (
    type: "attack" | "point",
    key: "firstAttack" | "first",
    rank: GameHighlight["rank"],
  ): GameHighlight[] => {
    const moment = moments.find(
      ({ event }) => event.type === type || (type === "point" && event.type === "ruling"),
    );
    if (moment?.event.type !== type) return [];
    const text = t(`writeUp.${key}`, { ...namesIn(match, moment.event), round: moment.round });
    return [{ at: type === "attack" ? -1 : moment.at, rank, text }];
  };
  return [
    ...firstOf("attack", "firstAttack", 1),
    ...firstOf("point", "first", match.seats.length === 2 ? 3 : 1),
    ...(match.seats.length === 2 ? duelHighlights(view, moments) : huntHighlights(view, moments)),
    ...quietHighlights(moments),
    ...botchHighlights(match, moments),
    ...stuntLines(match, events),
  ];
}
