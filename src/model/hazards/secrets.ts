import type { Hazard } from "./hazard.ts";

export const SECRETS_HAZARDS: readonly Hazard[] = [];
