import { fromKeys } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { splitWords } from "../../core/words.ts";
import { save } from "../../foundry/saves.ts";
import { inFormOrder } from "../forms/stat-fields.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { ALL_STATS, isPower, statsOf } from "../../games/catalogue.ts";
import { allGames, type GameId, type Stat } from "../../games/index.ts";
import { type ActorDoc, readSheetSettings, requireCharacter, requireGM } from "../../referee/queries.ts";
import { readMapping, resolvePath } from "../../sheets/mapping.ts";
import { readStats } from "../../sheets/read.ts";
import { WORD_KEYS } from "../../sheets/skill-names.ts";
import { findModifier, listBindings, suggestMapping } from "../../sheets/suggest.ts";
import type { Binding, Mapping, Reading, Words } from "../../sheets/types.ts";
import type { SheetSettings } from "../../storage/stats.ts";
import { gameName, t } from "../../text/localize.ts";
import { noteText, offScaleTexts, statText } from "../../text/stats.ts";
import { type ActorPickerView, pickerDrawer } from "../forms/actor-picker.ts";
import { charactersAtHand } from "../forms/candidates.ts";
import { variantsOf } from "../games/index.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { template } from "../kit/templates.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";

const KINDS = ["path", "item"] as const;

const MAX_TEXT = 500;

interface Row {
  kind: (typeof KINDS)[number];
  text: string;
}

interface MappingRowView extends Row {
  stat: Stat;
  name: string;
  source: "mapping" | "sheet" | "missing";
  sourceLabel: string;
  kinds: OptionView[];
  kindLabel: string;
  value: string;
  notes: string[];
  /** The id of the list that its field offers. */
  list: string;
}

interface SectionView {
  fold: { game: GameId; label: string; open: boolean } | null;
  rows: MappingRowView[];
}

interface MappingView extends ActorPickerView {
  lists: { id: string; offers: (Row & { label: string })[] }[];
  sections: SectionView[];
  words: { key: string; label: string; value: string }[];
}

/** The doubts about what a row reads from an actor. */
function doubtsAbout(stat: Stat, { kind, text }: Row, actor: ActorDoc, { stats, notes }: Reading): string[] {
  const path = kind === "path" ? resolvePath(actor, text, stat) : null;
  const modifier = path && findModifier(actor, path);
  return [
    ...notes.filter((note) => note.stat === stat).map((note) => noteText(note, actor.name)),
    ...(modifier ? [t("mapping.hasModifier", { path: modifier })] : offScaleTexts(stat, stats[stat])),
  ];
}

/** The powers of each family of games, by its first game. */
function powerGroups(): [GameId, Stat[]][] {
  const firsts = new Set(allGames().map(({ id }) => variantsOf(id)[0] ?? id));
  return [...firsts]
    .map((id): [GameId, Stat[]] => [
      id,
      inFormOrder([...new Set(variantsOf(id).flatMap(statsOf))].filter(isPower)),
    ])
    .filter(([, powers]) => powers.length > 0);
}

function rowOf(binding: Binding | undefined): Row {
  return binding && "item" in binding
    ? { kind: "item", text: binding.item }
    : { kind: "path", text: binding?.path ?? "" };
}

/** Where the GM of any system binds each stat to a data path or an item, and sees the result on an actor. */
export class MappingWindow extends BaseWindow<MappingView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("mapping.title", "fa-solid fa-link", 680);
  protected override template = template<MappingView>("settings/mapping");
  protected override topics = ["actors"] as const;

  private rows: Record<Stat, Row>;
  private words: Record<keyof Words, string>;
  private unfolded = new Set<string>();
  private previewed = charactersAtHand()[0]?.uuid ?? game.actors.contents[0]?.uuid ?? "";

  constructor() {
    super("mapping");
    requireGM(tabletop.user());
    // Settings that can't be read throw here, and so are never saved over.
    const { mapping, words } = readSheetSettings(tabletop);
    this.rows = Object.fromEntries(ALL_STATS.map((stat) => [stat, rowOf(mapping[stat])])) as Record<
      Stat,
      Row
    >;
    this.words = fromKeys(WORD_KEYS, (key) => words[key].join(", "));
  }

  private get actor(): ActorDoc | null {
    return this.previewed ? orNull(() => requireCharacter(tabletop, this.previewed).actor) : null;
  }

  private get drafted(): SheetSettings {
    const mapping: Mapping = {};
    for (const stat of ALL_STATS) {
      const text = this.rows[stat].text.trim();
      if (text) mapping[stat] = this.rows[stat].kind === "item" ? { item: text } : { path: text };
    }
    return { mapping, words: fromKeys(WORD_KEYS, (key) => splitWords(this.words[key])) };
  }

  protected override context(): MappingView {
    const { actor } = this;
    const { mapping, words } = this.drafted;
    const [mapped, read] = actor
      ? [readMapping(mapping, actor), readStats(game.system.id, actor, { words })]
      : [];
    const listId = (kind: Row["kind"], forPowers: boolean): string =>
      `${this.id}-${kind}${forPowers ? "-powers" : ""}`;
    const lists = (this.unfolded.size > 0 ? [false, true] : [false]).flatMap((forPowers) => {
      const offers = (actor ? listBindings(actor, forPowers) : []).map(({ binding, label, value }) => ({
        ...rowOf(binding),
        label: `${label}: ${statText(value)}`,
      }));
      return KINDS.map((kind) => ({
        id: listId(kind, forPowers),
        offers: offers.filter((offer) => offer.kind === kind),
      }));
    });
    const rowView = (stat: Stat): MappingRowView => {
      const source =
        mapped?.stats[stat] !== undefined ? "mapping" : read?.stats[stat] !== undefined ? "sheet" : "missing";
      const name = t(`stat.${stat}`);
      return {
        stat,
        name,
        ...this.rows[stat],
        source,
        sourceLabel: source === "missing" && isPower(stat) ? "" : t(`source.${source}`),
        kinds: optionsOf(KINDS, this.rows[stat].kind, (each) => t(`mapping.${each}`)),
        kindLabel: t("mapping.kindOf", { stat: name }),
        value: statText(mapped?.stats[stat] ?? read?.stats[stat]),
        notes: actor && mapped ? doubtsAbout(stat, this.rows[stat], actor, mapped) : [],
        list: listId(this.rows[stat].kind, isPower(stat)),
      };
    };
    const folded = powerGroups().map(([gameId, powers]): SectionView => {
      const open = this.unfolded.has(gameId);
      const count = powers.filter((stat) => mapping[stat]).length;
      const label = t(count > 0 ? "mapping.powersMapped" : "mapping.powers", {
        game: gameName(gameId),
        count,
      });
      return { fold: { game: gameId, label, open }, rows: open ? powers.map(rowView) : [] };
    });
    return {
      ...pickerDrawer(this.searches)({ label: t("mapping.preview"), chosen: this.previewed }),
      lists,
      sections: [
        {
          fold: null,
          rows: ALL_STATS.filter((stat) => !isPower(stat)).map(rowView),
        },
        ...folded,
      ],
      words: WORD_KEYS.map((key) => ({ key, label: t(`stat.${key}`), value: this.words[key] })),
    };
  }

  protected override field(name: string, value: string, { stat, key }: Dataset): void {
    if (name === "who") this.previewed = value;
    if (name === "word") Object.assign(this.words, { [key ?? ""]: value });
    if (name === "kind" || name === "text") Object.assign(this.rows[stat as Stat], { [name]: value });
  }

  protected override drop(uuid: string): void {
    this.previewed = requireCharacter(tabletop, uuid).uuid;
  }

  protected override actions(): Actions {
    return {
      powers: ({ value = "" }) => this.unfolded.delete(value) || this.unfolded.add(value),
      suggest: () => {
        if (!this.actor) throw new Refusal("no-actor");
        const suggested = suggestMapping(this.actor, this.drafted.words);
        const fresh = ALL_STATS.filter((stat) => suggested[stat] && !this.rows[stat].text.trim());
        for (const stat of fresh) this.rows[stat] = rowOf(suggested[stat]);
        if (fresh.length === 0) ui.notifications.info(t("mapping.noSuggestions"));
      },
      save: () =>
        this.whileBusy(async () => {
          const long =
            ALL_STATS.find((stat) => this.rows[stat].text.length > MAX_TEXT) ??
            WORD_KEYS.find((key) => this.words[key].length > MAX_TEXT);
          if (long) throw new Refusal("field-too-long", { name: t(`stat.${long}`), max: MAX_TEXT });
          await save.sheetSettings(this.drafted);
          await this.close();
        }),
    };
  }
}
