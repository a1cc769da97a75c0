export { maxWithRow } from "./max-rows.ts";
export { doublingSteps, runningMax, runningMaxPlan } from "./running-max.ts";
export { type PieceSequence, type WordPooling, wordPoolings } from "./word-pooling.ts";
