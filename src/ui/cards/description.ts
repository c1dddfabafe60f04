/** A description shares its card's listeners, and the chat log's, so it may bring no controls of its own. */
const UNSHOWN = ".secret, secret-block, form, button, input, select, textarea, prose-mirror";

/** Foundry would throw a `[[1d6]]` anew for each viewer and at each redraw, so it becomes a button. */
function deferRolls(html: string): string {
  return html.replace(/\[\[(?![/[])/g, "[[/r ");
}

/** A spell's description as a card shows it. Foundry's server has not cleaned the card's copy, so that is done here. */
export function descriptionHTML(
  raw: string,
  options: { rollData: Record<string, number>; relativeTo?: Item.Implementation },
): Promise<string> {
  const { body } = new DOMParser().parseFromString(foundry.utils.cleanHTML(raw), "text/html");
  for (const node of body.querySelectorAll(UNSHOWN)) node.remove();
  for (const node of body.querySelectorAll("*")) {
    for (const name of node.getAttributeNames()) if (name.startsWith("data-")) node.removeAttribute(name);
  }
  const editor = foundry.applications.ux.TextEditor.implementation;
  return editor.enrichHTML(deferRolls(body.innerHTML), { ...options, secrets: false });
}
