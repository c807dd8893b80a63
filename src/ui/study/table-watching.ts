// Choosing a table of the next round for each student who has no game in it.

import { tabletop } from "../../foundry/tabletop.ts";
import { isStudent } from "../../games/catalogue.ts";
import { getGame } from "../../games/index.ts";
import {
  findWatchedTable,
  hasGameIn,
  isFree,
  isSameWatcher,
  type RefereeRequest,
} from "../../referee/queries.ts";
import type { Watcher } from "../../storage/identity.ts";
import { entrantOf, type Tournament } from "../../storage/tournament.ts";
import { t } from "../../text/localize.ts";
import { type Pairing, seatsOf } from "../../tournament/types.ts";
import type { OptionView } from "../kit/views.ts";
import { ownStudents } from "./watching.ts";

/** A list from which someone picks what they do in the next round. */
export interface RoundChoiceView {
  who: string;
  label: string;
  options: OptionView[];
}

interface Student extends Watcher {
  /** As a request names them. */
  who: string;
}

/** This user's students, entrants or not. */
export function studentsFor(tournament: Tournament): Student[] {
  const { game: gameId, entrants, watchers } = tournament;
  if (!getGame(gameId).study) return [];
  const own = ownStudents(gameId).map(({ actor, name, uuid }) => ({ name, actor: actor.uuid, who: uuid }));
  if (!game.user.isGM) return own;
  const all = [
    ...entrants
      .filter((entrant) => isStudent(gameId, entrant.stats))
      .map(({ id, name, actor }) => ({ name, actor, who: actor ?? id })),
    ...own,
    ...watchers.flatMap(({ name, actor }) => (actor ? { name, actor, who: actor } : [])),
  ];
  return all.filter((student, index) => all.findIndex((each) => isSameWatcher(each, student)) === index);
}

export function tableWatcherViews(tournament: Tournament, tables: Pairing[]): RoundChoiceView[] {
  if (tables.every(({ b }) => b === null)) return [];
  const idle = studentsFor(tournament).filter(
    (each) => !hasGameIn(tournament, tables, each) && isFree(tabletop, each),
  );
  return idle.map((student) => {
    const players = tournament.watchers.find((each) => isSameWatcher(each, student))?.players ?? [];
    const chosen = findWatchedTable(tables, players);
    const options = tables.flatMap((table, index) => {
      const [a = "", b] = seatsOf(table).map((id) => entrantOf(tournament, id).name);
      const label = b && t("study.table", { table: index + 1, a, b });
      return label ? { value: JSON.stringify(seatsOf(table)), label, selected: table === chosen } : [];
    });
    return {
      who: student.who,
      label: t("study.watches", { name: student.name }),
      options: [{ value: "null", label: t("study.noTable"), selected: !chosen }, ...options],
    };
  });
}

/** `value` is that of one of a view's options. */
export function watchTableRequest({ id, rounds }: Tournament, who: string, value: string): RefereeRequest {
  const players = JSON.parse(value) as [string, string] | null;
  return { type: "watch-table", tournament: id, round: rounds.length, who, players };
}
