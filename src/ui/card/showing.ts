// Showing a game to the table: putting it on every screen's stage, and playing it at a pace that can be watched.

import { Refusal } from "../../core/refusal.ts";
import { onSignal, sendSignal } from "../../foundry/connection.ts";
import { reportErrors } from "../../foundry/errors.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import {
  allTournaments,
  findMatch,
  findTournament,
  isAllowed,
  isArchived,
  requireGM,
  requireTournament,
} from "../../referee/queries.ts";
import { isFinal } from "../../tournament/schedule.ts";
import { stateOf } from "../kit/card-state.ts";
import { openWindow, stagedGame } from "../kit/open.ts";
import { redraw } from "../kit/redraw.ts";
import { matchBeforeDice } from "./rolling.ts";

/** Opens a game on the stage, here and on every other screen that may see it. An archived game gets a card first. */
export async function showOnStage(card: string): Promise<void> {
  requireGM(tabletop.user());
  const keeper =
    !game.messages.has(card) && allTournaments(tabletop).find((each) => isArchived(tabletop, each, card));
  if (keeper) await askReferee({ type: "post-game", tournament: keeper.id, game: card });
  if (!findMatch(tabletop, card)) throw new Refusal("no-card");
  sendSignal({ kind: "show", card });
  await openStage(card);
}

/** A stage that shows the game already stays where it is. */
async function openStage(card: string): Promise<void> {
  if (stagedGame() !== card) await openWindow.stage(card);
}

export function followStage(): void {
  onSignal("show", ({ card }, sender) => {
    if (sender.isGM && findMatch(tabletop, card)) void openStage(card);
  });
  onSignal("show-tournament", ({ tournament }, sender) => {
    if (sender.isGM && findTournament(tabletop, tournament)) void openWindow.tournament(tournament);
  });
  Hooks.on("gateway-and-go.tournamentEnd", ({ id }) => {
    const tournament = requireTournament(tabletop, id);
    const [final] = tournament.rounds.at(-1) ?? [];
    if (
      final &&
      !final.ruled &&
      isFinal(tournament, tournament.rounds.length - 1) &&
      findMatch(tabletop, final.game)
    )
      void openStage(final.game);
  });
}

// Plays a game between NPCs at a pace that can be watched. The GM's own tab keeps the time, so a reload pauses it.

const MOVE_MS = 2500;

export function pauseAutoplay(card: string): void {
  clearTimeout(stateOf(card).autoplay);
  stateOf(card).autoplay = undefined;
  redraw("local", card);
}

export function startAutoplay(card: string): void {
  clearTimeout(stateOf(card).autoplay);
  stateOf(card).autoplay = setTimeout(() => void reportErrors(() => playMove(card)), MOVE_MS);
  redraw("local", card);
}

async function playMove(card: string): Promise<void> {
  try {
    const match = findMatch(tabletop, card);
    if (!match || !isAllowed(tabletop, "step", match)) return pauseAutoplay(card);
    if (!matchBeforeDice(card))
      await askReferee({ type: "step", card, revision: match.revision, until: "move" });
    if (stateOf(card).autoplay) startAutoplay(card);
  } catch (error) {
    pauseAutoplay(card);
    throw error;
  }
}
