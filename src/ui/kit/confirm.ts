import { placement } from "./placement.ts";

/** Resolves to false if the dialog is dismissed. */
export async function askToConfirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const options = { window: { title }, content, renderOptions: placement() };
  return (await foundry.applications.api.DialogV2.confirm(options)) === true;
}
