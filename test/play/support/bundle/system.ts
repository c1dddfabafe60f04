// The system's script, as the tabs run it. What is listed here is a tab's `internals`.
import "../../../../src/magia.ts";
import { runSteps } from "../../../../src/migration/runner.ts";
import { order } from "../../../../src/play/keeper/keeper.ts";
import { SkillAttempt } from "../../../../src/play/rolls/skill.ts";

Object.assign(globalThis, { internals: { order, runSteps, SkillAttempt } });
