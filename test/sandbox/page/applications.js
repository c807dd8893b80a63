import { merge } from "../shared/objects.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { onlyOptions } from "./strict.js";

import { button, element } from "./ui/dom.js";

export const instances = new Map();
/** v14's detached browser windows, by their ids. */
const detached = new Map();
let topmost = 100;
let lastId = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["application"],
    window: { title: "", icon: "" },
    position: { width: 400 },
  };
  #element = null;
  #turn = Promise.resolve();
  /** Only v14 has a `windowId`, and only in a detached window. */
  window = {};

  constructor(options = {}) {
    const chain = [options];
    for (let Class = this.constructor; Class.DEFAULT_OPTIONS; Class = Object.getPrototypeOf(Class))
      if (Object.hasOwn(Class, "DEFAULT_OPTIONS")) chain.unshift(Class.DEFAULT_OPTIONS);
    this.options = {
      ...chain.reduce(merge, { id: `app-${++lastId}` }),
      classes: chain.flatMap((each) => each.classes ?? []),
    };
    onlyOptions("an application", this.options, ["id", "classes", "window", "position"]);
  }

  get id() {
    return this.options.id;
  }
  get element() {
    return this.#element;
  }
  get rendered() {
    return this.#element !== null;
  }

  /** Renders and closings take turns. A closed window is drawn only when forced. */
  #inTurn(job) {
    const done = this.#turn.then(job);
    this.#turn = done.catch(() => {});
    return done.then(() => this);
  }

  render(given = {}) {
    return this.#inTurn(async () => {
      const options = { force: given === true, ...given, isFirstRender: !this.rendered };
      if (options.isFirstRender && !options.force) return;
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      this.#element ??= this.#frame();
      this._replaceHTML(result, this.#element.querySelector(".window-content"), options);
      // Nothing says that Foundry moves a window that has grown, so here it stays where it is.
      if (options.isFirstRender) {
        document.getElementById(this.id)?.remove();
        this.#placeIn(options.window?.windowId);
        instances.set(this.id, this);
        await this._onFirstRender(context, options);
      }
      await this._onRender(context, options);
    });
  }

  #placeIn(windowId) {
    if (windowId && !detached.has(windowId)) throw new Error(`There is no detached window ${windowId}`);
    const host = detached.get(windowId) ?? window;
    if (windowId) this.window.windowId = windowId;
    host.document.body.append(this.#element);
    const { offsetWidth, offsetHeight } = this.#element;
    this.#moveTo((host.innerWidth - 300 - offsetWidth) / 2, (host.innerHeight - offsetHeight) / 2);
  }

  async detachWindow() {
    if (game.release.generation < 14) throw new Error("Only v14 detaches windows");
    const host = open("", "", "popup,width=800,height=760");
    const styles = [...document.querySelectorAll("link[rel=stylesheet], style")];
    host.document.head.append(...styles.map((each) => each.cloneNode(true)));
    host.document.body.className = document.body.className;
    detached.set(`window-${this.id}`, host);
    this.#placeIn(`window-${this.id}`);
    return this;
  }

  setPosition({ top, ...others }) {
    onlyOptions("setPosition", others, []);
    this.#moveTo(this.#element.offsetLeft, top);
  }

  close(options = {}) {
    return this.#inTurn(() => {
      if (!this.rendered) return;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
    });
  }

  #frame() {
    const { id, classes, window, position } = this.options;
    const title = element("h1", { className: "window-title", textContent: i18n.localize(window.title) });
    const close = button("✕", () => this.close(), { ariaLabel: "Close window" });
    const header = element(
      "div",
      { className: "window-header" },
      element("i", { className: window.icon }),
      title,
      ...this._headerButtons(),
      close,
    );
    const frame = element(
      "div",
      { id, className: classes.join(" ") },
      header,
      element("section", { className: "window-content" }),
    );
    Object.assign(frame.style, { width: `${position.width}px`, zIndex: ++topmost });
    frame.addEventListener("pointerdown", () => (frame.style.zIndex = ++topmost));
    title.addEventListener("pointerdown", ({ pointerId }) => title.setPointerCapture(pointerId));
    title.addEventListener("pointermove", ({ pointerId, movementX, movementY }) => {
      if (title.hasPointerCapture(pointerId))
        this.#moveTo(frame.offsetLeft + movementX, frame.offsetTop + movementY);
    });
    return frame;
  }

  #moveTo(left, top) {
    Object.assign(this.#element.style, {
      left: `${Math.max(0, Math.round(left))}px`,
      top: `${Math.max(0, Math.round(top))}px`,
    });
  }

  _headerButtons() {
    return [];
  }
  async _prepareContext() {
    return {};
  }
  async _onFirstRender() {}
  async _onRender() {}
  _onClose() {}
}

/** One of the sandbox's own windows, whose content a function makes. */
export class Panel extends ApplicationV2 {
  constructor({ title, width = 460, content, buttons = () => [], onClose, ...options }) {
    super({ ...options, window: { title }, position: { width } });
    Object.assign(this, {
      _renderHTML: content,
      _headerButtons: buttons,
      ...(onClose && { _onClose: onClose }),
    });
  }

  _replaceHTML(result, content) {
    content.replaceChildren(...result);
  }
}

export const DialogV2 = {
  /** Resolves to null when it is dismissed. */
  confirm({ window, content, renderOptions, ...others }) {
    onlyOptions("confirm", others, []);
    return new Promise((resolve) => {
      const answer = (label, value) => button(label, () => (resolve(value), dialog.close()));
      const body = () => [
        element("div", { innerHTML: content }),
        element("footer", {}, answer("Yes", true), answer("No", false)),
      ];
      const dialog = new Panel({
        title: window.title,
        classes: ["dialog"],
        content: body,
        onClose: () => resolve(null),
      });
      dialog.render({ force: true, ...renderOptions });
    });
  },
};

/** Calls a hook that fills a list, and returns the list. */
export function collect(hook, app) {
  const entries = [];
  Hooks.callAll(hook, app, entries);
  return entries;
}
