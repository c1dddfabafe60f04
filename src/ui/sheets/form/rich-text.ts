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
  return {
    name,
    raw,
    html: await editor.enrichHTML(raw, { secrets: document.isOwner, relativeTo: document }),
  };
}
