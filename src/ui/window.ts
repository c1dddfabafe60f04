const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Parts = Record<
  string,
  foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart
>;

/** The mixin's own type is too deep for the compiler, so its shape is declared. */
export declare class WindowShape extends ApplicationV2 {
  static PARTS: Parts;
}

/** The base of every window that is no sheet. */
export const MagiaWindow = HandlebarsApplicationMixin(ApplicationV2) as unknown as typeof WindowShape;

export function templatePath(name: string): string {
  return `systems/magia/templates/${name}.hbs`;
}

/** Asks a yes-or-no question. Both texts are plain. */
export async function confirm(title: string, ...paragraphs: string[]): Promise<boolean> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    classes: ["magia"],
    window: { title },
    position: { width: 420 },
    content: paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""),
    yes: { label: "MAGIA.Common.yes" },
    no: { label: "MAGIA.Common.no" },
  });
  return answer === true;
}
