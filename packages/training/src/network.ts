import type { EncoderParts } from "@tablert/encoder";
import type { Tensors } from "@tablert/engine";
import { CASE_EMBEDDINGS, type Distribution, entityWeightsOf, relationWeightsOf } from "@tablert/model/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Modules } from "./step/modules.ts";

// The whole network, from sub-word ids to the loss, beside the paper's equations. A sentence of N words is an N × N
// table, with its entities on the diagonal and its relations above it. ⊕ joins vectors, and max is element-wise.
//
//   B sentences   P sub-words, end to end   N words   E rows of the relation table
//   D encoder width   L tag embedding width   T tags   R relation labels

export type Dropout = <T extends tf.Tensor>(x: T, kind: "hidden" | "attention" | "word" | "label" | "relation") => T;

export type Outputs = {
  readonly words: tf.Tensor3D;
  readonly entities: Distribution;
  readonly relations?: Distribution;
  readonly loss: tf.Scalar;
};

/** `inputs` holds the batch: its sub-word ids, where its words are, and its gold labels. */
export function network(
  { wordEncoder, entityHead, relationHead }: Modules,
  weights: { readonly encoder: EncoderParts; readonly heads: Tensors },
  inputs: Tensors,
  dropout: Dropout = (x) => x,
): Outputs {
  const [entityWeights, relationWeights] = [entityWeightsOf(weights.heads), relationWeightsOf(weights.heads)];

  // 1. Words.  e_i = max of the encoder's vectors for the sub-words of word i.
  //    ids [P] -> [P, D] -> words [B, N, D]                                    (@tablert/encoder, @tablert/pooling)
  //    An uncased encoder also gets an embedding of each word's case, which is learned with the heads.
  const weight = (name: string) => (name === CASE_EMBEDDINGS ? weights.heads[name] : weights.encoder.weight(name));
  const vectors = wordEncoder.vectors({ ...weights.encoder, weight, dropout }, inputs);
  const { words } = vectors;

  // 2. Entities.  p(y_i) = softmax(W (e_i ⊕ l[y_(i-1)] ⊕ max(e_first(i-1) … e_(i-1))) + b), for gold earlier tags.
  //    -> logits [B, N, T]                                                     (@tablert/ner-head)
  //    The default, the span head, asks of each span instead: p(type | i, j) = sigmoid(MLP(e_i, e_j, the words between, j - i)).
  //    -> logits [B, N, longest entity, entity types]
  const entities = entityHead.distribution(entityWeights, vectors, inputs, dropout);
  const entityLoss = entityHead.loss(entities.logits, inputs);
  if (!relationHead) return { words, entities, loss: entityLoss };
  const { table, scorer, output } = relationHead;

  // 3. Rows.  The paper has one for each word: h_i = e_i ⊕ l[the tag that step 2 finds likeliest].
  //    The default has one for each gold entity: h = max(e_first … e_last) ⊕ max(l[y_first] … l[y_last]).
  //    -> rows [B, E, D + L]                                                   (step/relation-tables.ts)
  const rows = table.vectors({ words, labels: entityWeights.labels, entityLogits: entities.logits }, inputs);

  // 4. Relations.  For each label r, q_ir = Wq_r h_i + bq_r and k_jr = Wk_r h_j + bk_r, and s_ijr = q_ir · k_jr.
  //    -> logits [B, E, E, R], of which the cells with i < j count             (@tablert/re-head)
  const cellLogits = scorer.trainingLogits(relationWeights, dropout(rows, "relation"), inputs);
  //    The paper takes softmax_r(s_ijr). The default takes a yes or no for each r: sigmoid(s_ijr - s_ij,none).
  const relations = output.distribution(cellLogits, inputs);

  // 5. Loss.  Both cross-entropies, each summed over its words or cells.
  return { words, entities, relations, loss: tf.add(entityLoss, output.loss(cellLogits, inputs)) };
}
