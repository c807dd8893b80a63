// The fields that belong to no entrant: a tournament's name, game and format, its prizes, and its length.

import { Refusal } from "../../core/refusal.ts";
import { MAX_TEXT_LENGTH } from "../../core/schemas.ts";
import type { Preset } from "../../core/stats.ts";
import { suitsTournaments } from "../../games/catalogue.ts";
import { allGames, type GameId, getGame } from "../../games/index.ts";
import { MAX_SWISS_ROUNDS, type RefereeRequest } from "../../referee/queries.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { gameName, numberText, t } from "../../text/localize.ts";
import { finishText } from "../../text/tournament.ts";
import {
  defaultRounds,
  hasKnockoutBegun,
  hasPlannedRounds,
  isOver,
  possiblePlaces,
} from "../../tournament/schedule.ts";
import { type Format, FORMATS, TOP_CUTS, type TopCut } from "../../tournament/types.ts";
import { limitUnitOptions, parseRoundLimit } from "../forms/round-limit.ts";
import { DEFAULT_TOURNAMENT_GAME } from "../games/index.ts";
import type { Dataset } from "../kit/controls.ts";
import { requireNumber } from "../kit/fields.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import type { TournamentEdits } from "./edits.ts";

export interface SetUpView {
  draft: {
    name: string;
    games: OptionView[];
    formats: OptionView[];
    formatHint: string;
    isMcMahon: boolean;
    absences: OptionView[];
    limit: { value: string; units: OptionView[] } | null;
  } | null;
  /** For a Swiss or McMahon whose play-off hasn't begun. */
  planned: { rounds: string; byDefault: number; finishes: OptionView[]; hint: string } | null;
  hasMore: boolean;
  prizes: { place: number; label: string; value: string; doubt: string | null }[];
}

export class SetUp {
  private limitUnit = "rounds";

  constructor(private edits: TournamentEdits) {}

  view(): SetUpView {
    const { edits } = this;
    const { tournament } = edits;
    const { format, entrants, plannedRounds, topCut, isDraft } = tournament;
    const cuts = TOP_CUTS.filter((cut) => cut <= entrants.length || cut === topCut);
    const planned = {
      rounds: edits.textOf("rounds", tournament.hasDefaultRounds ? "" : plannedRounds),
      byDefault: defaultRounds(entrants.length),
      finishes: optionsOf(["", ...cuts], edits.textOf("topCut", topCut), (cut) =>
        finishText(plannedRounds, cut || null),
      ),
      hint: isDraft ? "" : t(isOver(tournament) ? "tournament.reopenHint" : "tournament.roundsHint"),
    };
    const draft = isDraft ? this.draftView(tournament) : null;
    const isPlanned = hasPlannedRounds(format) && !hasKnockoutBegun(tournament);
    return {
      draft,
      planned: isPlanned ? planned : null,
      hasMore: isPlanned || Boolean(draft?.limit),
      prizes: this.prizeViews(tournament),
    };
  }

  private draftView({
    name,
    game: gameId,
    format,
    absenceScore,
    roundLimit,
  }: Tournament): SetUpView["draft"] {
    const { edits, limitUnit } = this;
    const games = allGames().flatMap((each) => (suitsTournaments(each) ? each.id : []));
    const { isPlayedInRounds, minutesPerRound } = getGame(gameId);
    const perRound = limitUnit === "rounds" ? 1 : minutesPerRound / (limitUnit === "hours" ? 60 : 1);
    const limit = edits.textOf(
      "limit",
      roundLimit && numberText(Math.ceil(roundLimit * perRound * 100) / 100),
    );
    return {
      name: edits.textOf("name", name),
      games: optionsOf(
        [...new Set([DEFAULT_TOURNAMENT_GAME, ...games])],
        edits.textOf("game", gameId),
        gameName,
      ),
      formats: optionsOf(
        FORMATS.filter((each) => each !== "mcmahon"),
        edits.textOf("format", format === "mcmahon" ? "swiss" : format),
        (each) => t(`format.${each}.name`),
      ),
      formatHint: t(`format.${format}.hint`),
      isMcMahon: edits.textOf("mcmahon", format === "mcmahon" ? "on" : "") !== "",
      absences: optionsOf([0, 0.5], edits.textOf("absenceScore", absenceScore), numberText),
      limit: isPlayedInRounds ? { value: limit, units: limitUnitOptions(limitUnit) } : null,
    };
  }

  /** The prizes so far, and a field for the next. One for a place that the format no longer gives stays in sight. */
  private prizeViews(tournament: Tournament): SetUpView["prizes"] {
    const textAt = (place: number): string =>
      this.edits.textOf(`prize${place}`, tournament.prizes[place - 1] ?? "");
    const possible = possiblePlaces(tournament);
    const given = [...new Set([...possible, ...tournament.prizes.map((_, index) => index + 1)])].filter(
      textAt,
    );
    const last = Math.max(0, ...given);
    const offered = possible.filter((_, index) => (possible[index - 1] ?? 0) <= last);
    return [...new Set([...offered, ...given])]
      .sort((a, b) => a - b)
      .map((place) => ({
        place,
        label: t("tournament.prizeFor", { place }),
        value: textAt(place),
        doubt: possible.includes(place) ? null : t("tournament.noSuchPlace", { place }),
      }));
  }

  field(name: string, value: string, { place = "" }: Dataset, isCommitted: boolean): unknown {
    const { edits } = this;
    const setUp = (
      changes: Omit<RefereeRequest & { type: "set-up" }, "type" | "tournament">,
    ): Promise<void> => edits.send({ type: "set-up", ...changes });
    const savers: Record<string, (text: string) => unknown> = {
      name: (text) => setUp({ name: text }),
      game: (text) => setUp({ game: text as GameId }),
      format: (text) => setUp({ format: text as Format }),
      mcmahon: (text) => setUp({ format: text ? "mcmahon" : "swiss" }),
      absenceScore: (text) => setUp({ absenceScore: text === "0" ? 0 : 0.5 }),
      preset: (text) => setUp({ preset: (text || null) as Preset | null }),
      limit: (text) => setUp({ roundLimit: parseRoundLimit(text, this.limitUnit, edits.tournament.game) }),
      rounds: (text) => this.saveRounds(text),
      topCut: (text) => this.plan(undefined, TOP_CUTS.find((cut) => String(cut) === text) ?? null),
      prize: (text) => this.savePrize(Number(place), text),
    };
    // A field that is no longer shown can't be corrected.
    if (name === "format" || name === "game")
      edits.forget((key) => ["rounds", "topCut", "limit"].includes(key));
    if (name === "limitUnit") {
      const limit = this.view().draft?.limit?.value ?? "";
      this.limitUnit = value;
      return this.field("limit", limit, {}, true);
    }
    const save = savers[name];
    return save && edits.type(name + place, value, isCommitted, save);
  }

  private saveRounds(text: string): Promise<void> {
    const { isDraft, rounds, topCut } = this.edits.tournament;
    const field = {
      name: t("what.rounds"),
      min: Math.max(1, rounds.length),
      max: MAX_SWISS_ROUNDS,
      isWhole: true,
    };
    return this.plan(isDraft && !text.trim() ? null : requireNumber(text, field), topCut);
  }

  private plan(rounds: number | null | undefined, topCut: TopCut | null): Promise<void> {
    const { tournament } = this.edits;
    const question = lengthQuestion(tournament, rounds ?? tournament.plannedRounds, topCut);
    return this.edits.send({ type: "plan", rounds, topCut }, t("what.rounds"), question);
  }

  private savePrize(place: number, text: string): Promise<void> {
    if (text.length > MAX_TEXT_LENGTH)
      throw new Refusal("field-too-long", {
        name: t("tournament.prizeFor", { place }),
        max: MAX_TEXT_LENGTH,
      });
    const before = this.edits.tournament.prizes;
    const prizes = Array.from({ length: Math.max(place, before.length) }, (_, index) =>
      index + 1 === place ? text.trim() : (before[index] ?? ""),
    );
    return this.edits.send({ type: "prizes", prizes: prizes.slice(0, prizes.findLastIndex(Boolean) + 1) });
  }
}

function lengthQuestion(tournament: Tournament, plannedRounds: number, topCut: TopCut | null): string | null {
  const willBeOver = isOver({ ...tournament, plannedRounds, topCut });
  if (isOver(tournament)) return willBeOver ? null : t("confirm.reopen");
  if (willBeOver) return t("confirm.endNow");
  const endsEarly =
    !topCut && plannedRounds === tournament.rounds.length && plannedRounds !== tournament.plannedRounds;
  return endsEarly ? t("confirm.endAfterRound") : null;
}
