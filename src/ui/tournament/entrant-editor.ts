// The form for one entrant: the stat editor that a seat has, and what only an entrant has.

import type { Bonus } from "../../core/bonus.ts";
import { fromKeys, keysOf } from "../../core/lists.ts";
import { reportErrors } from "../../foundry/errors.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { getGame } from "../../games/index.ts";
import { isPlayerCharacter, readyEntrant } from "../../referee/queries.ts";
import { type Entrant, entrantOf } from "../../storage/tournament.ts";
import { isStartScore, MAX_START_SCORE } from "../../tournament/list-details.ts";
import { GUEST } from "../forms/candidates.ts";
import { type SeatEditorView, seatEditorView } from "../forms/seat-editor-view.ts";
import { SeatEditor } from "../forms/seat-editor.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { type BonusField, bonusFields, parseBonus, parseTypedNumber } from "../kit/fields.ts";
import type { TournamentEdits } from "./edits.ts";

export interface EntrantEditorView {
  seat: SeatEditorView;
  /** A guest's portrait. */
  img: { value: string } | null;
  bonus: BonusField[];
  note: string;
  /** Null for a player's character. */
  favoured: { checked: boolean } | null;
}

/** A field that is left blank gives no head start. */
export function typeStartScore(
  edits: TournamentEdits,
  id: string,
  text: string,
  isCommitted: boolean,
): unknown {
  return edits.type(`${id}:startScore`, text, isCommitted, (typed) => {
    const startScore = parseTypedNumber(typed) ?? 0;
    if (!isStartScore(startScore))
      throw new Refusal("bad-entrant-score", {
        name: entrantOf(edits.tournament, id).name,
        max: MAX_START_SCORE,
      });
    return edits.send({ type: "edit-entrant", entrant: id, startScore });
  });
}

export class EntrantEditor {
  private seat: SeatEditor;

  constructor(
    private edits: TournamentEdits,
    readonly id: string,
  ) {
    const { entrant } = this;
    this.seat = new SeatEditor(entrant.actor ?? GUEST, false, (stats) =>
      edits.inTurn(() => edits.send({ type: "edit-entrant", entrant: id, guest: { stats } })),
    );
    const ready = orNull(() => readyEntrant(tabletop, edits.tournament, entrant)) ?? entrant;
    if (!entrant.actor) Object.assign(this.seat.guest, { name: entrant.name, stats: { ...ready.stats } });
  }

  private get entrant(): Entrant {
    return entrantOf(this.edits.tournament, this.id);
  }

  private textOf(key: string, stored: string | number | undefined): string {
    return this.edits.textOf(`${this.id}:${key}`, stored ?? "");
  }

  view(): EntrantEditorView {
    const { actor, name, img, bonus, note } = this.entrant;
    const game = getGame(this.edits.tournament.game);
    return {
      seat: seatEditorView(this.seat, game.id, { name, bonus }),
      img: actor ? null : { value: this.textOf("img", img) },
      bonus: bonusFields(
        game,
        fromKeys(game.bonusParts, (part) => this.textOf(part, bonus[part])),
      ),
      note: this.textOf("note", note),
      favoured: isPlayerCharacter(tabletop, this.entrant)
        ? null
        : { checked: this.textOf("favoured", this.entrant.favoured ? "on" : "") !== "" },
    };
  }

  field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    const { edits, id: entrant } = this;
    const edit = (changes: {
      note?: string;
      favoured?: boolean;
      bonus?: Bonus;
      guest?: object;
    }): Promise<void> => edits.send({ type: "edit-entrant", entrant, ...changes });
    const part = dataset.part ?? "";
    const savers: Record<string, (text: string) => unknown> = {
      guestName: (text) => edit({ guest: { name: text } }),
      img: (text) => edit({ guest: { img: text.trim() } }),
      note: (note) => edit({ note }),
      favoured: (text) => edit({ favoured: text !== "" }),
      bonus: (text) => {
        const { bonus, name: owner } = this.entrant;
        const texts = fromKeys(keysOf(bonus), (each) => String(bonus[each]));
        return edit({ bonus: parseBonus(getGame(edits.tournament.game), { ...texts, [part]: text }, owner) });
      },
    };
    const saving = this.seat.field(name, value, dataset, isCommitted, edits.tournament.game);
    const save = savers[name];
    return save ? edits.type(`${entrant}:${part || name}`, value, isCommitted, save) : saving;
  }

  actions(): Actions {
    const callback = (path: string): void => void reportErrors(() => this.field("img", path, {}, true));
    return {
      ...this.seat.actions(this.edits.tournament.game),
      browse: () =>
        new foundry.applications.apps.FilePicker.implementation({
          type: "image",
          current: this.entrant.img,
          callback,
        }).browse(),
    };
  }

  /** Throws what is wrong with the stats that were typed. */
  saveTyped(): Promise<void> {
    return this.seat.saveTyped(this.edits.tournament.game);
  }
}
