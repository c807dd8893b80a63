// From clicks, typing and keys on a card or a window to its handlers.

import { reportErrors } from "../../foundry/errors.ts";
import { actingIn } from "./open.ts";

/** A control's `data-` attributes. */
export type Dataset = DOMStringMap;
export type Actions<Name extends string = string> = Record<Name, (dataset: Dataset) => unknown>;

export interface Handlers {
  /** By the `data-gg` of the button. Foundry acts on `data-action` itself. */
  actions(): Actions;
  /** For a control with `data-field`: each keystroke, and then once more when the value is committed. */
  field?(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown;
  /** Runs when a click or a change to a field has been dealt with. */
  after?(): void;
}

function runAction(actions: Actions, dataset: Dataset): unknown {
  const action = actions[dataset.gg ?? ""];
  if (!action) throw new RangeError(`There is no action "${dataset.gg}".`);
  // The dataset is live, and its control may be drawn again while a question is asked.
  return action({ ...dataset });
}

const SCROLL_KEYS = /^(Arrow.+|Page(Up|Down)|Home|End)$/;

/** Foundry binds these keys to the canvas and to pausing, which would take them from what has the focus. */
function isOwnKey(key: string, focused: Element): boolean {
  if (key === " " || key === "Enter") return focused.matches("button, input, select, textarea");
  // A card itself takes the focus at any click on it, and has nothing to scroll.
  return key === "Tab" || (SCROLL_KEYS.test(key) && !focused.matches(".gg-card"));
}

/** A control that kept the focus after a mouse click would be pressed again by the Space that pauses the game. */
function releaseFocus({ detail }: MouseEvent, root: HTMLElement): void {
  const focused = root.querySelector<HTMLElement>(":is(button, input[type=checkbox]):focus");
  if (focused && (detail > 0 || !focused.matches(":focus-visible"))) focused.blur();
}

export function bindControls(root: HTMLElement, handlers: Handlers): void {
  root.addEventListener("click", (event) => {
    releaseFocus(event, root);
    const button = (event.target as Element).closest<HTMLElement>("[data-gg]");
    // A further click of a double or triple click could land on the next move's button.
    if (!button || (event.detail > 1 && !("repeats" in button.dataset))) return;
    void actingIn(button, () =>
      reportErrors(() => runAction(handlers.actions(), button.dataset)).then(handlers.after),
    );
  });
  for (const type of ["input", "change"]) {
    root.addEventListener(type, ({ target }) => {
      const control = target as HTMLInputElement;
      const { field } = control.dataset;
      // A list or a checkbox sends `change` right after `input`. Drawing between the two would undo the choice.
      if (type === "input" && control.matches("select, [type=checkbox]")) return;
      const value = control.type === "checkbox" ? (control.checked ? "on" : "") : control.value;
      if (field)
        void actingIn(control, () =>
          reportErrors(() => handlers.field?.(field, value, control.dataset, type === "change")).then(
            handlers.after,
          ),
        );
    });
  }
  root.addEventListener("keydown", (event) => {
    const control = event.target as Element;
    if (isOwnKey(event.key, control)) event.stopPropagation();
    if (event.key !== "Enter") return;
    // A key that is held down would press each next move's button too.
    if (event.repeat && !control.matches("textarea")) return event.preventDefault();
    const rolls = !event.isComposing && control.matches(".gg-prompt input[type=text]");
    const action = control.getAttribute("data-enter") ?? "roll";
    const button =
      rolls && control.closest(".gg-prompt")?.querySelector<HTMLElement>(`[data-gg="${action}"]`);
    if (!button) return;
    // The field must be left first, or it would keep its bonus for the next roll.
    event.preventDefault();
    button.focus();
    button.click();
  });
  // A portrait that fails to load leaves the initial that is under it.
  root.addEventListener(
    "error",
    ({ target }) => (target as Element).matches("img") && (target as Element).remove(),
    true,
  );
}
