/** Asks for an element's images as a browser would, so that a missing one is an error. */
export function loadImages(element: HTMLElement) {
  for (const image of element.querySelectorAll("img")) {
    const path = image.getAttribute("src");
    if (path) void fetch(path);
  }
}
