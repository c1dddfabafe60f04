import { join } from "node:path";
import { Marked, type Tokens } from "marked";
import type { Language } from "../../src/rules/languages.ts";
import { derivedId } from "../../src/rules/text.ts";
import { filesIn } from "../build/files.ts";
import type { Report } from "./report.ts";
import { SORT_STEP, type Source, stats } from "./source.ts";

const TITLES: Record<Language, string> = {
  en: "Magia guide",
  es: "Guía de Magia",
  sk: "Príručka systému Magia",
};
const PAGE = /^(\d\d-([a-z\d-]+))\.(?:en|es|sk)\.md$/;
const HTML_FORMAT = 1;

const GUIDE_ID = derivedId("guide");
const pageId = (file: string): string => derivedId("guide", PAGE.exec(file)?.[2] ?? "");

/** Images are served from the system's folder, and a link to another page's file becomes a link to that page. */
function markdownFor(files: string[], language: Language, onDeadLink: (href: string) => void): Marked {
  const renderer = {
    image(token: Tokens.Image): false {
      if (!files.includes(token.href)) onDeadLink(token.href);
      token.href = `systems/magia/guide/${token.href}`;
      return false;
    },
    link({ href, text }: Tokens.Link): string | false {
      if (/^https?:/.test(href)) return false;
      if (!PAGE.test(href) || !files.includes(href)) onDeadLink(href);
      const entry = `Compendium.magia.guide-${language}.JournalEntry.${GUIDE_ID}`;
      return `@UUID[${entry}.JournalEntryPage.${pageId(href)}]{${text}}`;
    },
  };
  return new Marked({ renderer });
}

/** The guide in one language: a journal entry with a page for each Markdown file. */
export function readGuide(report: Report, language: Language): Source {
  const files = filesIn(join(report.folder, "guide"));
  for (const file of files.filter((name) => name.endsWith(".md") && !PAGE.test(name))) {
    report.add(`guide/${file}`, "a page is named NN-key.LANG.md");
  }
  const stems = [...new Set(files.flatMap((file) => PAGE.exec(file)?.[1] ?? []))];
  const ids = new Set<string>();
  const pages = stems.flatMap((stem, index): Source[] => {
    const file = `${stem}.${language}.md`;
    const refuse = (reason: string): Source[] => (report.add(`guide/${file}`, reason), []);
    if (!files.includes(file)) return refuse("missing language: the page exists only in others");
    const [, name, body = ""] = /^# (.+)\n?([^]*)$/.exec(report.text(`guide/${file}`)) ?? [];
    if (!name) return refuse('the first line must be "# Title"');
    if (ids.has(pageId(file))) return refuse("duplicate id: another page has the same key");
    ids.add(pageId(file));
    const markdown = markdownFor(files, language, (href) => refuse(`dead link: ${href}`));
    const text = { format: HTML_FORMAT, content: markdown.parse(body, { async: false }) };
    return [{ _id: pageId(file), name, type: "text", text, sort: (index + 1) * SORT_STEP, _stats: stats() }];
  });
  return { _id: GUIDE_ID, name: TITLES[language], pages, _stats: stats() };
}
