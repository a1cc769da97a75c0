export { type CollectSettings, collectCorpus, removeCorpus } from "./collect.ts";
export type { RunAddress } from "./connection.ts";
export { corpusStatus } from "./progress.ts";
export type { RunSettings, RunStatus } from "./stored-run.ts";
export { type SubmitOptions, submitCorpus } from "./submit.ts";
export { type WorkOptions, workOnCorpus } from "./work.ts";
