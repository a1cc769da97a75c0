import { type TextInput, UserError } from "@tablert/core";
import { NoteSummary, readTable, readTexts, textBytes, writeDocuments } from "@tablert/datasets";
import { loadModel, type RunOptions, readModelFolder, readSeenTexts } from "@tablert/model";
import { withOutput, writeWhole } from "@tablert/output";
import { type Suggestion, suggest, type Term } from "@tablert/suggest";
import { DEFAULT_WORD_STYLE } from "@tablert/tokenization";
import type { KnownTypes } from "./evaluation.ts";
import { type TextFlags, textOptionsOf } from "./extract-options.ts";
import { configFileOf, labelStudioConfig } from "./label-studio-config.ts";
import { type Destination, type OutputFlags, withDestination } from "./output-options.ts";
import { createProgress, downloadProgress } from "./progress.ts";
import { runOptionsOf } from "./run-options.ts";

export type SuggestFlags = RunOptions &
  TextFlags &
  OutputFlags &
  Partial<KnownTypes> & {
    readonly count: number;
    readonly model?: string | false;
    readonly terms?: string;
    readonly skip?: readonly string[];
    readonly maxCharacters?: number;
    readonly seed?: number;
    readonly language?: string;
  };

async function readTerms(file: string): Promise<Term[]> {
  const terms: Term[] = [];
  for await (const { place, row } of readTable(file, ["term", "type"])) terms.push({ ...row, place });
  if (terms.length === 0) throw new UserError(`${file} lists no terms`);
  return terms;
}

/** A fault here stops the command, since a text that could not be read might be suggested again. */
async function* labelledTexts(paths: readonly string[]): AsyncGenerator<TextInput> {
  for await (const entry of readTexts(paths)) {
    if ("problem" in entry) throw new UserError(entry.problem);
    yield entry.input;
  }
}

/** The pool, with a progress bar. A text that cannot be read is reported and passed over. */
function openPool(paths: readonly string[], flags: SuggestFlags, totalBytes: number | undefined, notes: NoteSummary) {
  const progress = createProgress(totalBytes);
  const tally = { bytes: 0, texts: 0, problems: 0 };
  function onProblem(message: string): void {
    progress.clear();
    console.error(`error: ${message}`);
    tally.problems++;
  }
  async function* texts(): AsyncGenerator<TextInput> {
    const onBytes = (count: number) => {
      tally.bytes += count;
    };
    for await (const entry of readTexts(paths, {
      ...textOptionsOf(flags),
      onBytes,
      onNote: (note) => notes.add(note),
    })) {
      if ("problem" in entry) onProblem(entry.problem);
      else {
        progress.update(tally.bytes, `${++tally.texts} texts`);
        yield entry.input;
      }
    }
  }
  return { texts: texts(), tally, onProblem, close: progress.clear };
}

function describePicks(picks: readonly Suggestion[], poolSize: number, { count }: SuggestFlags): string {
  const reasons = picks.map(({ suggested_as }) => suggested_as);
  const counts = [...new Set(reasons)].map((reason) => `${reasons.filter((one) => one === reason).length} ${reason}`);
  const shortfall = picks.length < count ? " The rest of the pool is labelled already, or repeats these." : "";
  return `Picked ${picks.length} from ${poolSize.toLocaleString("en")} texts: ${counts.join(", ")}.${shortfall}`;
}

/** Someone who brings terms, types or another language has no use for the ready model's labels. */
async function chosenModel({ model, terms, entityTypes, relationTypes, language = "en" }: SuggestFlags) {
  const hasOwnLabels = Boolean(terms || entityTypes || relationTypes) || !/^en\b/.test(language);
  if (model === false || (model === undefined && hasOwnLabels)) return undefined;
  return readModelFolder(model, downloadProgress());
}

/** Writes the tasks. Gives the types that a person may choose from, and how many inputs were passed over. */
async function writeTasks({ target, options }: Destination, paths: readonly string[], flags: SuggestFlags) {
  const { count, maxCharacters, seed, language } = flags;
  const terms = flags.terms === undefined ? undefined : await readTerms(flags.terms);
  const saved = await chosenModel(flags);
  const exposureOf = saved && (await readSeenTexts(saved.folder));
  const style = { ...(saved?.settings.wordStyle ?? DEFAULT_WORD_STYLE), ...(language && { language }) };
  const distinct = (...lists: (readonly string[] | undefined)[]) => [...new Set(lists.flatMap((list) => list ?? []))];
  const types = {
    entityTypes: distinct(
      saved?.settings.entityTypes,
      terms?.map(({ type }) => type),
      flags.entityTypes,
    ),
    relationTypes: distinct(saved?.settings.relationTypes, flags.relationTypes),
  };

  const [notes, totalBytes] = [new NoteSummary(), await textBytes(paths)];
  const model = saved && (await loadModel(saved.folder, { ...runOptionsOf(flags), expectedCharacters: totalBytes }));
  const pool = openPool(paths, flags, totalBytes, notes);
  const picks = await suggest(pool.texts, {
    ...{ count, model, terms, maxCharacters, style, seed, language },
    skip: labelledTexts(flags.skip ?? []),
    isLabelled: exposureOf && ((text) => exposureOf(text) !== "unseen"),
    onBadInput: ({ message }) => pool.onProblem(message),
  }).finally(() => {
    pool.close();
    return model?.close();
  });
  if (picks.length === 0) throw new UserError(`${paths.join(", ")} holds no text that is still to be labelled`);

  await writeDocuments(target, picks, {
    ...options,
    style,
    types,
    predictions: true,
    onNote: (note) => notes.add(note),
  });
  console.error([String(notes), describePicks(picks, pool.tally.texts, flags)].filter(Boolean).join("\n"));
  return { types, problems: pool.tally.problems };
}

/** What `tablert suggest` does. */
export async function suggestTexts(paths: readonly string[], flags: SuggestFlags): Promise<void> {
  const { to, out, overwrite } = flags;
  const inputs = [...paths, ...(flags.skip ?? []), flags.terms];
  const configFile = to === "label-studio" && out !== undefined ? configFileOf(out) : undefined;

  async function write(destination: Destination): Promise<void> {
    const { types, problems } = await writeTasks(destination, paths, flags);
    if (configFile) await writeWhole(configFile, labelStudioConfig(types));
    else if (to === "label-studio") console.error(`The labelling config:\n${labelStudioConfig(types)}`);
    if (out) console.error(`Wrote ${out}${configFile ? `, and its labelling config to ${configFile}` : ""}.`);
    if (problems > 0) throw new UserError(`${problems} of the inputs could not be read, and were passed over`);
  }

  await withDestination(flags, inputs, (destination) =>
    configFile ? withOutput(configFile, { inputs, overwrite }, () => write(destination)) : write(destination),
  );
}
