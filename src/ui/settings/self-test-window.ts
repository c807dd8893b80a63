import { type Finding, runChecks } from "../../foundry/self-test/run.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { allGames } from "../../games/index.ts";
import { readSeating, requireCharacter, requireGM } from "../../referee/queries.ts";
import { MODULE_ID } from "../../storage/flags.ts";
import { t } from "../../text/localize.ts";
import { noteText } from "../../text/stats.ts";
import { type ActorPickerView, pickerDrawer } from "../forms/actor-picker.ts";
import { charactersAtHand } from "../forms/candidates.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions } from "../kit/controls.ts";
import { template } from "../kit/templates.ts";

interface SelfTestView extends ActorPickerView {
  findings: (Finding & { label: string; verdict: string })[];
  report: string;
}

/** Checks, in the GM's own world, the behaviours of Foundry that the module relies on most. */
export class SelfTestWindow extends BaseWindow<SelfTestView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions(
    "menu.selfTest.name",
    "fa-solid fa-stethoscope",
    600,
  );
  protected override template = template<SelfTestView>("settings/self-test");

  private findings: Finding[] = [];
  private chosen = charactersAtHand()[0]?.uuid ?? "";

  constructor() {
    super("self-test");
    requireGM(tabletop.user());
  }

  protected override context(): SelfTestView {
    return {
      ...pickerDrawer(this.searches)({ label: t("selfTest.actor"), chosen: this.chosen }),
      findings: this.findings.map((each) => ({
        ...each,
        detail: each.status === "failed" ? each.detail : "",
        label: t(`selfTest.check.${each.name}`),
        verdict: t(`selfTest.${each.status}`),
      })),
      report: !this.busy && this.findings.length > 0 ? this.report() : "",
    };
  }

  protected override field(_: string, value: string): void {
    this.chosen = value;
  }

  protected override actions(): Actions {
    return {
      run: () => this.whileBusy(() => this.run()),
      copy: () =>
        game.clipboard.copyPlainText(this.report()).then(() => ui.notifications.info(t("selfTest.copied"))),
    };
  }

  private async run(): Promise<void> {
    this.findings = [];
    for await (const finding of runChecks()) {
      this.findings.push(finding);
      this.refresh();
    }
  }

  /** For the maintainers, and so not translated. */
  private report(): string {
    const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    return [
      `${MODULE_ID} ${game.modules.get(MODULE_ID).version}, Foundry ${game.version}, ${game.system.id} ${game.system.version}`,
      `modules: ${modules.join(", ")}`,
      `browser: ${navigator.userAgent}`,
      ...this.findings.map(({ name, status, detail }) => `${status} ${name} ${detail}`.trim()),
      ...(this.chosen ? this.reading() : []),
    ].join("\n");
  }

  private reading(): string[] {
    const { actor, name } = requireCharacter(tabletop, this.chosen);
    return [
      `actor: type ${actor.type}, ${actor.isToken ? "unlinked token" : "sidebar"}`,
      ...allGames().flatMap(({ id: gameId }) => {
        const { stats, sources, missing, notes } = readSeating(tabletop, actor, gameId);
        const read = Object.entries(stats).map(
          ([stat, value]) => `${stat} ${value} (${sources[stat as keyof typeof stats]})`,
        );
        const line = `${gameId}: ${[...read, ...missing.map((stat) => `${stat} missing`)].join(", ")}`;
        return [line, ...notes.map((note) => `  ${noteText(note, name)}`)];
      }),
    ];
  }
}
