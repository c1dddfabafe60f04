import type { Data } from "../../practice/common/objects.ts";
import { models } from "./models.ts";

/** template.json: each subtype with the data that a new document of it stores. */
export function template(): Data {
  const describe = (subtypes: (typeof models)["Actor"]): Data => ({
    types: Object.keys(subtypes),
    ...Object.fromEntries(Object.entries(subtypes).map(([type, Model]) => [type, new Model({}).toObject()])),
  });
  return Object.fromEntries(Object.entries(models).map(([name, subtypes]) => [name, describe(subtypes)]));
}
