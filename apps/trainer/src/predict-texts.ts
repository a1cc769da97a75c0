import { createHash } from "node:crypto";
import { join } from "node:path";
import { type TextInput, UserError } from "@tablert/core";
import { type Note, NoteSummary, readTexts, textBytes, type WriterOptions, writeDocuments } from "@tablert/datasets";
import { isWrittenAtEnd } from "@tablert/datasets/formats";
import { bulkCharacters, loadModel, type Model, type RunOptions, readModelFolder } from "@tablert/model";
import { DEFAULT_WORD_STYLE } from "@tablert/tokenization";
import { type ExtractFlags, textOptionsOf } from "./extract-options.ts";
import { type Destination, type OutputFlags, withDestination, wroteMessage } from "./output-options.ts";
import { peekPipe } from "./peek-pipe.ts";
import { createProgress, downloadProgress, type Progress } from "./progress.ts";
import {
  type Checkpoint,
  isUnfinished,
  openResumeFile,
  type ResumeFile,
  type RunSettings,
  START_AGAIN,
} from "./resume-file.ts";
import { runOptionsOf } from "./run-options.ts";
import { type Answer, writeResumably } from "./write-resumably.ts";

export type PredictFlags = RunOptions & ExtractFlags & OutputFlags & { readonly model?: string };

/** An input, with the hash of all inputs up to it and the bytes read by then. */
type Taken = { readonly input: TextInput; readonly hash: string; readonly bytes: number };

const settingsOf = ({ info }: Model, flags: PredictFlags): RunSettings => ({
  model: info.fingerprint,
  "--precision": info.precision,
  "--engine": flags.engine ?? "onnx",
  "--device": flags.device ?? "cpu",
  "--to": flags.to,
  "--offsets": flags.offsets ?? "utf16",
  "--threshold": flags.threshold,
  "--given-entities": flags.givenEntities,
  "--segmentation": flags.segmentation,
  "--language": flags.language,
});

/** What a run says on stderr. */
type Report = { readonly notes: NoteSummary; progress: Progress; problems: number };

function reportProblem(report: Report, problem: string): void {
  report.progress.clear();
  console.error(`error: ${problem}`);
  report.problems++;
}

async function* takeInputs(paths: readonly string[], flags: PredictFlags, report: Report): AsyncGenerator<Taken> {
  let [hash, bytes] = ["", 0];
  const onBytes = (count: number) => {
    bytes += count;
  };
  const onNote = (note: Note) => report.notes.add(note);
  for await (const entry of readTexts(paths, { ...textOptionsOf(flags), onBytes, onNote })) {
    if ("problem" in entry) reportProblem(report, entry.problem);
    else {
      if (flags.out) hash = createHash("sha256").update(hash).update(JSON.stringify(entry.input)).digest("hex");
      yield { input: entry.input, hash, bytes };
    }
  }
}

/** The same items, the first of which is asked for at once. */
function started<Item>(items: AsyncGenerator<Item>): AsyncGenerator<Item> {
  const first = items.next();
  // If it fails, that is thrown where it is awaited, which may be never.
  first.catch(() => {});
  return (async function* () {
    const { done, value } = await first;
    if (!done) yield value;
    yield* items;
  })();
}

/** Reads past the inputs that an earlier run has answered, making sure that they are the same. Gives their bytes. */
async function skipAnswered(inputs: AsyncIterator<Taken>, earlier: Checkpoint, out?: string): Promise<number> {
  let last: Taken | undefined;
  for (let skipped = 0; skipped < earlier.answered; skipped++) last = (await inputs.next()).value;
  if (last?.hash !== earlier.inputs) {
    throw new UserError(`${out} is from an unfinished run on another input: ${START_AGAIN}`);
  }
  console.error(`Resuming after ${earlier.position.documents.toLocaleString("en")} documents.`);
  return last.bytes;
}

type Run = {
  readonly flags: PredictFlags;
  readonly inputs: AsyncGenerator<Taken>;
  readonly totalBytes?: number;
  readonly resume?: ResumeFile;
  readonly report: Report;
};

/** The model's documents for the inputs that come after `earlier`. */
async function* answersOf(model: Model, run: Run, earlier?: Checkpoint): AsyncGenerator<Answer> {
  const { flags, inputs, totalBytes, report } = run;
  const { out, threshold, givenEntities, segmentation, language } = flags;
  report.progress = createProgress(totalBytes, earlier && (await skipAnswered(inputs, earlier, out)));
  let [answered, documents] = [earlier?.answered ?? 0, earlier?.position.documents ?? 0];
  report.problems += answered - documents;

  // The model reads ahead, so each input waits here for its answer.
  const waiting: Taken[] = [];
  async function* fed() {
    for await (const taken of inputs) {
      waiting.push(taken);
      yield taken.input;
    }
  }
  function onBadInput(error: Error): void {
    waiting.shift();
    answered++;
    reportProblem(report, error.message);
  }
  const showProgress = Boolean(out) || !process.stdout.isTTY;
  for await (const document of model.stream(fed(), { threshold, givenEntities, segmentation, language, onBadInput })) {
    const { hash, bytes } = waiting.shift() as Taken;
    yield { document, answered: ++answered, inputs: hash };
    documents++;
    if (showProgress) report.progress.update(bytes, `${documents} documents`);
  }
  // Thrown here, before the output is finished, so that an earlier one stays.
  if (documents === 0 && report.problems > 0) throw unreadInputs(report);
}

const unreadInputs = ({ problems }: Report) =>
  new UserError(`${problems} of the inputs could not be read, and got no document`);

/** Facts take their sentences as the model did, and know which of its relations have no direction. */
async function modelOptionsOf({ model, to, language }: PredictFlags): Promise<WriterOptions> {
  const settings = isWrittenAtEnd(to) ? (await readModelFolder(model)).settings : undefined;
  const style = settings?.wordStyle ?? DEFAULT_WORD_STYLE;
  return { style: language ? { ...style, language } : style, symmetric: settings?.labels.symmetric };
}

/** Gives the number of documents that the output holds in the end. */
async function writePredictions(model: Model, run: Run, { target, options: chosen }: Destination): Promise<number> {
  const { flags, resume, report } = run;
  const onNote = (note: Note) => report.notes.add(note);
  const options = { ...chosen, ...(await modelOptionsOf(flags)), offsets: flags.offsets, predictions: true, onNote };
  const settings = settingsOf(model, flags);
  const earlier = resume?.checkpointFor(settings);
  const answers = answersOf(model, run, earlier);
  async function* documents() {
    for await (const { document } of answers) yield document;
  }
  const written =
    typeof target === "string" && resume && !isWrittenAtEnd(flags.to)
      ? await writeResumably(answers, { out: target, resume, settings, earlier }, options)
      : await writeDocuments(target, documents(), options);
  await resume?.remove();
  return written;
}

async function predictTo(destination: Destination, paths: readonly string[], flags: PredictFlags): Promise<void> {
  const { out, overwrite } = flags;
  const totalBytes = await textBytes(paths);
  const resume = out === undefined ? undefined : await openResumeFile(out, overwrite);
  const report: Report = { notes: new NoteSummary(), progress: createProgress(), problems: 0 };
  const isPiped = paths.includes("-") && !process.stdin.isTTY;
  const expectedCharacters = totalBytes ?? (isPiped ? await peekPipe(process.stdin, bulkCharacters(flags.threads)) : 0);
  const inputs = started(takeInputs(paths, flags, report));
  let model: Model | undefined;
  try {
    model = await loadModel(flags.model, { ...runOptionsOf(flags), expectedCharacters });
    const written = await writePredictions(model, { flags, inputs, totalBytes, resume, report }, destination);
    report.progress.clear();
    if (report.notes.toString()) console.error(report.notes.toString());
    if (out) console.error(wroteMessage(written, flags));
  } finally {
    report.progress.clear();
    // A pipe that is still open would keep this process waiting.
    if (paths.includes("-")) process.stdin.destroy();
    await model?.close();
  }
  if (report.problems > 0) throw unreadInputs(report);
}

/** Not the whole folder, in which users keep results too. */
const modelFiles = (folder: string): string[] =>
  ["tablert.json", "weights.safetensors", "tokenizer.json", "tokenizer_config.json"].map((name) => join(folder, name));

/** Streams the texts at `paths` through the model. With `--out`, it carries on where an unfinished run stopped. */
export async function predictTexts(paths: readonly string[], flags: PredictFlags): Promise<void> {
  const model = flags.model ?? (await readModelFolder(undefined, downloadProgress())).folder;
  const write = (destination: Destination) => predictTo(destination, paths, { ...flags, model });
  await withDestination(flags, [...paths, ...modelFiles(model)], write, isUnfinished);
}
