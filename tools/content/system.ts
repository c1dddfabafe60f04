// Import this before anything in src that needs the data models or the registered rule sets.
import "./data-layer.ts";
import { registerRuleSets } from "../../src/rulesets/register.ts";

registerRuleSets();
