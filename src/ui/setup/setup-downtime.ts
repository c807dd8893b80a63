// Downtime is asked for in games, in weeks or until the next dot, and is played as a number of games.

import { tryOr } from "../../core/data.ts";
import { Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { createConfig } from "../../games/setup.ts";
import { gamesToNextDot, targetFor } from "../../records/award.ts";
import { HOURS_A_GAME, HOURS_A_WEEK, MAX_DOWNTIME_GAMES } from "../../records/hours.ts";
import { hasPlayerOwner, readChosenTarget, readTrainee } from "../../referee/queries.ts";
import { numberText, t, tCount } from "../../text/localize.ts";
import { requireNumber } from "../kit/typed-numbers.ts";
import { isMine } from "../kit/viewer.ts";
import type { SetupDraft } from "./setup-draft.ts";

export const DOWNTIME_UNITS = ["games", "weeks", "dot"] as const;

const GAMES_A_WEEK = HOURS_A_WEEK / HOURS_A_GAME;

export interface DowntimePlan {
  games: number;
  /** What that comes to, for the dialog. */
  text: string;
}

/** Throws what is wrong with what was asked for. */
export function planDowntime(draft: SetupDraft): DowntimePlan {
  const { downtimeUnit, games, weeks } = draft.answers;
  if (downtimeUnit === "dot") return planNextDot(draft);
  if (downtimeUnit === "games")
    return planOf(
      requireNumber(games, { name: t("setup.games"), min: 1, max: MAX_DOWNTIME_GAMES, isWhole: true }),
    );
  const max = Math.floor(MAX_DOWNTIME_GAMES / GAMES_A_WEEK);
  return planOf(Math.round(GAMES_A_WEEK * requireNumber(weeks, { name: t("setup.weeks"), min: 0.1, max })));
}

function planOf(games: number): DowntimePlan {
  return { games, text: tCount("setup.downtimeGames", games, { hours: numberText(games * HOURS_A_GAME) }) };
}

function planNextDot(draft: SetupDraft): DowntimePlan {
  const { gameId, seats } = draft;
  const own = seats.flatMap(({ editor }, seat) => {
    const actor = editor.character?.actor;
    return actor && isMine(actor) ? { seat, actor, editor } : [];
  });
  const pupil = own.find(({ actor }) => hasPlayerOwner(tabletop, actor)) ?? own[0];
  if (!pupil) throw new Refusal("no-pupil");
  const { seat, actor, editor } = pupil;
  const { name } = editor;
  const trainee = { ...readTrainee(tabletop, actor), ratings: editor.seating(gameId).stats };
  const target = targetFor(gameId, trainee, readChosenTarget(actor, gameId));
  if (!target) throw new Refusal("nothing-to-train", { name });
  // An opponent whose stats are still to be given may turn out to be no tutor.
  const isTutored = tryOr(
    () => getGame(gameId).trains?.hasTutor(createConfig(draft.requireSetup()), seat),
    false,
  );
  const needed = gamesToNextDot(target, trainee, isTutored === true);
  if (needed === 0) throw new Refusal("dot-is-full", { name, target });
  if (needed === Infinity) throw new Refusal("needs-tutor", { name, target });
  const games = Math.min(needed, MAX_DOWNTIME_GAMES);
  const data = { name, target: t(`target.${target}`) };
  // The count would tell whether an opponent whose stats are hidden is a tutor.
  if (seats.some((each) => !each.editor.isObserved))
    return { games, text: t("setup.untilDot", { ...data, max: MAX_DOWNTIME_GAMES }) };
  return {
    games,
    text: tCount(needed > games ? "setup.shortOfDot" : "setup.gamesToDot", needed, { ...data, max: games }),
  };
}
