import { ROOT } from "../practice/server/paths.ts";
import { main } from "./build/main.ts";
import { checkTag } from "./ship/release.ts";

await main(() => checkTag(process.argv[2] ?? "", ROOT));
