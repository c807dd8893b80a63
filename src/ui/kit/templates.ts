// Turning a view into markup, and putting that on the page.

import morphdom from "morphdom";
import { asRefusal } from "../../foundry/errors.ts";
import { refusalText } from "../../text/refusals.ts";

/** Changes an element to match another, so that focus, scrolling and a click in progress survive. */
export function morph(element: Element, to: Element | string): void {
  const focused = element.ownerDocument.activeElement as HTMLElement | null;
  morphdom(element, to, {
    getNodeKey: (node) => (node as HTMLElement).dataset?.key ?? (node as HTMLElement).id,
    onBeforeElUpdated(old, fresh) {
      const isBeingTyped =
        old === old.ownerDocument.activeElement && old.matches("input[type=text], textarea");
      if (isBeingTyped) (fresh as HTMLInputElement).value = (old as HTMLInputElement).value;
      return true;
    },
  });
  // An element that has a key is moved to its new place, and a move takes the focus away.
  if (focused && element.contains(focused)) focused.focus({ preventScroll: true });
}

const SOURCES = import.meta.glob<string>("/templates/**/*.hbs", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Every template is also a partial, under its path in templates/. Handlebars compiles each at its first use. */
const partials = Object.fromEntries(
  Object.entries(SOURCES).map(([path, source]) => [
    path.slice("/templates/".length, -".hbs".length),
    Handlebars.compile(source),
  ]),
);

export type Template<View> = (view: View) => string;

/** The template at a path in templates/. A test checks that it reads only what `View` has. */
export function template<View extends object>(path: string): Template<View> {
  const draw = partials[path];
  if (!draw) throw new RangeError(`There is no template "${path}".`);
  return (view) => draw(view, { partials });
}

const drawFault = template<{ text: string }>("kit/fault");

/** Whatever goes wrong while drawing is shown in place of what was to be drawn. */
export function drawOrExplain<Markup extends string | null>(draw: () => Markup): Markup | string {
  try {
    return draw();
  } catch (error) {
    return drawFault({ text: refusalText(asRefusal(error)) });
  }
}
