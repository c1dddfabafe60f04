type IsHeld = (control: Element) => boolean;

function keyOf(node: Node): string {
  return node.nodeType === Node.ELEMENT_NODE ? `${node.nodeName}#${(node as Element).id}` : node.nodeName;
}

function copyAttributes(live: Element, fresh: Element): void {
  // What the user has unfolded stays so.
  if (live.matches("details")) fresh.toggleAttribute("open", live.hasAttribute("open"));
  for (const name of live.getAttributeNames()) if (!fresh.hasAttribute(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
}

function morphChildren(live: Element, fresh: Element, isHeld: IsHeld): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of live.childNodes) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const wanted = [...fresh.childNodes].map((node) => {
    const match = spare.get(keyOf(node))?.shift();
    if (!match) return node;
    if (match.nodeType === Node.ELEMENT_NODE) return morph(match as Element, node as Element, isHeld);
    if (match.nodeValue !== node.nodeValue) match.nodeValue = node.nodeValue;
    return match;
  });
  const keeps = new Set<Node>(wanted);
  for (const node of [...live.childNodes]) if (!keeps.has(node)) node.remove();

  // Moving an element takes its focus, so the others move around the one that holds it.
  const anchor = wanted.find(
    (node) => node.parentNode === live && node.contains(live.ownerDocument.activeElement),
  );
  let next = live.firstChild;
  for (const node of wanted) {
    if (node === next || node === anchor) next = node.nextSibling;
    else live.insertBefore(node, next);
  }
}

function morphControl(live: HTMLInputElement, fresh: HTMLInputElement, isHeld: IsHeld): void {
  const { value, checked } = isHeld(live) || !live.name ? live : fresh;
  const before = live.value;
  copyAttributes(live, fresh);
  morphChildren(live, fresh, isHeld);
  if (live.type === "checkbox") live.checked = checked;
  else if (live.value !== value) live.value = value;
  if (before !== value && live.matches("input:focus")) live.select();
}

/**
 * Makes `live` look like `fresh` in place, so that a render disturbs no caret, open list, scroll or click under way.
 * Nothing that stays is moved to make room, as idiomorph would: that closes an open editor.
 * A held control keeps its value. Rich text (`data-whole`) is swapped whole, and never while its editor is open.
 */
export function morph(live: Element, fresh: Element, isHeld: IsHeld): Element {
  if (live.hasAttribute("data-whole")) {
    const same = live.getAttribute("data-whole") === fresh.getAttribute("data-whole");
    return same || live.classList.contains("active") ? live : fresh;
  }
  if (live.matches("input, select, textarea")) {
    morphControl(live as HTMLInputElement, fresh as HTMLInputElement, isHeld);
  } else {
    copyAttributes(live, fresh);
    morphChildren(live, fresh, isHeld);
  }
  return live;
}
