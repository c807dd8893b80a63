// The row that each seat has on a card.

import type { Bonus } from "../../core/bonus.ts";
import { at, keysOf, sum } from "../../core/lists.ts";
import { outcomeOf } from "../../core/position.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { awaitedSeats, findActor, seenSeats, visiblePosition } from "../../referee/queries.ts";
import { configOf, isOpen, type Match, type Seat } from "../../storage/match.ts";
import { findText, listText, t } from "../../text/localize.ts";
import { sharesText } from "../../text/shares.ts";
import { statsText, statText } from "../../text/stats.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView, SeatDetails } from "../games/presenter.ts";
import { bonusTexts } from "../kit/fields.ts";
import { mayObserve, observesSeat } from "../kit/viewer.ts";
import { portraitOf, type PortraitView } from "../kit/views.ts";
import { downtimeRole, isSeatListed, downtimeNotes } from "./training.ts";

export interface SeatView extends SeatDetails {
  index: number;
  name: string;
  portrait: PortraitView;
  awaited: boolean;
  out: boolean;
  won: boolean;
  chance: string | null;
  control: string | null;
  /** The label of the button that opens the actor's record. */
  record: string | null;
  /** On the stage: what they last said in the chat. */
  speech?: string | undefined;
}

/** Each seat's chance to win. Null for a user who may not know them. */
function chanceTexts({ stage, chances }: Match): string[] | null {
  if (stage !== "playing" || !chances) return null;
  return sharesText([...chances.win, Math.max(0, 1 - sum(chances.win))]);
}

/** A row for each seat. */
export function seatViews(match: Match, view: GameView | null): SeatView[] {
  const awaited = awaitedSeats(match);
  const chances = chanceTexts(match);
  return match.seats.flatMap((seat, index) => {
    if (!isSeatListed(match, index)) return [];
    const { name, control } = seat;
    const details = view ? presenterOf(match.game).seatDetails(view, index) : {};
    const hasLeft = Boolean(view?.position.exits[index]);
    const isWinner = view?.position.result?.winner === index;
    const isPlaying = isOpen(match) && !match.downtime && !hasLeft;
    const chance = chances?.[index];
    const actor = findActor(tabletop, seat.actor);
    // To a player an NPC is a character, whoever moves for it.
    const isControlShown =
      control === "rolling-on" || (control === "built-in" && game.user.isGM && match.seats.length <= 2);
    return {
      ...details,
      index,
      name,
      portrait: portraitOf(seat),
      awaited: awaited.includes(index),
      role: stageRole(match, index) ?? details.role,
      out: hasLeft && !isWinner,
      won: match.stage === "finished" && isWinner,
      chance:
        isPlaying && chance ? t(match.chances?.exact ? "odds.seat" : "odds.seatEstimate", { chance }) : null,
      control: isPlaying && isControlShown ? t(`control.${control}`) : null,
      record: actor && mayObserve(actor) ? t("record.of", { name }) : null,
      notes: [
        ...downtimeNotes(match, index),
        ...bonusNotes(match, seat),
        ...(details.notes ?? []),
        ...(game.user.isGM ? gmNotes(seat) : []),
      ],
    };
  });
}

/** Null for a seat that is in play, whose role is the game's to say. */
function stageRole(match: Match, index: number): string | null {
  const { stage, seats, downtime, position } = match;
  if (stage === "cancelled") return "";
  if (downtime) return downtimeRole(match, downtime, index);
  if (stage === "challenge") return t(at(seats, index).accepted ? "role.seated" : "role.invited");
  if (position?.result) return t(`outcome.${outcomeOf(position, index) ?? "draw"}`);
  return position?.exits[index] ? t("role.out") : null;
}

function bonusNotes({ game: gameId, stage }: Match, seat: Seat): string[] {
  const noteOn = (key: "standing" | "quiet" | "holdingBack", bonus: Bonus = {}): string[] => {
    const parts = bonusTexts(getGame(gameId), bonus);
    return parts.length > 0 ? [t(`seat.${key}`, { parts: listText(parts) })] : [];
  };
  const borrower = stage === "playing" && game.users.get(seat.lentTo ?? "");
  return [
    ...(observesSeat(seat) ? noteOn("standing", seat.bonus) : []),
    ...noteOn("quiet", seat.quietBonus),
    ...noteOn("holdingBack", seat.handicap),
    ...(borrower ? [t("seat.lent", { name: borrower.name })] : []),
  ];
}

function gmNotes({ stats, typedOver, actor, accepted }: Seat): string[] {
  const notes = keysOf(typedOver).map((stat) =>
    t("seat.differs", {
      stat: findText("stat", stat) ?? stat,
      typed: statText(stats[stat]),
      sheet: statText(typedOver[stat]),
    }),
  );
  // A player may have made the guest up, so the GM sees what they are accepting.
  return !actor && !accepted ? [...notes, statsText(stats)] : notes;
}

/** Null for a match that has no position: a challenge, or downtime. */
export function gameViewOf(match: Match): GameView | null {
  const position = visiblePosition(tabletop, match);
  return position && { match, config: configOf(match), seen: seenSeats(tabletop, match), position };
}
