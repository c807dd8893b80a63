import { at } from "../../../core/lists.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { isPlayerCharacter, type ProposedPairing } from "../../../referee/queries.ts";
import { entrantOf, type Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { roundText } from "../../../text/tournament.ts";
import { pairAround, swapSeats } from "../../../tournament/reseating.ts";
import { repeatsIn } from "../../../tournament/schedule.ts";
import { type Pairing, seatsOf } from "../../../tournament/types.ts";

interface ProposedTableView {
  index: number;
  number: number;
  seats: { id: string; name: string; picked: boolean }[];
  isBye: boolean;
  hasPlayer: boolean;
  getsCard: boolean;
  warning: string | null;
}

export interface PreviewView {
  rows: ProposedTableView[];
  title: string;
  start: string;
}

function keyOf(table: Pairing): string {
  return JSON.stringify(seatsOf(table).sort());
}

/** The next round's pairings. When the field changes it pairs again, and keeps the tables that the GM made. */
export class Preview {
  private basis = "";
  private round = -1;

  private proposed: Pairing[] = [];
  private swapped: Pairing[] = [];
  private getsCard = new Set<string>();
  /** The entrant who was clicked first, of two to swap. */
  private picked: string | null = null;

  get tables(): ProposedPairing[] {
    return this.proposed.map((table) => ({ ...table, getsCard: this.getsCard.has(keyOf(table)) }));
  }

  /** Pairs again if the field or the results have changed. */
  follow(tournament: Tournament): void {
    const basis = JSON.stringify([tournament.entrants, tournament.rounds]);
    if (basis === this.basis) return;
    const round = tournament.rounds.length;
    if (round !== this.round) Object.assign(this, { round, swapped: [], getsCard: new Set() });
    Object.assign(this, { basis, proposed: pairAround(tournament, this.swapped), picked: null });
  }

  pick(id: string): void {
    if (this.picked !== null) this.swap(this.picked, id);
    this.picked = this.picked === null ? id : null;
  }

  private swap(one: string, other: string): void {
    const before = this.tables;
    this.proposed = swapSeats(this.proposed, one, other);
    before.forEach(({ getsCard = false }, index) => this.setInView(index, getsCard));
    const changed = this.proposed.filter((table, index) => keyOf(table) !== keyOf(at(before, index)));
    const moved = changed.flatMap(seatsOf);
    this.swapped = [
      ...this.swapped.filter((table) => !seatsOf(table).some((id) => moved.includes(id))),
      ...changed,
    ];
  }

  setInView(index: number, getsCard: boolean): void {
    const table = this.proposed[index];
    if (table) this.getsCard[getsCard ? "add" : "delete"](keyOf(table));
  }

  view(tournament: Tournament): PreviewView {
    const { tables } = this;
    const repeats = repeatsIn(tournament, tables);
    const rows = tables.map((table, index) => ({
      index,
      number: index + 1,
      seats: seatsOf(table).map((id) => ({
        id,
        name: entrantOf(tournament, id).name,
        picked: id === this.picked,
      })),
      isBye: table.b === null,
      hasPlayer: seatsOf(table).some((id) => isPlayerCharacter(tabletop, entrantOf(tournament, id))),
      getsCard: table.getsCard === true,
      warning: repeats.includes(table)
        ? t(table.b === null ? "tournament.secondBye" : "tournament.rematch")
        : null,
    }));
    const round = tournament.rounds.length;
    return {
      rows,
      title: roundText(tournament, round, "pairings"),
      start: roundText(tournament, round, "start"),
    };
  }
}
