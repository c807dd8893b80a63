import { orNull, Refusal } from "../../../core/refusal.ts";
import type { Preset } from "../../../core/stats.ts";
import { askReferee } from "../../../foundry/refereeing.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import type { GameId } from "../../../games/index.ts";
import {
  hasPlayerOwner,
  MAX_SWISS_ROUNDS,
  readTournamentSettings,
  type RefereeRequest,
  requireFieldSize,
} from "../../../referee/queries.ts";
import type { RuleSettings } from "../../../storage/stats.ts";
import type { EntrantDraft, TournamentForm } from "../../../storage/tournament-form.ts";
import type { Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { hasPlannedRounds } from "../../../tournament/schedule.ts";
import { type Format, MAX_ENTRANTS } from "../../../tournament/types.ts";
import { parseRoundLimit } from "../../forms/round-limit.ts";
import { DEFAULT_GAME, DEFAULT_TOURNAMENT_GAME } from "../../games/index.ts";
import { requireNumber } from "../../kit/fields.ts";
import {
  bonusIn,
  DEFAULT_LEVEL,
  draftInput,
  draftScore,
  guestDraft,
  readDraft,
} from "../entrants/entrant-draft.ts";
import { type EditedEntrant, parsePrizes } from "../entrants/entrant-editor.ts";
import type { ListedEntrant } from "../entrants/entrants-window.ts";
import { parseTopCut } from "../entrants/finish.ts";
import { DraftList, isPlayersDraft, type ListedDraft } from "./draft-list.ts";
import { type PastedLine, readPastedList } from "./pasted-list.ts";

/** A tournament as it has been set up so far. */
export class TournamentDraft {
  /** The fields that belong to no entrant, as they are typed. */
  readonly answers = {
    name: "",
    game: DEFAULT_TOURNAMENT_GAME,
    format: "swiss",
    mcmahon: "",
    rounds: "",
    topCut: "",
    absenceScore: "0",
    preset: "",
    prizes: "",
    pasted: "",
    limit: "",
    limitUnit: "rounds",
  };
  readonly list = new DraftList();
  showsMore = false;
  /** The scene's tokens that lack stats, and so wait outside the list until they have some. */
  waiting: EntrantDraft[] = [];
  /** The ids of those who have come into the list from there. */
  private admitted = new Set<string>();

  constructor(readonly id: string) {}

  /** All that has been typed, as it is stored. */
  get form(): TournamentForm {
    return { answers: this.answers, entrants: this.list.drafts, waiting: this.waiting };
  }

  set form({ answers, entrants, waiting }: TournamentForm) {
    Object.assign(this.answers, answers);
    this.list.restore(structuredClone(entrants));
    this.waiting = structuredClone(waiting);
  }

  get gameId(): GameId {
    return this.answers.game as GameId;
  }

  get format(): Format {
    const { format, mcmahon } = this.answers;
    return format === "swiss" && mcmahon ? "mcmahon" : (format as Format);
  }

  get hasStartScores(): boolean {
    return this.format === "mcmahon";
  }

  get rules(): RuleSettings["rules"] {
    return readTournamentSettings(tabletop).rules;
  }

  get preset(): Preset | null {
    return (this.answers.preset || null) as Preset | null;
  }

  faultOf(draft: EntrantDraft): Refusal | null {
    return readDraft(draft, this.gameId, this.preset).fault;
  }

  /** The usual game, unless more of these have the stats for the other, as in an Exalted world. */
  chooseGameFor(entrants: EntrantDraft[]): void {
    const countReady = (gameId: GameId): number =>
      entrants.filter((each) => !readDraft(each, gameId, null).fault).length;
    if (countReady(DEFAULT_GAME) > countReady(DEFAULT_TOURNAMENT_GAME)) this.answers.game = DEFAULT_GAME;
  }

  /** Lists the scene's tokens while they have the stats for the game. The others wait outside the list. */
  admitReady(): void {
    const unready = this.list.drafts.filter((draft) => this.admitted.has(draft.id) && this.faultOf(draft));
    for (const { id } of unready) this.list.remove(id);
    const outside = [...unready, ...this.waiting].filter((draft) => !this.list.findSame(draft));
    this.waiting = outside.filter((draft) => this.faultOf(draft));
    for (const draft of outside) if (!this.waiting.includes(draft)) this.admitted.add(this.list.add(draft));
  }

  listed(): ListedEntrant[] {
    return this.list.drafts.slice(0, MAX_ENTRANTS + 1).map((draft) => ({
      ...draft,
      stats: readDraft(draft, this.gameId, this.preset).stats,
      bonus: bonusIn(draft, this.gameId),
      startScore: orNull(() => draftScore(draft)) ?? 0,
    }));
  }

  saveEntrant(id: string, { name, img, stats, bonus, startScore }: EditedEntrant): void {
    const draft = this.list.find(id);
    if (!draft) return;
    if (this.list.drafts.some((each) => each !== draft && each.name === name))
      throw new Refusal("name-taken", { name });
    Object.assign(draft, { bonus, startScore: startScore ? String(startScore) : "" });
    if (!draft.uuid) Object.assign(draft, { name, img, edited: { ...draft.edited, [this.gameId]: stats } });
  }

  readPasted(): PastedLine[] {
    return readPastedList(this.answers.pasted, this.gameId, this.hasStartScores);
  }

  /** A list that names none of the players' characters is one of NPCs, to play against them. */
  keptByReplacing(lines: PastedLine[]): ListedDraft[] {
    const namesPlayers = lines.some(
      ({ character }) => character && hasPlayerOwner(tabletop, character.actor),
    );
    return namesPlayers ? [] : this.list.drafts.filter(isPlayersDraft);
  }

  /** The unclear lines stay in the box to be corrected, below any header that they need. */
  enterPasted(isReplacing: boolean): void {
    const lines = this.readPasted();
    this.list.addPasted(lines, isReplacing ? this.keptByReplacing(lines) : this.list.drafts);
    if (isReplacing) this.waiting = [];
    const left = lines.some(({ fault }) => fault)
      ? lines.filter(({ entrant, fault }) => fault || !entrant)
      : [];
    this.answers.pasted = left.map(({ text }) => text).join("\n");
    if (this.format === "swiss" && lines.some(({ entrant }) => entrant?.startScore)) {
      this.answers.mcmahon = "on";
      this.showsMore = true;
    }
  }

  /** The request that creates the tournament. Throws the first thing that is wrong. */
  requireRequest(start: boolean): RefereeRequest {
    const { answers, gameId, list } = this;
    if (this.readPasted().some(({ entrant, fault }) => entrant ?? fault)) throw new Refusal("paste-waiting");
    requireFieldSize(list.drafts.length);
    return {
      type: "create-tournament",
      tournament: this.id,
      form: this.form,
      topCut: hasPlannedRounds(this.format) ? parseTopCut(answers.topCut) : null,
      name: answers.name,
      game: gameId,
      format: this.format,
      entrants: list.drafts.map((draft) => draftInput(draft, gameId, this.hasStartScores)),
      start,
      rounds: this.requireRounds(),
      absenceScore: Number(answers.absenceScore) as 0 | 0.5,
      preset: this.preset,
      prizes: parsePrizes(answers.prizes),
      roundLimit: this.requireRoundLimit(),
    };
  }

  /** Stores the set-up even if it makes no tournament yet. */
  async save(): Promise<void> {
    const { id: tournament, gameId, form, answers } = this;
    const request = orNull(() => this.requireRequest(false));
    const saveForm = (): Promise<string> =>
      askReferee({ type: "save-draft", tournament, name: answers.name, game: gameId, form });
    await (request ? askReferee(request).catch(saveForm) : saveForm());
  }

  /** Null leaves it to the number of entrants. */
  private requireRounds(): number | null {
    const { rounds } = this.answers;
    return hasPlannedRounds(this.format) && rounds.trim()
      ? requireNumber(rounds, { name: t("what.rounds"), min: 1, max: MAX_SWISS_ROUNDS, isWhole: true })
      : null;
  }

  requireRoundLimit(): number | null {
    return parseRoundLimit(this.answers.limit, this.answers.limitUnit, this.gameId);
  }
}

/** The set-up of a draft that a macro made. */
export function formOf(tournament: Tournament): TournamentForm {
  const { name, game: gameId, format, plannedRounds, topCut, absenceScore, prizes, roundLimit } = tournament;
  const entrants = tournament.entrants.map(({ actor, name: entrantName, img, stats, bonus, startScore }) => ({
    ...guestDraft(entrantName, DEFAULT_LEVEL, 0),
    ...(actor ? { uuid: actor, details: stats } : { edited: { [gameId]: stats } }),
    img,
    bonus,
    startScore: startScore ? String(startScore) : "",
  }));
  const answers = {
    name,
    game: gameId,
    format: format === "mcmahon" ? "swiss" : format,
    mcmahon: format === "mcmahon" ? "on" : "",
    rounds: String(plannedRounds),
    topCut: String(topCut ?? ""),
    absenceScore: String(absenceScore),
    prizes: prizes.join("\n"),
    limit: String(roundLimit ?? ""),
  };
  return { answers, entrants, waiting: [] };
}
