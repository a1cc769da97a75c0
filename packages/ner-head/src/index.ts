export { createTagDecoder, type SentenceTerms } from "./decode.ts";
export { entityLogits, entityLoss, entityTerms, type WordVectors } from "./logits.ts";
export { type EntityTargets, entityTargetSignature, entityTargets } from "./targets.ts";
export { type EntityHeadShape, type EntityWeights, initialEntityWeights } from "./weights.ts";
