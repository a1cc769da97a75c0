import { asUnreviewed, type Document, type Entity, languageCode, type Sentence } from "@tablert/core";
import {
  passages,
  sentencesAround,
  splitSentences,
  type Tokenizer,
  type Windowing,
  type WordStyle,
} from "@tablert/tokenization";
import type { ExtractOptions } from "../api.ts";
import type { CallerQueue } from "./dynamic-batcher.ts";
import { givenEntityMerger, predictedEntityMerger } from "./merge-predictions.ts";
import { possibleRelations, type RelationBudget } from "./relation-budget.ts";
import type { ValidatedInput } from "./validate-input.ts";
import { yieldToEventLoop } from "./yield-to-event-loop.ts";

export type TextSettings = {
  readonly tokenizer: Tokenizer;
  readonly wordStyle: WordStyle;
  readonly windowing: Windowing;
  readonly relationTypes: readonly string[];
};

function sentencesOf(
  { input: { text }, segmentation, entities }: ValidatedInput,
  style: WordStyle,
): Iterable<Sentence> {
  if (segmentation) return segmentation;
  return entities ? sentencesAround(text, entities, style) : splitSentences(text, style);
}

function* observed<Item>(items: Iterable<Item>, observe: (item: Item) => void): Generator<Item> {
  for (const item of items) {
    observe(item);
    yield item;
  }
}

/**
 * Feeds a text's passages to the queue as it finds room for them. Resolves once all are fed, so that the next text can
 * follow into the same batch; the document comes later, and may be awaited late or never.
 */
export async function annotateDocument(
  validated: ValidatedInput,
  queue: CallerQueue,
  budget: RelationBudget,
  { tokenizer, wordStyle: learned, windowing, relationTypes }: TextSettings,
  { threshold, segmentation: wantsSegmentation, language }: ExtractOptions,
): Promise<{ document: Promise<Document> }> {
  const wordStyle = language ? { ...learned, language: languageCode(language) } : learned;
  const { input, name, toCallerUnit } = validated;
  const merger = validated.entities
    ? givenEntityMerger(validated.entities, name)
    : predictedEntityMerger(validated, wordStyle, threshold);
  const segmentation: Sentence[] | undefined = wantsSegmentation && !validated.segmentation ? [] : undefined;
  const sentences = observed(sentencesOf(validated, wordStyle), (words) =>
    segmentation?.push(words.map(([start, end]) => [toCallerUnit(start), toCallerUnit(end)])),
  );

  let merged: Promise<void> = Promise.resolve();
  let hasFailed = false;
  for (const passage of passages(input.text, sentences, tokenizer, windowing)) {
    await yieldToEventLoop();
    await queue.room();
    if (hasFailed) break;
    const prepared = merger.prepare(passage);
    if (!prepared) continue;
    const { entities, merge } = prepared;
    // Given entities are paid for before the network runs, and predicted ones after.
    const prepaid = entities ? possibleRelations(entities.length, relationTypes.length, threshold) : 0;
    budget.spend(prepaid, name);
    const { pieces, wordPieces, wordCases } = passage;
    const reading = queue.read({ pieces, wordPieces, wordCases, entities, threshold });
    // One failed batch spoils the whole call, so none of its other passages is worth reading.
    reading.catch(queue.cancel);
    merged = merged.then(async () => {
      const result = await reading;
      budget.spend(Math.max(0, result.relations.length - prepaid), name);
      merge(result);
    });
    merged.catch(() => {
      hasFailed = true;
    });
  }

  const document = merged.then(async () => {
    const found = merger.finish();
    const entities: Entity[] = [];
    for (const entity of found.entities) {
      await yieldToEventLoop();
      entities.push({ ...entity, start: toCallerUnit(entity.start), end: toCallerUnit(entity.end) });
    }
    const { unreviewed: _, ...fields } = input;
    return asUnreviewed({ ...fields, ...(segmentation && { segmentation }), entities, relations: found.relations });
  });
  document.catch(() => {});
  return { document };
}
