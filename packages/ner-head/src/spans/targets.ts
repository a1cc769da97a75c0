import type { TaggedSpan } from "@tablert/bilou";
import type { Span } from "@tablert/core";
import * as tf from "@tensorflow/tfjs-core";

/** Spans count words. Whether an `unknown` one is an entity is not known, and costs nothing. */
export type SpanSentence = {
  readonly length: number;
  readonly entities: readonly TaggedSpan[];
  readonly unknown?: readonly Span[];
  /** If only these types were looked for. The others then cost nothing, found or missed. */
  readonly labelledEntityTypes?: readonly string[];
};

export function spanTargetSignature(types: readonly string[], longest: number) {
  const band = { dtype: "float32", shape: ["batch", "words", longest, types.length] } as const;
  return { spanAnswers: band, spanWeights: band };
}

export type SpanTargets<Tensor> = Readonly<Record<keyof ReturnType<typeof spanTargetSignature>, Tensor>>;

/**
 * The gold `spanAnswers`, [B, N, longest, T], and `spanWeights`: 1 for a cell that counts. Longer entities are left out.
 * `smoothing` is the share of an entity's probability that goes to the four spans that are one word longer or shorter.
 */
export function spanTargets(
  types: readonly string[],
  sentences: readonly SpanSentence[],
  longest: number,
  smoothing = 0,
) {
  const [N, T] = [Math.max(...sentences.map(({ length }) => length)), types.length];
  const shape = [sentences.length, N, longest, T];
  const answers = new Float32Array(sentences.length * N * longest * T);
  const weights = new Float32Array(answers.length);
  sentences.forEach(({ length, entities, unknown = [], labelledEntityTypes }, b) => {
    const isLabelled = (type: string) => labelledEntityTypes?.includes(type) ?? true;
    const typeWeights = Float32Array.from(types, (type) => Number(isLabelled(type)));
    const cell = (start: number, end: number) => ((b * N + end - 1) * longest + (end - start - 1)) * T;
    const fits = (start: number, end: number) => 0 <= start && start < end && end <= Math.min(length, start + longest);
    for (let end = 1; end <= length; end++) {
      for (let start = Math.max(0, end - longest); start < end; start++) weights.set(typeWeights, cell(start, end));
    }
    for (const { start, end } of unknown) if (fits(start, end)) weights.fill(0, cell(start, end), cell(start, end) + T);
    for (const { type, span } of entities.filter(({ type }) => isLabelled(type))) {
      const t = types.indexOf(type);
      if (t < 0) throw new RangeError(`the type ${type} is not among ${types.join(", ")}`);
      function raise(start: number, end: number, answer: number): void {
        if (fits(start, end)) answers[cell(start, end) + t] = Math.max(answers[cell(start, end) + t], answer);
      }
      raise(span.start, span.end, 1 - smoothing);
      for (const step of [-1, 1]) {
        raise(span.start + step, span.end, smoothing / 4);
        raise(span.start, span.end + step, smoothing / 4);
      }
    }
  });
  return {
    spanAnswers: { data: answers, shape },
    spanWeights: { data: weights, shape },
  } satisfies SpanTargets<unknown>;
}

/** Binary cross-entropy, summed over the cells and types. */
export function spanLoss(logits: tf.Tensor4D, { spanAnswers, spanWeights }: SpanTargets<tf.Tensor>): tf.Scalar {
  return tf.tidy(() => {
    const losses = tf.losses.sigmoidCrossEntropy(spanAnswers, logits, undefined, 0, tf.Reduction.NONE);
    return tf.dot(tf.reshape(losses, [-1]), tf.reshape(spanWeights, [-1])) as tf.Scalar;
  });
}
