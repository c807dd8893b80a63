import { at } from "../../engine/at.ts";
import { POINTS_TO_END } from "../../engine/gateway/position.ts";
import { WOUND_LEVELS } from "../../engine/go/endgame.ts";
import type { GoView } from "../../engine/go/position.ts";
import { focusesLeft } from "../../engine/go/roll.ts";
import { outcomeOf } from "../../engine/outcome.ts";
import type { Stat, Stats } from "../../engine/stats.ts";
import type { PositionView } from "../../engine/view.ts";
import { actorAt } from "../../table/actors/players.ts";
import { isOpen, termsOfMatch } from "../../table/match/match.ts";
import { tallyText } from "../../table/match/summary.ts";
import type { Match, Seat } from "../../table/schemas/match.ts";
import { listText, percentText, t, tCount } from "../../table/text.ts";
import { bonusFields } from "../bonus-fields.ts";
import { awaitedSeats, observes, seesOdds } from "./viewer.ts";

export function portraitOf({ name, img }: Pick<Seat, "name" | "img">): { img: string; initial: string } {
  return { img, initial: String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase() };
}

export function statText(value: number | boolean | undefined): string {
  return typeof value === "boolean" ? t(value ? "word.yes" : "word.no") : String(value ?? "–");
}

function statsText(stats: Partial<Stats>): string {
  const known = (Object.keys(stats) as Stat[]).filter((stat) => stats[stat] !== false);
  return known
    .map((stat) => t("pool.part", { name: t(`stat.${stat}`), value: statText(stats[stat]) }))
    .join(", ");
}

/** A row for each seat. `position` has had the secrets taken out that this user may not see. */
export function seatViews(match: Match, position: PositionView | null): object[] {
  const awaited = awaitedSeats(match);
  const chances = match.stage === "playing" && seesOdds(match.game, false) ? match.chances : null;
  return match.seats.map((seat, index) => {
    const { control } = seat;
    const isIn = isOpen(match) && !match.downtime && !position?.exits[index];
    const chance = isIn && chances && percentText(chances.win[index] ?? 0);
    return {
      index,
      name: seat.name,
      portrait: portraitOf(seat),
      awaited: awaited.includes(index),
      role: roleOf(match, position, index),
      out: position?.exits[index] && position.result?.winner !== index,
      won: match.stage === "finished" && position?.result?.winner === index,
      ...(position?.kind === "duel" && pointsOf(match, position, index)),
      chance: chance && t(chances.exact ? "odds.seat" : "odds.seatEstimate", { chance }),
      control: isIn &&
        control !== "player" && { label: t(`control.${control}.label`), hint: t(`control.${control}.hint`) },
      record: observes(seat) && actorAt(seat.actor) && t("record.of", { name: seat.name }),
      notes: notesOf(match, position, index),
      wounds: position?.kind === "go" && woundTrack(position, index),
    };
  });
}

function roleOf(match: Match, position: PositionView | null, index: number): string {
  const { stage, downtime } = match;
  if (stage === "challenge") return t(at(match.seats, index).accepted ? "role.seated" : "role.invited");
  if (stage === "cancelled") return "";
  if (downtime) return tallyText(at(downtime.tallies, index));
  if (!position) return "";
  if (position.result) return t(`outcome.${outcomeOf(position, index) ?? "draw"}`);
  if (position.exits[index]) return t("role.out");
  if (position.kind === "go") return t(index === 0 ? "role.black" : "role.white");
  if (position.kind === "frog") return "";
  if (index === position.attacker) return t("role.attacks");
  const isNamed = position.next !== "attack" || position.exits.filter((exit) => !exit).length === 2;
  return isNamed && index === position.defender ? t("role.defends") : "";
}

function pointsOf(
  { game: played }: Match,
  { points, against }: Record<"points" | "against", number[]>,
  index: number,
): object {
  if (played !== "hunting-cat")
    return { points: { count: at(points, index), label: tCount("card.points", at(points, index)) } };
  // In Hunting Cat it is the Points against a player that decide.
  const lost = at(against, index);
  const pips = Array.from({ length: POINTS_TO_END }, (_, pip) => pip < POINTS_TO_END - lost);
  return { lives: { pips, label: t("card.lives", { against: lost, points: at(points, index) }) } };
}

function notesOf(match: Match, position: PositionView | null, index: number): string[] {
  const seat = at(match.seats, index);
  const standing = bonusFields(match.game, {}).flatMap(({ part, label }) => {
    const value = seat.standing[part as keyof Seat["standing"]];
    return value ? t("card.line", { name: label, text: value > 0 ? `+${value}` : value }) : [];
  });
  const typedOver = (Object.keys(seat.typedOver) as Stat[]).map((stat) =>
    t("seat.differs", {
      stat: t(`stat.${stat}`),
      typed: statText(seat.stats[stat]),
      sheet: statText(seat.typedOver[stat]),
    }),
  );
  return [
    ...(standing.length > 0 && observes(seat) ? [t("seat.standing", { parts: listText(standing) })] : []),
    ...(position?.kind === "go" ? goNotes(match, position, index) : []),
    ...(game.user.isGM ? typedOver : []),
    // A player may have made the guest up, so the GM sees what they are accepting.
    ...(game.user.isGM && !seat.actor && !seat.accepted ? [statsText(seat.stats)] : []),
  ];
}

function goNotes(match: Match, position: GoView, index: number): string[] {
  const { choice, focuses, secret } = at(position.seats, index);
  const notes = choice ? [tCount("go.choice", focuses, { choice: t(`stat.${choice}`) })] : [];
  if (!secret || position.result) return notes;
  const known = statsText(secret.known);
  const left =
    position.phase === "middle-game"
      ? [tCount("go.focusesLeft", focusesLeft(termsOfMatch(match), position, index))]
      : [];
  notes.push([tCount("go.voidPoints", secret.voidPoints), ...left].join(" · "));
  if (known) notes.push(t("go.known", { facts: known }));
  if (secret.pick && !choice) notes.push(t("go.picked", { choice: t(`stat.${secret.pick}`) }));
  return notes;
}

function woundTrack(position: GoView, index: number): object | null {
  const { wounds } = at(position.seats, index);
  if (!wounds) return null;
  const label = tCount("go.wounds", wounds.taken, { level: t(`wound.${at(WOUND_LEVELS, wounds.level)}`) });
  return { label, levels: WOUND_LEVELS.map((_, level) => level <= wounds.level) };
}
