// The list from which an actor is picked. A long one is cut short, and gets a field that searches it.

import { nameKey, wordsOf } from "../../core/words.ts";
import { asDoc } from "../../foundry/tabletop.ts";
import type { ActorDoc } from "../../referee/queries.ts";
import { numberDuplicates, shortName } from "../../storage/identity.ts";
import { numberText, t, tCount } from "../../text/localize.ts";
import type { Searches } from "../kit/base-window.ts";
import type { OptionView } from "../kit/views.ts";
import { charactersOf, GUEST, sceneTokens } from "./candidates.ts";

/** For each group. */
const MOST_LISTED = 50;
const collator = new Intl.Collator(undefined, { numeric: true });

interface Candidate {
  uuid: string;
  name: string;
  /** The UUID of the actor that keeps the record. */
  actor: string;
}

interface CandidateGroup {
  label: string;
  members: Candidate[];
}

export interface ActorPickerView {
  groups: { label: string; options: OptionView[] }[];
  search: { key: string; text: string; label: string; status: string; findsAny: boolean } | null;
}

export interface PickerOptions {
  /** Which of its window's pickers this is. */
  key?: string;
  label: string;
  chosen: string;
  /** The UUIDs of actors to leave out. */
  taken?: unknown[];
  offersGuest?: boolean;
}

export type PickerDrawer = (options: PickerOptions) => ActorPickerView;

/** For one drawing of a window, whose pickers all share one reading of the world's actors. */
export function pickerDrawer(searches: Searches): PickerDrawer {
  let groups: CandidateGroup[] | undefined;
  return (options) => pickerView((groups ??= listCandidates()), searches, options);
}

function listCandidates(): CandidateGroup[] {
  const onScene = charactersOf(sceneTokens()).map(({ uuid, name, actor }) => ({
    uuid,
    name,
    actor: actor.uuid,
  }));
  const inSidebar = game.actors
    .filter((actor) => actor.visible)
    .map(asDoc<ActorDoc>)
    .map(({ uuid, name }) => ({ uuid, name, actor: uuid }));
  const inOrder = (members: Candidate[]): Candidate[] =>
    numberDuplicates(members.sort((a, b) => (a.name === b.name ? 0 : collator.compare(a.name, b.name))));
  return [
    { label: t("pick.scene"), members: inOrder(onScene) },
    { label: t("pick.sidebar"), members: inOrder(inSidebar) },
  ];
}

function pickerView(all: CandidateGroup[], searches: Searches, options: PickerOptions): ActorPickerView {
  const { key = "who", label, chosen, taken = [], offersGuest = false } = options;
  const text = searches[key] ?? "";
  const words = wordsOf(text);
  const leftOut = new Set(taken);
  const isFound = ({ name, actor }: Candidate): boolean =>
    !leftOut.has(actor) && words.every((word) => nameKey(name).includes(word));
  const optionOf = ({ uuid, name }: Candidate): OptionView => ({
    value: uuid,
    label: shortName(name),
    selected: uuid === chosen,
  });

  const counts = { count: 0, shown: 0 };
  const groups = all.map(({ label: heading, members }) => {
    const found = words.length + leftOut.size > 0 ? members.filter(isFound) : members;
    const listed = found.slice(0, MOST_LISTED);
    counts.count += found.length;
    counts.shown += listed.length;
    return { label: heading, options: listed.map(optionOf) };
  });
  // Whoever was picked stays in the list, whatever is searched for.
  const isListed = groups.some((group) => group.options.some(({ selected }) => selected));
  const unlisted =
    chosen && !isListed
      ? all.flatMap(
          ({ members }) => members.find(({ uuid, actor }) => uuid === chosen && !leftOut.has(actor)) ?? [],
        )
      : [];
  groups.push({ label: t("pick.picked"), options: unlisted.map(optionOf) });
  if (offersGuest)
    groups.push({
      label: t("pick.other"),
      options: [{ value: GUEST, label: t("pick.guest"), selected: chosen === GUEST }],
    });

  const isLong = text !== "" || counts.shown < counts.count;
  const status = statusText(counts, words.length > 0);
  return {
    groups: groups.filter((group) => group.options.length > 0),
    search: isLong
      ? { key, text, label: t("pick.searchFor", { label }), status, findsAny: counts.count > 0 }
      : null,
  };
}

function statusText({ count, shown }: { count: number; shown: number }, isSearching: boolean): string {
  if (count === 0) return t("pick.none");
  if (shown < count) return t("pick.some", { shown, count: numberText(count) });
  return isSearching ? tCount("pick.found", count) : "";
}
