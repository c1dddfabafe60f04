// The system's script, as the tabs run it. What is listed here is a tab's `internals`.
import "../../../../src/magia.ts";
import { runSteps } from "../../../../src/migration/runner.ts";
import { SkillAttempt } from "../../../../src/play/rolls/skill.ts";
import { placeArea } from "../../../../src/play/targeting/areas.ts";
import { metresBetween } from "../../../../src/play/targeting/distances.ts";
import { isInside, placementAround } from "../../../../src/play/targeting/placement.ts";
import { canWalk, freePlaceNear } from "../../../../src/play/targeting/places.ts";

const map = { canWalk, freePlaceNear, isInside, metresBetween, placeArea, placementAround };

Object.assign(globalThis, { internals: { runSteps, SkillAttempt, ...map } });
