const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" }),
);

/** Foundry turns `[[…]]` and `@Name[…]` into rolls and links, unless an element splits them. */
const ENRICHED = /\[(?=\[)|@(?=\w+\[)/g;

/** Text as HTML that shows just that text: a blank line starts a paragraph. */
export function toHtml(text: string): string {
  const escaped = text
    .replace(/[&<>"]/g, (sign) => ESCAPES[sign] ?? sign)
    .replace(ENRICHED, "<span>$&</span>");
  const lines = escaped.split("\n").map((line) => line.trim());
  const paragraphs = lines
    .join("\n")
    .split(/\n{2,}/)
    .filter(Boolean);
  return paragraphs.map((paragraph) => `<p>${paragraph.replaceAll("\n", "<br>")}</p>`).join("");
}

function decodeEntity(whole: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? whole;
  const code = Number(name.slice(1).replace(/^x/i, "0x"));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
}

/** What a description says, without its formatting. */
export function toText(html: string): string {
  const text = html
    .replaceAll("\n", " ")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/<\/(?:p|div|h\d|li|tr|blockquote|section|pre)>/gi, "\n\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<[^<>]*>/g, "")
    .replace(/&(#?\w+);/g, decodeEntity);
  const lines = text.split("\n").map((line) => line.trim());
  return lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function isFormatted(html: string): boolean {
  return toHtml(toText(html)) !== html;
}

const TAGS = new Set(
  (
    "p br hr div span section blockquote pre code h1 h2 h3 h4 h5 h6 ul ol li dl dt dd strong b em i u s del ins mark " +
    "small sub sup a img figure figcaption table caption colgroup col thead tbody tfoot tr th td details summary"
  ).split(" "),
);
const ATTRIBUTE =
  /^(?:class|id|style|title|alt|width|height|colspan|rowspan|start|open|target|rel|lang|data-colwidth)$/;
const ADDRESS = /^(?:https?:\/\/|data:image\/(?:png|jpeg|webp|gif);|[^:&]*$)/i;

function isSafeTag(tag: string): boolean {
  const [, name = "", rest = ""] = /^<\/?([a-z\d]+)([^<>]*)>$/.exec(tag) ?? [];
  const left = rest.replace(/ ([a-z-]+)(?:="([^"]*)")?/g, (whole, attribute: string, value: string = "") => {
    const isAddress = attribute === "href" || attribute === "src";
    return (isAddress ? ADDRESS.test(value) : ATTRIBUTE.test(attribute)) ? "" : whole;
  });
  return TAGS.has(name) && /^ ?\/?$/.test(left);
}

/** Whether HTML from a file holds only what a text editor writes. Anything else is not let in. */
export function isSafeMarkup(html: string): boolean {
  return (html.match(/<[^<>]*>?/g) ?? []).every(isSafeTag);
}
