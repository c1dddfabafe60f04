import DOMPurify from "dompurify";

const words = (text: string): string[] => text.split(/\s+/);

// The lists follow CONST.ALLOWED_HTML_TAGS and ALLOWED_HTML_ATTRIBUTES: no SVG, no <style>, no `maxlength`.
const TAGS =
  words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
  summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b
  i u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button
  datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img video picture
  source audio prose-mirror secret-block`);

const ANYWHERE =
  words(`class id title style draggable tabindex dir hidden inert role lang popover autocapitalize
  autocorrect autofocus contenteditable spellcheck translate`);

const BY_TAG: Record<string, string> = {
  a: "href name target rel",
  audio: "controls loop muted src autoplay",
  blockquote: "cite",
  button: "disabled name type value",
  col: "span",
  colgroup: "span",
  details: "open",
  fieldset: "disabled",
  form: "name",
  img: "height src width sizes srcset alt",
  input:
    "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  label: "for",
  li: "value",
  meter: "value min max low high optimum",
  ol: "reversed start type",
  optgroup: "disabled label",
  option: "disabled selected label value",
  output: "for form name",
  progress: "max value",
  "prose-mirror": "disabled name value placeholder readonly required toggled open",
  select: "name disabled multiple size required",
  source: "media sizes src srcset type",
  table: "border",
  td: "colspan headers rowspan",
  textarea: "rows cols disabled name readonly wrap required",
  th: "abbr colspan headers rowspan scope",
  time: "datetime",
  video: "controls height width loop muted poster src autoplay",
};

const purifier = DOMPurify(window);
purifier.setConfig({
  ALLOWED_TAGS: TAGS,
  ALLOWED_ATTR: [...ANYWHERE, ...Object.values(BY_TAG).flatMap(words)],
  // Foundry keeps inputs called "name" or "target", which DOMPurify would strip as clobbering.
  SANITIZE_DOM: false,
});
purifier.addHook("uponSanitizeAttribute", (node, attribute) => {
  const name = attribute.attrName;
  if (/^(data|aria)-/.test(name) || ANYWHERE.includes(name)) return;
  if (!words(BY_TAG[node.nodeName.toLowerCase()] ?? "").includes(name)) attribute.keepAttr = false;
});

export const cleanHTML = (html: string): string => purifier.sanitize(html);
