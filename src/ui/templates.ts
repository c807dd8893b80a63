import { loaded } from "../foundry/loading.ts";
import { modulePath } from "../foundry/paths.ts";

/** Each is also a partial, under its name after "gg-". */
const CARD_TEMPLATES = [
  ...["game", "seats", "prompts", "menu", "lines", "log", "ending", "portrait", "options", "pages"],
  ...["story", "controls", "prompt-controls", "roll", "backing", "watching", "ended"],
  ...["boards", "hunt", "pond", "goban", "swing"],
  ...["welcome", "full", "bulletin", "table", "fault", "tray"],
] as const;
const STAGE_TEMPLATES = [
  "paints",
  "hills",
  "slab",
  "pieces",
  "salon",
  "gate",
  "glade",
  "garden",
  "tearoom",
] as const;
type TemplateName = (typeof CARD_TEMPLATES | typeof STAGE_TEMPLATES)[number];

const compiled = new Map<TemplateName, Handlebars.TemplateDelegate>();
const loading = new Map<string, Promise<void>>();

function loadFolder(folder: string, names: readonly TemplateName[]): Promise<void> {
  const load = (name: TemplateName): Promise<[TemplateName, Handlebars.TemplateDelegate]> =>
    foundry.applications.handlebars
      .getTemplate(modulePath(`templates/${folder}/${name}.hbs`), `gg-${name}`)
      .then((template) => [name, template]);
  const ready =
    loading.get(folder) ??
    loaded(Promise.all(names.map(load))).then((all) => all.forEach((each) => compiled.set(...each)));
  loading.set(folder, ready);
  return ready;
}

/** Foundry doesn't wait for its render hook, so cards are drawn from templates that are here already. */
export function loadCardTemplates(): Promise<void> {
  return loadFolder("cards", CARD_TEMPLATES);
}

export function loadStageTemplates(): Promise<void> {
  return loadFolder("stage", STAGE_TEMPLATES);
}

export function renderTemplate(name: TemplateName, context: object): string {
  return compiled.get(name)?.(context) ?? "";
}
