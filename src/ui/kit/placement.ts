// v14 can detach an application into a browser window of its own. What is opened from there belongs there.

import { dig } from "../../core/data.ts";

/** Render options. They are empty for the main window, and so always in v13. */
export type Placement = object;

let source: Document | null = null;

/** Runs the answer to a click or a change, noting which browser window it came from. */
export function actingIn(control: Element, job: () => unknown): unknown {
  source = control.ownerDocument;
  try {
    return job();
  } finally {
    source = null;
  }
}

/** Where to open a window. Ask before the first `await`, while the click is still known. */
export function placement(): Placement {
  if (!source || source === document) return {};
  const apps = [...foundry.applications.instances.values()];
  const host = apps.find((app) => dig(app, "element.ownerDocument") === source);
  const windowId = dig(host, "window.windowId");
  return windowId ? { window: { detached: true, windowId } } : {};
}
