import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { ROOT } from "../practice/server/paths.ts";
import { write } from "./build/files.ts";
import { template } from "./content/template.ts";

const filepath = join(ROOT, "template.json");
write(
  filepath,
  await format(JSON.stringify(template(), null, 2), { ...(await resolveConfig(filepath)), filepath }),
);
