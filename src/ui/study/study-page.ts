// The page of a record that says whom a student knows, and what is left of the day.

import { MAX_STUDY } from "../../core/game.ts";
import { Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { ALL_RESOURCES, countsDays, dailyBalances, isStudent } from "../../games/catalogue.ts";
import { allGames, type GameId, type Stats } from "../../games/index.ts";
import { type Acquaintance, type ActorRecord, isSamePerson, personKey } from "../../records/record.ts";
import { opponentsIn, opponentsPlayed, roundsOfStudy, totalsOn } from "../../records/study.ts";
import {
  type ActorDoc,
  asOpponent,
  clansPlayed,
  currentDay,
  readSeating,
  type RefereeRequest,
  requireCharacter,
  spentOnDay,
  withEndedWatches,
} from "../../referee/queries.ts";
import { numberDuplicates, shortName } from "../../storage/identity.ts";
import { listText, t, tCount } from "../../text/localize.ts";
import { clanText } from "../../text/stats.ts";
import { type ActorPickerView, pickerDrawer } from "../forms/actor-picker.ts";
import { GUEST } from "../forms/candidates.ts";
import type { Searches } from "../kit/base-window.ts";
import type { Dataset } from "../kit/controls.ts";
import { requireNumber } from "../kit/fields.ts";
import { isMine } from "../kit/viewer.ts";

interface OpponentRowView {
  id: string;
  name: string;
  met: boolean;
  /** Whether a game in the history says so, which the GM can't overrule. */
  isRecorded: boolean;
  study: number;
  metLabel: string;
  studyLabel: string;
}

export interface StudyPageView {
  left: string;
  school: {
    rows: OpponentRowView[];
    clans: string;
    addedClans: string;
    who: string;
    guestName: string;
    isGuest: boolean;
    picker: ActorPickerView | null;
  } | null;
}

/** The game in which this character is a student, or has something that lasts a day. Secret, like their traits. */
export function findDailyGame(actor: ActorDoc): { gameId: GameId; stats: Partial<Stats> } | null {
  const games = isMine(actor) ? allGames().filter(({ study }) => study) : [];
  return (
    games
      .map(({ id }) => ({ gameId: id, stats: readSeating(tabletop, actor, id).stats }))
      .find(({ gameId, stats }) => countsDays(gameId, stats)) ?? null
  );
}

export class StudyPage {
  private answers = { who: "", guestName: "" };
  /** Opponents stay in the list once shown, so that a tick that was removed can be put back. */
  private shown = new Map<string, Acquaintance>();

  constructor(private uuid: string) {}

  syncWith(record: ActorRecord): void {
    const { study } = totalsOn(withEndedWatches(tabletop, record), currentDay(tabletop));
    for (const { id, name, isNPC } of [...opponentsPlayed(record), ...study]) {
      const opponent = { id, name, isNPC };
      if (![...this.shown.values()].some((each) => isSamePerson(each, opponent)))
        this.shown.set(personKey(opponent), opponent);
    }
  }

  view(actor: ActorDoc, record: ActorRecord, searches: Searches): StudyPageView | null {
    const found = findDailyGame(actor);
    if (!found) return null;
    const { gameId, stats } = found;
    const balances = dailyBalances(gameId, stats, spentOnDay(tabletop, record, currentDay(tabletop)));
    const amounts = ALL_RESOURCES.flatMap(({ id }) =>
      id in balances ? tCount(`amount.${id}`, balances[id] ?? 0) : [],
    );
    const clans = clansPlayed(tabletop, gameId, record);
    const school = {
      ...this.answers,
      rows: this.rows(record),
      clans: clans.length > 0 ? t("study.clans", { clans: listText(clans.map(clanText)) }) : "",
      addedClans: record.acquaintances.clans.join(", "),
      isGuest: this.answers.who === GUEST,
      picker: game.user.isGM
        ? pickerDrawer(searches)({
            label: t("study.addOpponent"),
            chosen: this.answers.who,
            taken: [this.uuid, ...[...this.shown.values()].map(({ id }) => id)],
            offersGuest: true,
          })
        : null,
    };
    return {
      left: amounts.length > 0 ? t("study.left", { amounts: listText(amounts) }) : "",
      school: isStudent(gameId, stats) ? school : null,
    };
  }

  private rows(record: ActorRecord): OpponentRowView[] {
    const played = opponentsPlayed(record);
    const recorded = opponentsIn(record.history);
    const today = totalsOn(withEndedWatches(tabletop, record), currentDay(tabletop));
    return numberDuplicates([...this.shown].map(([id, opponent]) => ({ id, opponent, name: opponent.name })))
      .map(({ id, opponent, name }) => ({
        id,
        name,
        met: played.some((each) => isSamePerson(each, opponent)),
        isRecorded: recorded.some((each) => isSamePerson(each, opponent)),
        study: roundsOfStudy(today, opponent),
        metLabel: t("study.hasPlayed", { name }),
        studyLabel: t("study.roundsOf", { name }),
      }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** The request that a field's new value calls for, if any. */
  field(
    name: string,
    value: string,
    { opponent: id = "" }: Dataset,
    isCommitted: boolean,
  ): RefereeRequest | null {
    if (name === "who" || name === "guestName") this.answers[name] = value;
    if (!isCommitted) return null;
    if (name === "clans") return { type: "set-clans", actor: this.uuid, clans: value };
    const opponent = this.shown.get(id);
    if (!opponent) return null;
    const request = { type: "set-opponent", actor: this.uuid, opponent } as const;
    if (name === "met") return { ...request, met: value !== "" };
    const limits = { name: t("what.study"), min: 0, max: MAX_STUDY, isWhole: true };
    return { ...request, study: requireNumber(value.trim() || "0", limits) };
  }

  /** Adds whoever is picked, as played. */
  async add(): Promise<void> {
    const { who, guestName } = this.answers;
    if (who === GUEST && !guestName.trim()) throw new Refusal("guest-name");
    const character = who === GUEST ? null : requireCharacter(tabletop, who);
    const { id, name } = asOpponent({
      actor: character?.actor.uuid ?? null,
      name: character?.name ?? shortName(guestName),
    });
    await askReferee({ type: "set-opponent", actor: this.uuid, opponent: { id, name }, met: true });
    this.answers = { who: "", guestName: "" };
  }
}
