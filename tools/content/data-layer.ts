// The models extend Foundry's classes as they load, so this is imported before them.
import { installCommon } from "../../practice/common/index.ts";

if (!("foundry" in globalThis)) installCommon(globalThis, { generation: 13 });
