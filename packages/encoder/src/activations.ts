import * as tf from "@tensorflow/tfjs-core";

// The gradients are written out because the automatic ones take about twice as many passes over the tensor.

const rowMean = (x: tf.Tensor) => tf.mean(x, -1, true);

/** Gives each row mean 0 and variance 1. */
export function normalize(input: tf.Tensor, epsilon: number): tf.Tensor {
  return tf.customGrad((x, save) => {
    const centred = tf.sub(x as tf.Tensor, rowMean(x as tf.Tensor));
    const deviation = tf.sqrt(tf.add(rowMean(tf.square(centred)), epsilon));
    const value = tf.div(centred, deviation);
    (save as tf.GradSaveFunc)([value, deviation]);
    return {
      value,
      gradFunc: (dy, [y, spread]) => tf.div(tf.sub(tf.sub(dy, rowMean(dy)), tf.mul(y, rowMean(tf.mul(dy, y)))), spread),
    };
  })(input);
}

/** x Φ(x), where Φ is the standard normal distribution function. */
export function gelu<T extends tf.Tensor>(input: T): T {
  const twiceDistribution = (x: tf.Tensor) => tf.add(tf.erf(tf.div(x, Math.SQRT2)), 1);
  return tf.customGrad((x, save) => {
    (save as tf.GradSaveFunc)([x as tf.Tensor]);
    return {
      value: tf.mul(tf.mul(x as tf.Tensor, twiceDistribution(x as tf.Tensor)), 0.5),
      gradFunc: (dy, [v]) => {
        const density = tf.mul(tf.exp(tf.mul(tf.square(v), -0.5)), (2 * Math.PI) ** -0.5);
        return tf.mul(dy, tf.add(tf.mul(twiceDistribution(v), 0.5), tf.mul(v, density)));
      },
    };
  })(input) as T;
}
