// Ways into a tournament: tokens on the scene, one actor or guest, a folder, and a pasted list.

import { orRefusal, Refusal } from "../../core/refusal.ts";
import { type Preset, PRESETS } from "../../core/stats.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { asDoc, tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  type Character,
  type Doc,
  type EntrantInput,
  hasPlayerOwner,
  isPlayerCharacter,
  readSeating,
  requireCharacter,
  whyUnseatable,
} from "../../referee/queries.ts";
import { listText, t, tCount } from "../../text/localize.ts";
import { refusalText } from "../../text/refusals.ts";
import { MAX_ENTRANTS, MIN_ENTRANTS } from "../../tournament/types.ts";
import { type ActorPickerView, pickerDrawer } from "../forms/actor-picker.ts";
import {
  charactersInFolder,
  charactersOf,
  folderOptions,
  GUEST,
  sceneTokens,
  selectedTokens,
} from "../forms/candidates.ts";
import { DEFAULT_GAME, DEFAULT_TOURNAMENT_GAME } from "../games/index.ts";
import type { Searches } from "../kit/base-window.ts";
import type { Actions } from "../kit/controls.ts";
import { openWindow } from "../kit/open.ts";
import { type ButtonView, optionsOf, type OptionView } from "../kit/views.ts";
import type { TournamentEdits } from "./edits.ts";
import {
  DEFAULT_LEVEL,
  inputOf,
  type PastedLine,
  pastedLineView,
  type PastedLineView,
  readPastedList,
  withAnswer,
} from "./pasted-list.ts";

const UNCLEAR_LINES_NAMED = 20;

function whyNotReady({ actor, name }: Character, gameId: GameId): Refusal | null {
  const seating = orRefusal(() => readSeating(tabletop, actor, gameId));
  return seating instanceof Refusal ? seating : whyUnseatable(seating, gameId, name);
}

/** The selected tokens, or those in sight on the scene, or with no scene the players' characters. */
function charactersToOffer(): Character[] {
  const selected = selectedTokens();
  if (selected.length > 0) return charactersOf(selected);
  return charactersOf(
    game.scenes.current
      ? sceneTokens().filter(({ hidden }) => !hidden)
      : game.actors.filter((actor) => hasPlayerOwner(tabletop, asDoc<Doc>(actor))),
  );
}

/** Makes a draft of whoever is at hand, in the game that more of them have the stats for. Resolves to its id. */
export function createDraft(): Promise<string> {
  const atHand = charactersToOffer();
  const readyFor = (gameId: GameId): Character[] => atHand.filter((each) => !whyNotReady(each, gameId));
  const gameId =
    readyFor(DEFAULT_GAME).length > readyFor(DEFAULT_TOURNAMENT_GAME).length
      ? DEFAULT_GAME
      : DEFAULT_TOURNAMENT_GAME;
  const ready = readyFor(gameId);
  // A token without stats is likely an onlooker, unless it was selected, or hardly any has them.
  const takesAll = selectedTokens().length > 0 || ready.length < MIN_ENTRANTS;
  const entrants = (takesAll ? atHand : ready).map(({ uuid }) => ({ who: uuid }));
  return askReferee({ type: "new-draft", game: gameId, entrants });
}

export interface AddingView {
  tokens: ButtonView | null;
  newcomer: ActorPickerView & { who: string; newName: string; isGuest: boolean; levels: OptionView[] };
  folders: OptionView[];
  pasted: string;
  pasteHint: { label: string; example: string };
  paste: { lines: PastedLineView[]; fault: string | null; buttons: ButtonView[] } | null;
}

export class Adding {
  private answers = { who: "", newName: "", newLevel: DEFAULT_LEVEL as string };

  constructor(private edits: TournamentEdits) {}

  private get pasted(): string {
    return this.edits.textOf("pasted", this.edits.tournament.pasted);
  }

  private notEntered(characters: Character[]): Character[] {
    const entered = new Set(this.edits.tournament.entrants.map(({ actor }) => actor));
    return characters.filter(({ actor, uuid }) => !entered.has(actor.uuid) && !entered.has(uuid));
  }

  view(searches: Searches): AddingView {
    const { entrants, game: gameId, isDraft } = this.edits.tournament;
    const { who, newName, newLevel } = this.answers;
    const picker = pickerDrawer(searches)({
      label: t("tournament.add"),
      chosen: who,
      taken: entrants.map(({ actor }) => actor),
      offersGuest: true,
    });
    const isSelecting = selectedTokens().length > 0;
    const count =
      isSelecting || (isDraft && game.scenes.current) ? this.notEntered(charactersToOffer()).length : 0;
    const hint = "school" in getGame(gameId).stats ? "withSchool" : "plain";
    return {
      tokens:
        count > 0
          ? {
              action: "addTokens",
              label: tCount(isSelecting ? "tournament.addSelected" : "tournament.addScene", count),
            }
          : null,
      newcomer: {
        ...picker,
        who,
        newName,
        isGuest: who === GUEST,
        levels: optionsOf(PRESETS, newLevel, (each) => t(`preset.${each}`)),
      },
      folders: folderOptions(),
      pasted: this.pasted,
      pasteHint: { label: t(`paste.${hint}.label`), example: t(`paste.${hint}.example`) },
      paste: this.pasteView(),
    };
  }

  private pasteView(): AddingView["paste"] {
    const { tournament } = this.edits;
    const lines = orRefusal(() => readPastedList(this.pasted, tournament));
    if (lines instanceof Refusal) return { lines: [], fault: refusalText(lines), buttons: [] };
    if (lines.length === 0) return null;
    const clear = lines.filter(({ entrant, fault }) => entrant && !fault);
    const added = clear.filter(({ entered }) => !entered).length;
    const unclear = lines.flatMap(({ fault, number }) => (fault ? String(number) : []));
    const kept = this.keptByReplacing(lines).length;
    const dropsSome =
      tournament.isDraft && clear.length > 0 && kept + clear.length - added < tournament.entrants.length;
    return {
      lines: lines.slice(0, 2 * MAX_ENTRANTS).map((line) => pastedLineView(line, tournament)),
      fault:
        unclear.length > 0
          ? tCount("paste.unclear", unclear.length, {
              lines: listText(unclear.slice(0, UNCLEAR_LINES_NAMED)),
            })
          : null,
      buttons: [
        ...(clear.length > 0
          ? [{ action: "addPasted", label: added > 0 ? tCount("paste.add", added) : t("paste.update") }]
          : []),
        ...(dropsSome
          ? [
              {
                action: "replacePasted",
                label: tCount(kept > 0 ? "paste.replaceNPCs" : "paste.replace", clear.length),
              },
            ]
          : []),
      ],
    };
  }

  /** A list that names none of the players' characters is one of NPCs, to play against them. */
  private keptByReplacing(lines: PastedLine[]): string[] {
    if (lines.some(({ character }) => character && hasPlayerOwner(tabletop, character.actor))) return [];
    return this.edits.tournament.entrants.flatMap((entrant) =>
      isPlayerCharacter(tabletop, entrant) ? entrant.id : [],
    );
  }

  /** Throws while the box holds names that the GM may think are entered. */
  requireNonePasted(): void {
    const lines = readPastedList(this.pasted, this.edits.tournament);
    if (lines.some(({ entrant, entered, fault }) => fault ?? (entrant && !entered)))
      throw new Refusal("paste-waiting");
  }

  field(name: string, value: string, isCommitted: boolean): unknown {
    if (name in this.answers) Object.assign(this.answers, { [name]: value });
    if (name === "folder" && isCommitted) return this.addAll(charactersInFolder(value));
    return (
      name === "pasted" &&
      this.edits.type(name, value, isCommitted, (pasted) => this.edits.send({ type: "paste", pasted }))
    );
  }

  drop(uuid: string): unknown {
    return uuid.startsWith("Folder.")
      ? this.addAll(charactersInFolder(uuid.slice("Folder.".length)))
      : this.addActor(uuid);
  }

  actions(): Actions {
    return {
      add: () => this.addPicked(),
      addTokens: () => this.addAll(charactersToOffer()),
      addPasted: () => this.enterPasted(false),
      replacePasted: () => this.enterPasted(true),
      answer: ({ line, value }) => {
        const asked = readPastedList(this.pasted, this.edits.tournament).find(
          ({ number }) => String(number) === line,
        );
        return asked && this.field("pasted", withAnswer(this.pasted, asked, value === "name"), true);
      },
    };
  }

  private addAll(characters: Character[]): Promise<void> {
    return this.edits.inTurn(() =>
      this.edits.send({
        type: "enter",
        entrants: this.notEntered(characters).map(({ uuid }) => ({ who: uuid })),
      }),
    );
  }

  private async enter(entrant: EntrantInput): Promise<void> {
    await this.edits.request({ type: "enter", entrants: [entrant] });
    Object.assign(this.answers, { who: "", newName: "" });
  }

  /** A latecomer who lacks stats is asked for them, and enters once they are typed. */
  private addActor(uuid: string): Promise<void> {
    const { isDraft, preset, game: gameId } = this.edits.tournament;
    const enter = (): Promise<void> => this.enter({ who: uuid });
    const lacksStats = whyNotReady(requireCharacter(tabletop, uuid), gameId)?.code === "missing-stats";
    return lacksStats && !isDraft && !preset ? openWindow.stats(uuid, gameId, enter) : enter();
  }

  private addPicked(): Promise<void> {
    const { who, newName, newLevel } = this.answers;
    if (!who) throw new Refusal("no-actor");
    return who === GUEST
      ? this.enter({ who: { name: newName, stats: {} }, preset: newLevel as Preset })
      : this.addActor(who);
  }

  /** The unclear lines stay in the box to be corrected, below any header that they need. */
  private enterPasted(isReplacing: boolean): Promise<void> {
    const { edits } = this;
    return edits.inTurn(async () => {
      const { isDraft, format } = edits.tournament;
      const lines = readPastedList(this.pasted, edits.tournament);
      const entrants = lines.flatMap((line) => (isDraft || !line.entered ? inputOf(line) : []));
      await edits.send({
        type: "enter",
        entrants,
        keeping: isReplacing ? this.keptByReplacing(lines) : undefined,
      });
      const left = lines.some(({ fault }) => fault)
        ? lines.filter(({ entrant, fault }) => fault || !entrant)
        : [];
      edits.forget((key) => key === "pasted");
      await edits.send({ type: "paste", pasted: left.map(({ text }) => text).join("\n") });
      if (isDraft && format === "swiss" && entrants.some(({ startScore }) => startScore))
        await edits.send({ type: "set-up", format: "mcmahon" });
    }, "paste");
  }
}
