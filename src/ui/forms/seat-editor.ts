import { keysOf } from "../../core/lists.ts";
import { Queue } from "../../core/queue.ts";
import { Refusal } from "../../core/refusal.ts";
import { kindOfStat, type Preset } from "../../core/stats.ts";
import { save } from "../../foundry/saves.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { definitionOf, isPower, presetStats, statsOf } from "../../games/catalogue.ts";
import type { GameId, Stat, Stats } from "../../games/index.ts";
import {
  type ActorRef,
  type Character,
  clearChanges,
  guestSeating,
  ownersOf,
  presetChanges,
  readSeating,
  readTokenSeating,
  requireCharacter,
  type Seating,
  whyUnseatable,
} from "../../referee/queries.ts";
import { parseStatField } from "../../sheets/parse.ts";
import type { TypedValues } from "../../storage/actor.ts";
import { t } from "../../text/localize.ts";
import { variantsOf } from "../games/index.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { isMine, mayObserve } from "../kit/viewer.ts";
import { findDifferingToken, GUEST, type TokenSheet } from "./candidates.ts";

/** One seat's stats in a window, and typing over them. An actor's are saved as they are typed. */
export class SeatEditor {
  readonly guest = { name: "", stats: {} as TypedValues };
  /** Whether what is typed is for this token alone, though nothing may have been typed yet. */
  typesApart = false;
  sheetChoice = "actor";
  showsPowers = false;
  /** What is in a field but not saved: text still being typed, text that is no rating, or a save that failed. */
  readonly unsaved: Partial<Record<Stat, string>> = {};
  /** Why a field's text isn't what would be rolled. */
  readonly errors = new Map<Stat, "invalid" | "unsaved">();
  private saves = new Queue();

  /** `pick` is a UUID, GUEST, or empty. A tournament reads sidebar actors alone, and so offers no token's sheet. */
  constructor(
    readonly pick = "",
    private offersToken = true,
    private saveGuest?: (stats: Partial<Stats>) => Promise<void>,
  ) {}

  get character(): Character | null {
    return this.pick && this.pick !== GUEST ? requireCharacter(tabletop, this.pick) : null;
  }

  get name(): string {
    return this.character?.name ?? (this.guest.name.trim() || t("seat.guestName"));
  }

  /** Whether this user may see the stats. */
  get isObserved(): boolean {
    return this.pick === GUEST || (this.character !== null && mayObserve(this.character.actor));
  }

  seating(gameId: GameId): Seating {
    const { character } = this;
    if (!character) return guestSeating(this.guest.stats, gameId);
    const sheet = this.sheet(gameId);
    return sheet
      ? readTokenSeating(tabletop, character.actor, sheet, gameId)
      : readSeating(tabletop, character.actor, gameId);
  }

  /** The token's sheet, if that was chosen over the sidebar actor's. */
  sheet(gameId: GameId): string | undefined {
    return this.sheetChoice === "token" ? this.tokenSheet(gameId)?.uuid : undefined;
  }

  tokenSheet(gameId: GameId): TokenSheet | null {
    const { character } = this;
    // A player who is online is asked to accept a GM's game, and chooses then.
    if (!character || (game.user.isGM && ownersOf(tabletop, character.actor).some(({ active }) => active)))
      return null;
    return this.offersToken ? findDifferingToken(character.actor, gameId, character.uuid) : null;
  }

  /** What is wrong with the fields of this game. A power that can't be read is only left out. */
  fieldRefusals(gameId: GameId): Refusal[] {
    return statsOf(gameId).flatMap((stat) => {
      const error = this.errors.get(stat);
      if (error === "invalid" && isPower(stat)) return [];
      const data = { name: this.name, stat, value: (this.unsaved[stat] ?? "").slice(0, 40) };
      return error ? new Refusal(error === "invalid" ? "bad-rating" : "unsaved-stat", data) : [];
    });
  }

  /** Saves what is still being typed or failed to save, and throws what is wrong with the fields. */
  async saveTyped(gameId: GameId): Promise<void> {
    await this.saves.idle;
    for (const stat of statsOf(gameId))
      if (this.unsaved[stat] !== undefined) await this.commit(stat, this.unsaved[stat], gameId);
    const [refusal] = this.fieldRefusals(gameId);
    if (refusal) throw refusal;
  }

  /** Who is to sit down. Throws what is wrong that this user can see to. */
  async requirePlayer(gameId: GameId): Promise<ActorRef> {
    await this.saveTyped(gameId);
    const { character } = this;
    const isOwn = !character || isMine(character.actor);
    const refusal = isOwn ? whyUnseatable(this.seating(gameId), gameId, this.name) : null;
    if (refusal) throw refusal;
    return character ? character.uuid : { name: this.name, stats: this.seating(gameId).stats };
  }

  field(name: string, value: string, dataset: Dataset, isCommitted: boolean, gameId: GameId): unknown {
    if (name === "guestName") this.guest.name = value;
    if (name === "sheet") this.sheetChoice = value;
    if (name === "apart") return isCommitted && this.setApart(Boolean(value));
    const stat = statsOf(gameId).find((each) => each === dataset.stat);
    if (name !== "stat" || !stat) return undefined;
    if (["number", "text"].includes(kindOfStat(definitionOf(stat)))) this.unsaved[stat] = value;
    // A remark follows each keystroke, though the stat is saved only when its field is left.
    if (parseStatField(stat, value) === "invalid") this.errors.set(stat, "invalid");
    else if (this.errors.get(stat) === "invalid") this.errors.delete(stat);
    return isCommitted && this.commit(stat, value, gameId);
  }

  actions(gameId: GameId): Actions {
    return {
      preset: ({ value }) => this.save(() => this.presetChanges(value as Preset, gameId)),
      suggestion: () => this.save(() => this.suggestedChanges(gameId)),
      mapping: () => openWindow.mapping(),
      powers: () => (this.showsPowers = !this.showsPowers),
      clear: () => this.save(() => this.clearChanges(gameId)),
    };
  }

  /** A preset also fills what the game's other variants lack, so that it is needed only once. */
  presetChanges(preset: Preset, gameId: GameId): TypedValues {
    const games = [gameId, ...variantsOf(gameId).filter((each) => each !== gameId)];
    const { character } = this;
    return character
      ? presetChanges(tabletop, character.actor, preset, games)
      : Object.assign({}, ...games.reverse().map((each) => presetStats(preset, each)));
  }

  private suggestedChanges(gameId: GameId): TypedValues {
    return Object.assign({}, ...variantsOf(gameId).map((each) => this.seating(each).suggested));
  }

  clearChanges(gameId: GameId): TypedValues {
    const { character } = this;
    return character ? clearChanges(tabletop, character.actor, variantsOf(gameId)) : {};
  }

  private async setApart(isApart: boolean): Promise<void> {
    await this.saves.idle;
    const { character } = this;
    if (character && !isApart) await save.sharedTypedStats(character.actor);
    this.typesApart = isApart;
  }

  private async commit(stat: Stat, text: string, gameId: GameId): Promise<void> {
    const parsed = parseStatField(stat, text);
    if (parsed === "invalid") return void this.errors.set(stat, "invalid");
    // The sheet's own number is no override, and mustn't hold the stat back when the sheet changes.
    const { sheet, missing } = this.seating(gameId);
    const value = parsed === "missing" ? null : parsed.value;
    const isSheets = value === sheet[stat] && missing.length === 0 && this.pick !== GUEST;
    await this.save(() => ({ [stat]: isSheets ? null : value }));
  }

  /** The changes are worked out once the saves before them are in. */
  private save(changesOf: () => TypedValues): Promise<void> {
    const typed = { ...this.unsaved };
    return this.saves.add(async () => {
      const { character } = this;
      const changes = changesOf();
      const stats = keysOf(changes);
      // A checkbox or a preset that fails to save is drawn as it was. Typed text stays, and is marked.
      try {
        if (character) await save.typedStats(character.actor, changes, this.typesApart);
        else {
          const known = Object.entries({ ...this.guest.stats, ...changes }).filter(
            ([, value]) => value !== null,
          );
          await this.saveGuest?.(Object.fromEntries(known));
          Object.assign(this.guest.stats, changes);
        }
      } catch (error) {
        for (const stat of stats) if (typed[stat] !== undefined) this.errors.set(stat, "unsaved");
        throw error;
      }
      for (const stat of stats) {
        this.errors.delete(stat);
        if (this.unsaved[stat] === typed[stat]) this.unsaved[stat] = undefined;
      }
    });
  }
}
