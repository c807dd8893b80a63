// What a user has half typed on a card. Foundry rebuilds a card at each change, so it is kept here.

import { at } from "../../core/lists.ts";
import type { Match } from "../../storage/match.ts";
import { presenterOf } from "../games/index.ts";
import type { GameView } from "../games/presenter.ts";
import type { FieldTexts } from "../kit/bonus-fields.ts";

interface SeatDraft {
  fields: FieldTexts;
  /** The revision of the card from which a roll was sent with these fields. */
  sentAt?: number;
  /** The fields of the roll before. */
  previous?: FieldTexts;
}

const seatDrafts = new Map<string, SeatDraft>();

/** Fields are for one roll. The card, not the referee's answer, says whether that roll was made. */
function draftOf(match: Match, seat: number): SeatDraft {
  const draft = seatDrafts.get(`${match.id} ${seat}`) ?? { fields: {} };
  const { fields, previous, sentAt = Infinity } = draft;
  if (at(match.seats, seat).since <= sentAt) return draft;
  // A roll with nothing added doesn't take the place of the last spending.
  const hadChoices = Object.entries(fields).some(
    ([field, value]) => value && !(field in keptOf(match, fields)),
  );
  return { fields: keptOf(match, fields), previous: hadChoices ? fields : previous };
}

function keptOf(match: Match, fields: FieldTexts): FieldTexts {
  const { keptFields } = presenterOf(match.game);
  return Object.fromEntries(Object.entries(fields).filter(([field]) => keptFields.includes(field)));
}

/** What is typed, over what the game has stored. */
export function fieldsOf(view: GameView, seat: number): FieldTexts {
  return { ...presenterOf(view.match.game).savedFields(view, seat), ...draftOf(view.match, seat).fields };
}

/** Empties what was entered for the next roll, and leaves the choices that last. */
export function clearFields(match: Match, seat: number): void {
  const { fields, previous } = draftOf(match, seat);
  seatDrafts.set(`${match.id} ${seat}`, { fields: keptOf(match, fields), previous });
}

export function previousFieldsOf(match: Match, seat: number): FieldTexts {
  return draftOf(match, seat).previous ?? {};
}

export function setFields(match: Match, seat: number, changes: FieldTexts): void {
  const { fields, previous } = draftOf(match, seat);
  seatDrafts.set(`${match.id} ${seat}`, { fields: { ...fields, ...changes }, previous });
}

export function markFieldsSent(match: Match, seat: number): void {
  seatDrafts.set(`${match.id} ${seat}`, { ...draftOf(match, seat), sentAt: match.revision });
}
