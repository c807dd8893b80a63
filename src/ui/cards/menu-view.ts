import { at } from "../../engine/at.ts";
import { isOpen, minutesPlayed } from "../../table/match/match.ts";
import { orRefusal, Refusal } from "../../table/refusal.ts";
import type { Match } from "../../table/schemas/match.ts";
import { minutesText, t } from "../../table/text.ts";
import { mustBeReopenable } from "../../table/tournament/boards.ts";
import { tournamentAt } from "../../table/tournament/store.ts";
import type { Button } from "./prompts-view.ts";
import { trainingView } from "./training-view.ts";
import { ownedSeats } from "./viewer.ts";

/** The less common things that an open game's seats can do, for their owners. */
export function seatMenus(match: Match): object[] {
  if (!isOpen(match)) return [];
  return ownedSeats(match).flatMap((seat) => {
    const { name, control } = at(match.seats, seat);
    if (match.position?.exits[seat]) return [];
    const buttons: Button[] = [];
    // A run stops at a write that fails, and goes on from here.
    if (match.downtime && match.stage === "playing")
      buttons.push({ action: "mend", label: t("button.resume") });
    if (!match.downtime) {
      if (control !== "built-in")
        buttons.push({ action: "handOver", label: t("button.handOver"), hint: t("hint.handOver") });
      else if (game.user.isGM) buttons.push({ action: "takeSeat", label: t("button.takeSeat") });
      if (control === "rolling-on") buttons.push({ action: "takeSeat", label: t("button.stopRolling") });
      if (match.stage === "playing") buttons.push({ action: "resign", label: t("button.resign") });
    }
    return { seat, name, buttons, training: trainingView(match, seat) };
  });
}

/** What the GM can do to the game as a whole. */
export function tableButtons(match: Match): Button[] {
  const { stage, downtime, undoable, tournament, minutesAdvanced } = match;
  const minutes = stage === "finished" ? minutesPlayed(match) - minutesAdvanced : 0;
  const isClosed = orRefusal(() => mustBeReopenable(match)) instanceof Refusal;
  const offers: [shown: unknown, action: string, label: string][] = [
    [stage === "playing" && !downtime, "playOut", t("button.playOut")],
    [undoable !== null && stage !== "cancelled" && !isClosed, "takeBack", t("button.takeBack")],
    [stage === "playing" && !tournamentAt(tournament?.id ?? ""), "cancel", t("button.cancel")],
    [minutes > 0, "clock", t("button.clock", { time: minutesText(minutes) })],
  ];
  return game.user.isGM ? offers.flatMap(([shown, action, label]) => (shown ? { action, label } : [])) : [];
}

/** What a user can do that is too pressing for the menu. */
export function pressingButtons(match: Match, isPrompted: boolean): Button[] {
  const { stage, downtime, settled } = match;
  if (ownedSeats(match).length === 0) return [];
  const buttons: Button[] = [];
  if (stage === "challenge" && downtime?.approved === false && game.user.isGM)
    buttons.push({ action: "approve", label: t("button.approve"), primary: true });
  if (stage === "challenge" && !isPrompted) buttons.push({ action: "decline", label: t("button.callOff") });
  if (stage === "playing" && downtime) buttons.push({ action: "stop", label: t("button.stop") });
  if (!isOpen(match) && !settled) buttons.push({ action: "mend", label: t("button.mend") });
  return buttons;
}
