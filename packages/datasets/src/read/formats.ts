export const INPUT_FORMATS = [
  "documents",
  "spert",
  "dygie",
  "conll",
  "conll04-corp",
  "ace",
  "brat",
  "doccano",
  "prodigy",
  "label-studio",
  "text",
  "lines",
] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];
