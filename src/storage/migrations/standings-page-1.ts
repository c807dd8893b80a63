/** The blocks that the module wrote on a version 1 page, which didn't list them. They have a fixed shape. */
export function findBlocksOfVersion1(elements: Element[]): Element[] {
  const isAll = (element: Element, tag: string): boolean =>
    element.querySelector(tag)?.textContent === element.textContent;
  return [
    elements.find((each) => isAll(each, "strong") && each.nextElementSibling?.textContent?.includes(" · ")),
    elements.find((each) => each.matches("p") && each.textContent?.split(" · ").length === 3),
    elements.find((each) => each.matches("table")),
    elements.find((each) => each.matches("table + p") && isAll(each, "em")),
    ...elements.filter((each) => each.matches("h2:has(+ ol), h2 + ol")).slice(0, 2),
  ].flatMap((each) => each ?? []);
}
