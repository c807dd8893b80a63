// Each game's presenter, and how the games are offered. The compiler asks for an entry for every game.

import { keysOf } from "../../core/lists.ts";
import type { GameId } from "../../games/index.ts";
import { gatewayPresenter } from "./gateway/index.ts";
import { goPresenter } from "./go/index.ts";
import type { GamePresenter } from "./presenter.ts";
import { frogPresenter } from "./spirit-frog/index.ts";

interface Listing {
  presenter: GamePresenter;
  /** The game whose macro offers this one too. */
  offeredWith: GameId;
}

const LISTINGS: Record<GameId, Listing> = {
  gateway: { presenter: gatewayPresenter, offeredWith: "gateway" },
  "hunting-cat": { presenter: gatewayPresenter, offeredWith: "gateway" },
  "guardian-gate": { presenter: gatewayPresenter, offeredWith: "gateway" },
  "spirit-frog": { presenter: frogPresenter, offeredWith: "gateway" },
  go: { presenter: goPresenter, offeredWith: "go" },
};

/** What the rules open at, and what a new tournament is usually of. */
export const DEFAULT_GAME: GameId = "gateway";
export const DEFAULT_TOURNAMENT_GAME: GameId = "go";

export function presenterOf(gameId: GameId): GamePresenter {
  return LISTINGS[gameId].presenter;
}

/** The games that share a macro with this one, itself included. */
export function variantsOf(gameId: GameId): GameId[] {
  return keysOf(LISTINGS).filter((each) => LISTINGS[each].offeredWith === LISTINGS[gameId].offeredWith);
}
