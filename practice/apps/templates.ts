import Handlebars from "handlebars";
import { Fault, fault } from "../common/faults.ts";
import { messageOf } from "./globals.ts";

type Template = Handlebars.TemplateDelegate;

const sources = new Map<string, Promise<Template>>();

async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|html|handlebars)$/.test(path))
    fault(`"${path}" is not a template: it must end in .hbs or .html.`);
  const response = await fetch(`/${path.replace(/^\//, "")}`);
  if (!response.ok) fault(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text());
}

/** Loading a template is what makes it available as a partial, under its path or `id`. */
export async function getTemplate(path: string, id?: string): Promise<Template> {
  const source = sources.get(path) ?? fetchTemplate(path);
  sources.set(path, source);
  const template = await source;
  Handlebars.registerPartial(id ?? path, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (error) {
    if (error instanceof Fault) throw error;
    return fault(`${path}: ${messageOf(error)}`);
  }
}
