/** Formatted text, as parts/rich-text.hbs draws it. */
export interface RichText {
  name: string;
  raw: string;
  html: string;
}

export async function richText(
  document: Actor.Implementation | Item.Implementation,
  name: string,
  raw: string,
): Promise<RichText> {
  const editor = foundry.applications.ux.TextEditor.implementation;
  // A dose's copy of its spell is no HTML field, so Foundry's server has not cleaned it.
  const safe = document.type === "ysystemDose" ? foundry.utils.cleanHTML(raw) : raw;
  return {
    name,
    raw,
    html: await editor.enrichHTML(safe, {
      secrets: document.isOwner,
      relativeTo: document,
      rollData: document.getRollData(),
    }),
  };
}
