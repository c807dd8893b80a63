import { Refusal } from "../../core/refusal.ts";
import { isVisibleHere } from "../../foundry/card-changes.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { onSignal, sendSignal } from "../../foundry/connection.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allTournaments, isArchived, requireGM, requireTournament } from "../../referee/queries.ts";
import { isFinal } from "../../tournament/schedule.ts";
import { gamesInWindows } from "../kit/log-sight.ts";
import { openWindow } from "../kit/open.ts";

/** Opens a game on the stage, here and on every other screen that may see it. An archived game gets a card first. */
export async function showOnStage(card: string): Promise<void> {
  requireGM(tabletop.user());
  const keeper =
    !game.messages.has(card) && allTournaments(tabletop).find((each) => isArchived(tabletop, each, card));
  if (keeper) await askReferee({ type: "post-game", tournament: keeper.id, game: card });
  if (!isVisibleHere(card)) throw new Refusal("no-card");
  sendSignal({ kind: "show", card });
  await openStage(card);
}

/** A stage that shows the game already stays where it is. */
async function openStage(card: string): Promise<void> {
  if (gamesInWindows.get("gg-stage") !== card) await openWindow.stage(card);
}

export function followStage(): void {
  onSignal("show", ({ card }, sender) => {
    if (sender.isGM && isVisibleHere(card)) void openStage(card);
  });
  Hooks.on("gateway-and-go.tournamentEnd", ({ id }) => {
    const tournament = requireTournament(tabletop, id);
    const [final] = tournament.rounds.at(-1) ?? [];
    if (
      final &&
      !final.ruled &&
      isFinal(tournament, tournament.rounds.length - 1) &&
      isVisibleHere(final.game)
    )
      void openStage(final.game);
  });
}
