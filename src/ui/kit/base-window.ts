import { dig } from "../../core/data.ts";
import { reportErrors } from "../../foundry/errors.ts";
import type { TextKey } from "../../text/localize.ts";
import { InFlight } from "./card-state.ts";
import { type Actions, bindControls, type Dataset } from "./controls.ts";
import type { Placement } from "./open.ts";
import { coalesce, onRedraw, type Topic } from "./redraw.ts";
import { drawOrExplain, morph, type Template } from "./templates.ts";

const { ApplicationV2 } = foundry.applications.api;

/** Enter in a text field presses the button that the nearest `data-enter` around it names. */
function submitOnEnter(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  if (event.key !== "Enter" || event.isComposing || !field.matches("input[type=text]")) return;
  if (field.dataset.field === "search") {
    // The key would go on to open the list that takes the focus.
    event.preventDefault();
    return pickFirstFound(field);
  }
  const form = field.closest<HTMLElement>("[data-enter]");
  if (!form) return;
  event.preventDefault();
  // Leaving the field commits what is in it.
  field.blur();
  form.querySelector<HTMLElement>(`[data-gg="${form.dataset.enter}"]`)?.click();
}

/** What our windows share. Each keeps its own state, draws itself from it, and is drawn again after every click. */
export abstract class BaseWindow<View extends object = object> extends ApplicationV2 {
  /** Titles never hold a user's text, so it doesn't matter how Foundry writes them. */
  protected static frameOptions(
    title: TextKey,
    icon: string,
    width: number,
  ): typeof ApplicationV2.DEFAULT_OPTIONS {
    return {
      classes: ["gg-window"],
      window: { title: `GG.${title}`, icon, resizable: true },
      position: { width },
    };
  }

  protected abstract template: Template<View>;

  /** The changes for which the window is drawn again. */
  protected topics: readonly Topic[] = [];
  /** What has been typed to search its pickers of actors. */
  protected searches: Searches = {};
  private inFlight = new InFlight();
  /** One for each listener. Empty unless the window is open. */
  private stops: (() => void)[] = [];
  /** Something changed while the window couldn't be drawn again. */
  private isStale = false;
  private isPressed = false;
  private unfoldedParts: Element[] = [];

  constructor(key: string) {
    super({ id: `gg-${key.replace(/\W/g, "-")}` });
  }

  /** Brings the window's own state up to date before it is drawn, so that `context` changes nothing. */
  protected syncWithWorld?(): void;
  protected abstract context(): View;
  /** Each change in the world, whether or not it is among its topics. */
  protected hear?(topic: Topic, id?: string): void;

  protected actions?(): Actions;
  protected field?(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown;
  /** An actor or a token was dropped, on the seat that `dataset` names, if on one. */
  protected drop?(uuid: string, dataset: Dataset): unknown;

  /** Opens the window in place of any like it that is open. */
  async show(where: Placement = {}): Promise<void> {
    await foundry.applications.instances.get(this.id)?.close({ animate: false });
    await this.render({ force: true, ...where });
  }

  protected get busy(): boolean {
    return this.inFlight.isBusy;
  }

  protected refresh(): void {
    if (this.stops.length > 0 && !this.isPressed) void this.render();
    else this.isStale = true;
  }

  /** Listens to one of Foundry's hooks until the window closes. */
  protected listenTo<Name extends Hooks.HookName>(hook: Name, listener: Hooks.Function<Name>): void {
    const id = Hooks.on(hook, listener);
    this.stops.push(() => Hooks.off(hook, id));
  }

  /** Runs a request, and shows the window as busy meanwhile. One with the same `key` as one on its way isn't sent twice. */
  protected whileBusy(job: () => Promise<unknown>, key = ""): Promise<void> {
    const running = this.inFlight.run(key, job);
    this.refresh();
    return running;
  }

  protected override async _renderHTML(): Promise<string> {
    return drawOrExplain(() => {
      this.syncWithWorld?.();
      return this.template(this.context());
    });
  }

  /** Replacing the content would lose a click that began on a field's change. */
  protected override _replaceHTML(markup: string, content: HTMLElement): void {
    if (content.firstElementChild) morph(content.firstElementChild, markup);
    else content.innerHTML = markup;
    if (this.busy) content.firstElementChild?.setAttribute("aria-busy", "true");
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const refreshSoon = coalesce(() => this.refresh());
    this.stops.push(
      onRedraw((topic, id) => {
        this.hear?.(topic, id);
        if (this.topics.includes(topic)) refreshSoon();
      }),
    );
    if (this.isStale) refreshSoon();
    const andRefresh = async (job: () => unknown): Promise<void> => {
      await reportErrors(job);
      this.refresh();
    };
    bindControls(this.element, {
      actions: () => this.actions?.() ?? {},
      field: (name, value, dataset, isCommitted) =>
        name === "search"
          ? (this.searches[dataset.value ?? ""] = value)
          : this.field?.(name, value, dataset, isCommitted),
      after: () => this.refresh(),
    });
    this.element.addEventListener("pointerdown", (event) => this.holdStill(event));
    this.element.addEventListener("keydown", submitOnEnter);
    if (!this.drop) return;
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const uuid = dig(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), "uuid");
      const dataset = (event.target as Element).closest<HTMLElement>("[data-seat]")?.dataset ?? {};
      if (typeof uuid === "string") void andRefresh(() => this.drop?.(uuid, dataset));
    });
  }

  /** Pressing a button commits the field that had the focus. Drawing that could move the button from under the click. */
  private holdStill({ target, button }: PointerEvent): void {
    if (button !== 0 || !(target as Element).closest("button, .gg-check")) return;
    const listening = new AbortController();
    const release = (): void => {
      listening.abort();
      this.isPressed = false;
      if (this.isStale) setTimeout(() => this.refresh());
    };
    [this.isPressed, this.isStale] = [true, false];
    for (const type of ["pointerup", "pointercancel"])
      this.element.ownerDocument.addEventListener(type, release, { capture: true, signal: listening.signal });
  }

  protected override async _onRender(context: object, options: { isFirstRender?: boolean }): Promise<void> {
    await super._onRender(context, options);
    if (options.isFirstRender) return;
    this.keepOnScreen();
    this.showUnfolded();
  }

  /** On a small screen, what a click has just unfolded may be below the window's foot. */
  private showUnfolded(): void {
    const before = this.unfoldedParts;
    this.unfoldedParts = [...this.element.querySelectorAll(".gg-unfolded")];
    this.unfoldedParts.find((each) => !before.includes(each))?.scrollIntoView({ block: "nearest" });
  }

  /** A window that has grown since it opened would put its main button below the screen. */
  private keepOnScreen(): void {
    const { top, bottom } = this.element.getBoundingClientRect();
    const excess = bottom - this.element.ownerDocument.documentElement.clientHeight;
    if (excess > 0) this.setPosition({ top: Math.max(0, top - Math.ceil(excess)) });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const stop of this.stops.splice(0)) stop();
  }
}

/** What has been typed in each search field of a window, by its picker's key. */
export type Searches = Record<string, string>;

/** Enter in a search field picks the first who was found, and moves on to the list. */
function pickFirstFound(field: HTMLElement): void {
  const list = field.closest("[data-picker]")?.querySelector<HTMLSelectElement>("select[data-field=who]");
  const first = list?.querySelector<HTMLOptionElement>("optgroup option");
  if (!list || !first || !("findsAny" in field.dataset)) return;
  list.focus();
  if (list.value === first.value) return;
  list.value = first.value;
  list.dispatchEvent(new Event("change", { bubbles: true }));
}
