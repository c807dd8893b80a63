import type { Stat } from "../../engine/stats.ts";
import { STATS } from "../../sheets/clean.ts";
import { readMapping } from "../../sheets/mapping.ts";
import { splitWords } from "../../sheets/names.ts";
import { readStats } from "../../sheets/read.ts";
import { listBindings, suggestMapping } from "../../sheets/suggest.ts";
import type { Binding, Mapping, Words } from "../../sheets/types.ts";
import { playerAt } from "../../table/actors/players.ts";
import { noteText } from "../../table/actors/seating.ts";
import { mustBeGM } from "../../table/match/match.ts";
import { orNull, Refusal } from "../../table/refusal.ts";
import { saveSheetSettings, type SheetSettings, sheetSettings } from "../../table/settings.ts";
import { t } from "../../table/text.ts";
import { statText } from "../cards/seats-view.ts";
import { type Actions, type Marks, optionsOf } from "../controls.ts";
import { GUEST, pickerGroups, playersAtHand } from "./picking.ts";
import { Window } from "./window.ts";

const KINDS = ["path", "item"] as const;
const WORDS = ["gateway", "doctrine", "go"] as const;
const MAX_TEXT = 500;

interface Row {
  kind: (typeof KINDS)[number];
  text: string;
}

function rowOf(binding: Binding | undefined): Row {
  return binding && "item" in binding
    ? { kind: "item", text: binding.item }
    : { kind: "path", text: binding?.path ?? "" };
}

/** Where the GM of any system binds each stat to a data path or an item, and sees the result on an actor. */
export class MappingWindow extends Window {
  static override DEFAULT_OPTIONS = Window.framed("mapping.title", "fa-solid fa-link", 680);
  static override PARTS = Window.parts("mapping", "picker");
  protected override topics = ["actors"] as const;

  private rows: Record<Stat, Row>;
  private words: Record<keyof Words, string>;
  private previewed = playersAtHand()[0]?.uuid ?? game.actors.contents[0]?.uuid ?? "";

  constructor() {
    super("mapping");
    mustBeGM(game.user);
    // Settings that can't be read throw here, and so are never saved over.
    const { mapping, words } = sheetSettings();
    this.rows = Object.fromEntries(STATS.map((stat) => [stat, rowOf(mapping[stat])])) as Record<Stat, Row>;
    this.words = {
      gateway: words.gateway.join(", "),
      doctrine: words.doctrine.join(", "),
      go: words.go.join(", "),
    };
  }

  private get actor(): Actor | null {
    return this.previewed ? orNull(() => playerAt(this.previewed).actor) : null;
  }

  private get drafted(): SheetSettings {
    const mapping: Mapping = {};
    for (const stat of STATS) {
      const text = this.rows[stat].text.trim();
      if (text) mapping[stat] = this.rows[stat].kind === "item" ? { item: text } : { path: text };
    }
    const { gateway, doctrine, go } = this.words;
    return {
      mapping,
      words: { gateway: splitWords(gateway), doctrine: splitWords(doctrine), go: splitWords(go) },
    };
  }

  protected override context(): object {
    const { actor } = this;
    const { mapping, words } = this.drafted;
    const [mapped, read] = actor
      ? [readMapping(mapping, actor), readStats(game.system.id, actor, { words })]
      : [];
    const offers = (actor ? listBindings(actor) : []).map(({ binding, label, value }) => ({
      ...rowOf(binding),
      label: `${label}: ${statText(value)}`,
    }));
    return {
      id: this.id,
      groups: pickerGroups(this.previewed, []).filter(({ options }) => options[0]?.value !== GUEST),
      lists: KINDS.map((kind) => ({ kind, offers: offers.filter((offer) => offer.kind === kind) })),
      rows: STATS.map((stat) => {
        const source =
          mapped?.stats[stat] !== undefined
            ? "mapping"
            : read?.stats[stat] !== undefined
              ? "sheet"
              : "missing";
        const name = t(`stat.${stat}`);
        return {
          stat,
          name,
          ...this.rows[stat],
          source,
          sourceLabel: t(`source.${source}`),
          kinds: optionsOf(KINDS, this.rows[stat].kind, (each) => t(`mapping.${each}`)),
          kindLabel: t("mapping.kindOf", { stat: name }),
          value: statText(mapped?.stats[stat] ?? read?.stats[stat]),
          notes: mapped?.notes
            .filter((note) => note.stat === stat)
            .map((note) => noteText(note, actor?.name ?? "")),
        };
      }),
      words: WORDS.map((key) => ({ key, label: t(`stat.${key}`), value: this.words[key] })),
    };
  }

  protected override field(name: string, value: string, { stat, key }: Marks): void {
    if (name === "who") this.previewed = value;
    if (name === "word") Object.assign(this.words, { [key ?? ""]: value });
    if (name === "kind" || name === "text") Object.assign(this.rows[stat as Stat], { [name]: value });
    this.refresh();
  }

  protected override drop(uuid: string): void {
    this.previewed = playerAt(uuid).uuid;
  }

  protected override actions(): Actions {
    return {
      suggest: () => {
        if (!this.actor) throw new Refusal("no-actor");
        const suggested = suggestMapping(this.actor, this.drafted.words);
        const fresh = STATS.filter((stat) => suggested[stat] && !this.rows[stat].text.trim());
        for (const stat of fresh) this.rows[stat] = rowOf(suggested[stat]);
        if (fresh.length === 0) ui.notifications.info(t("mapping.noSuggestions"));
      },
      save: () =>
        this.submitting(async () => {
          const texts = [...STATS.map((stat) => this.rows[stat].text), ...Object.values(this.words)];
          if (texts.some(({ length }) => length > MAX_TEXT)) throw new Refusal("too-long", { max: MAX_TEXT });
          await saveSheetSettings(this.drafted);
          await this.close();
        }),
    };
  }
}
