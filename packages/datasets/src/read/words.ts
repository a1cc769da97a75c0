import { fromWords, type Span, UserError } from "@tablert/core";
import type { Key, Mention } from "./draft.ts";

/** The text of a record that came as words, and a way from word positions to places in that text. */
export function joinWords(sentences: readonly (readonly string[])[]) {
  const joined = fromWords(sentences.filter((words) => words.length > 0));
  const words = joined.segmentation.flat();
  /** `start` and `end` count words from the start of the record. */
  const mention = <Label extends Mention>(key: Key, label: Label): [Key, Label] => {
    const { start, end }: Span = label;
    if (!(start < end && end <= words.length)) {
      throw new UserError(`entity ${key} runs from word ${start} to ${end}, but there are ${words.length} words`);
    }
    return [key, { ...label, start: words[start][0], end: words[end - 1][1] }];
  };
  return { joined, mention };
}
