import { GAMES } from "../../engine/stats.ts";
import { playerAt } from "../../table/actors/players.ts";
import { noteText, seatingOf } from "../../table/actors/seating.ts";
import { mustBeGM } from "../../table/match/match.ts";
import { MODULE_ID } from "../../table/module.ts";
import { t } from "../../table/text.ts";
import type { Actions } from "../controls.ts";
import { GUEST, pickerGroups, playersAtHand } from "../windows/picking.ts";
import { Window } from "../windows/window.ts";
import type { Check } from "./check.ts";
import { DOCUMENT_CHECKS } from "./document-checks.ts";
import { ENTRY_CHECKS } from "./entry-checks.ts";
import { Scratch } from "./scratch.ts";
import { TABLE_CHECKS } from "./table-checks.ts";

const CHECKS = { ...DOCUMENT_CHECKS, ...TABLE_CHECKS, ...ENTRY_CHECKS };
type CheckName = keyof typeof CHECKS | "cleanUp";

interface Finding {
  name: CheckName;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

/** Checks, in the GM's own world, each behaviour of Foundry that the module relies on. */
export class SelfTestWindow extends Window {
  static override DEFAULT_OPTIONS = Window.framed("menu.selfTest.name", "fa-solid fa-stethoscope", 600);
  static override PARTS = Window.parts("self-test", "picker");

  private findings: Finding[] = [];
  private chosen = playersAtHand()[0]?.uuid ?? "";

  constructor() {
    super("self-test");
    mustBeGM(game.user);
  }

  protected override context(): object {
    return {
      groups: pickerGroups(this.chosen).filter(({ options }) => options[0]?.value !== GUEST),
      findings: this.findings.map((each) => ({
        ...each,
        label: t(`selfTest.check.${each.name}`),
        verdict: t(`selfTest.${each.status}`),
      })),
      report: !this.busy && this.findings.length > 0 && this.report(),
    };
  }

  protected override field(_: string, value: string): void {
    this.chosen = value;
  }

  protected override actions(): Actions {
    return {
      run: () => this.submitting(() => this.run()),
      copy: () =>
        game.clipboard.copyPlainText(this.report()).then(() => ui.notifications.info(t("selfTest.copied"))),
    };
  }

  private async run(): Promise<void> {
    const scratch = new Scratch();
    const cleanUp: Check = async () => {
      const left = await scratch.clear();
      if (left > 0) throw new Error(`${left} documents are left`);
    };
    this.findings = [];
    for (const [name, check] of Object.entries({ ...CHECKS, cleanUp }) as [CheckName, Check][]) {
      const finding = await check(scratch).then(
        (outcome): Finding => ({ name, status: outcome ?? "passed", detail: "" }),
        (error: unknown): Finding => ({
          name,
          status: "failed",
          detail: error instanceof Error ? error.message : String(error),
        }),
      );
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
    const { actor, name } = playerAt(this.chosen);
    return [
      `actor: type ${actor.type}, ${actor.isToken ? "unlinked token" : "sidebar"}`,
      ...GAMES.flatMap((played) => {
        const { stats, sources, missing, notes } = seatingOf(actor, played);
        const read = Object.entries(stats).map(
          ([stat, value]) => `${stat} ${value} (${sources[stat as keyof typeof stats]})`,
        );
        const line = `${played}: ${[...read, ...missing.map((stat) => `${stat} missing`)].join(", ")}`;
        return [line, ...notes.map((note) => `  ${noteText(note, name)}`)];
      }),
    ];
  }
}
