import { asReviewed, type Document, type TextInput } from "@tablert/core";
import { textKey } from "@tablert/datasets";
import type { Model } from "@tablert/model";
import { sentenceFinder } from "@tablert/tokenization";

/** Each sentence of a text, in a form that is the same however it was spaced. */
function sentenceKeys(input: TextInput): string[] {
  const around = sentenceFinder({ ...input, entities: [], relations: [] });
  const keys = [];
  for (let next = 0; next < input.text.length; ) {
    const { start, end } = around({ start: next, end: next + 1 });
    keys.push(textKey(input.text.slice(start, end)));
    const gap = input.text.slice(end).search(/\S/);
    next = gap < 0 ? input.text.length : end + gap;
  }
  return keys;
}

/** The texts that share no sentence with `known` documents, nor repeat each other whole. */
export function freshTexts(texts: readonly TextInput[], known: readonly TextInput[]): TextInput[] {
  const [sentences, wholes] = [new Set(known.flatMap(sentenceKeys)), new Set(known.map(({ text }) => textKey(text)))];
  return texts.filter((input) => {
    const whole = textKey(input.text);
    const isFresh = whole !== "" && !wholes.has(whole) && !sentenceKeys(input).some((key) => sentences.has(key));
    wholes.add(whole);
    return isFresh;
  });
}

/** The teacher's predictions as labels, on the words that the teacher read. */
export async function* taughtDocuments(teacher: Model, texts: readonly TextInput[]): AsyncGenerator<Document> {
  for await (const document of teacher.stream(texts, { segmentation: true })) yield asReviewed(document);
}
