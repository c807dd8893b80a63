import type { Bonus } from "../../core/bonus.ts";
import { at } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { MAX_SEATS } from "../../core/schemas.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import type { Setup } from "../../games/setup.ts";
import {
  readRuleSettings,
  type RefereeRequest,
  whyUnseatable,
  withFamiliarity,
} from "../../referee/queries.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import { t } from "../../text/localize.ts";
import { GUEST } from "../forms/candidates.ts";
import { parseRoundLimit } from "../forms/round-limit.ts";
import { SeatEditor } from "../forms/seat-editor.ts";
import { type FieldTexts, parseBonus, parseTypedNumber } from "../kit/fields.ts";

export interface SeatDraft {
  editor: SeatEditor;
  bonusTexts: FieldTexts;
  /** Undefined until Edit is clicked, or the seat is found to lack stats. */
  isEditing?: boolean;
  /** Undefined leaves it to the usual: an NPC plays itself. */
  builtIn?: boolean;
}

function seatDraft(pick = ""): SeatDraft {
  return { editor: new SeatEditor(pick), bonusTexts: {} };
}

/** A game as it has been set up so far. */
export class SetupDraft {
  /** The fields that belong to no seat, as they are typed. */
  readonly answers = {
    firstAttacker: "",
    private: "",

    title: "",
    stakes: "",
    limit: "",
    limitUnit: "rounds",
  };
  showsMore = false;
  /** At least six, so that a change of variant loses nobody. */
  private drafts: SeatDraft[];
  /** How many seats are wanted, in a game that leaves it open. */
  private seatsWanted: number;

  constructor(
    public gameId: GameId,
    picks: string[],
  ) {
    this.drafts = Array.from({ length: Math.max(MAX_SEATS, picks.length) }, (_, seat) =>
      seatDraft(picks[seat]),
    );
    this.seatsWanted = picks.length;
  }

  get seats(): SeatDraft[] {
    const [min, max] = getGame(this.gameId).seats;
    return this.drafts.slice(0, Math.min(max, Math.max(min, this.seatsWanted)));
  }

  /** Each seat's name, as the card will have it. */
  get names(): string[] {
    const named = this.seats.map(({ editor }, seat) => ({
      name: (editor.pick && orNull(() => editor.name)) || t("setup.seat", { seat: seat + 1 }),
    }));
    return numberDuplicates(named).map(({ name }) => name);
  }

  /** The names of those who were picked, and for whom this game has no seat. */
  get unseated(): string[] {
    const { seats } = this;
    const isSeated = (pick: string): boolean =>
      pick !== GUEST && seats.some(({ editor }) => editor.pick === pick);
    return this.drafts
      .slice(seats.length)
      .flatMap(({ editor }) => (editor.pick && !isSeated(editor.pick) && orNull(() => editor.name)) || []);
  }

  get firstAttacker(): number | null {
    const seat = parseTypedNumber(this.answers.firstAttacker);
    return getGame(this.gameId).isPlayedInRounds && seat !== null && seat < this.seats.length ? seat : null;
  }

  /** Opens the fields of a guest, and of anyone who can't sit down as they are. */
  editUnready(): void {
    for (const seat of this.seats) {
      const { editor } = seat;
      const isUnready = (): boolean =>
        editor.isObserved && whyUnseatable(editor.seating(this.gameId), this.gameId, "") !== null;
      if (editor.pick === GUEST || (editor.pick && orNull(isUnready))) seat.isEditing ??= true;
    }
  }

  seat(index: number, pick: string): void {
    this.drafts[index] = seatDraft(pick);
  }

  addSeat(): void {
    this.seatsWanted = this.seats.length + 1;
  }

  removeSeat(index: number): void {
    this.seatsWanted = this.seats.length - 1;
    this.drafts = [...this.drafts.toSpliced(index, 1), seatDraft()];
    this.answers.firstAttacker = "";
  }

  requireBonus(seat: number): Bonus {
    return parseBonus(getGame(this.gameId), at(this.seats, seat).bonusTexts, at(this.names, seat));
  }

  requireRoundLimit(): number | null {
    return parseRoundLimit(this.answers.limit, this.answers.limitUnit, this.gameId);
  }

  /** What would be played, for the odds. Throws while a field is wrong. */
  requireSetup(): Setup {
    const { gameId, seats, firstAttacker } = this;
    const [refusal] = seats.flatMap(({ editor }) => editor.fieldRefusals(gameId));
    if (refusal) throw refusal;
    const names = this.names;
    const seated = seats.map(({ editor }, seat) => ({
      name: at(names, seat),
      actor: editor.character?.actor.uuid ?? null,
      stats: editor.seating(gameId).stats,
    }));
    const players = withFamiliarity(tabletop, gameId, seated);
    return {
      game: gameId,
      players: players.map(({ stats }) => stats),
      familiarity: players.map(({ familiarity }) => familiarity),
      standing: seats.map((_, seat) => this.requireBonus(seat)),
      firstAttacker,
      rules: readRuleSettings(tabletop).rules,
      roundLimit: this.requireRoundLimit(),
    };
  }

  /** The request that starts the game. Throws the first thing that is wrong. */
  async requireRequest(): Promise<RefereeRequest> {
    const { gameId, answers, firstAttacker } = this;
    const seats = [];
    for (const [seat, { editor, builtIn }] of this.seats.entries()) {
      if (!editor.pick) throw new Refusal("empty-seat", { seat: seat + 1 });
      const who = await editor.requirePlayer(gameId);
      seats.push({ who, bonus: this.requireBonus(seat), builtIn, sheet: editor.sheet(gameId) });
    }
    return {
      type: "start",
      game: gameId,
      seats,
      firstAttacker,
      private: Boolean(answers.private),

      title: answers.title.trim(),
      stakes: answers.stakes.trim(),
      roundLimit: this.requireRoundLimit(),
    };
  }
}
