import { element } from "./elements.ts";
import { showResult } from "./result-panel.ts";
import { curlLine, fetchDocument, fetchInfo, KeyNeeded } from "./server-calls.ts";

/** At up to six bytes of JSON each, this many still fit in one argument of a Linux command: the curl line's body. */
const MAX_CHARACTERS = 20_000;
const TYPING_PAUSE_MS = 250;

const text = element<HTMLTextAreaElement>("text");
const slider = element<HTMLInputElement>("threshold");
const keyField = element<HTMLInputElement>("key");
const keyForm = element("key-form");
const problem = element("problem");
const result = element("result");

let key = "";
/** Undefined asks for the model's likeliest answer. */
let threshold: number | undefined;
let latest = new AbortController();
let pause: number | undefined;

async function extract(signal: AbortSignal): Promise<void> {
  if (text.value.length > MAX_CHARACTERS) {
    const [limit, length] = [MAX_CHARACTERS, text.value.length].map((count) => count.toLocaleString("en"));
    throw new Error(
      `This page draws up to ${limit} characters, and the text has ${length}. Send longer texts to the API.`,
    );
  }
  const request = { texts: [text.value], threshold };
  const info = await fetchInfo(key, signal);
  element("model").textContent = `${info.encoder} · ${info.precision} · finds ${info.entityTypes.join(", ")}`;
  showResult(await fetchDocument(request, key, signal), info, curlLine(request, key !== ""));
}

/** Replaces the request under way, if any, so that what is shown always belongs to the form's present state. */
async function refresh(): Promise<void> {
  clearTimeout(pause);
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  result.ariaBusy = "true";
  try {
    await extract(signal);
    problem.textContent = "";
    keyForm.hidden = true;
  } catch (error) {
    if (signal.aborted) return;
    result.hidden = true;
    problem.textContent = (error as Error).message;
    if (error instanceof KeyNeeded && keyForm.hidden) {
      keyForm.hidden = false;
      keyField.focus();
    }
  }
  result.ariaBusy = "false";
}

function refreshSoon(): void {
  clearTimeout(pause);
  pause = window.setTimeout(refresh, TYPING_PAUSE_MS);
}

function setThreshold(value?: number): void {
  threshold = value;
  slider.value = String(value ?? slider.defaultValue);
  slider.ariaValueText = value?.toFixed(2) ?? "auto";
  element("threshold-value").textContent = slider.ariaValueText;
  refreshSoon();
}

text.addEventListener("input", refreshSoon);
slider.addEventListener("input", () => setThreshold(slider.valueAsNumber));
element("threshold-reset").addEventListener("click", () => setThreshold());
addEventListener("submit", (event) => {
  event.preventDefault();
  key = keyField.value;
  refresh();
});
refresh();
