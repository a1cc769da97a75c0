import type { OffsetUnit } from "@tablert/core";
import { INPUT_FORMATS, type InputFormat } from "@tablert/datasets/formats";
import { type Command, Option } from "commander";
import { probability } from "./run-options.ts";

export type ExtractFlags = {
  readonly format?: InputFormat;
  readonly threshold?: number;
  readonly offsets?: OffsetUnit;
  readonly givenEntities?: boolean;
  readonly segmentation?: boolean;
};

export const formatOption = (): Option =>
  new Option("--format <name>", "the input's format; default: told from its content").choices(INPUT_FORMATS);

export const offsetsOption = (): Option =>
  new Option("--offsets <unit>", "of offsets in documents; default: utf16").choices(["utf16", "codepoints"]);

/** The options of every command that turns a user's texts into documents. */
export const addExtractOptions = (command: Command): Command =>
  command
    .addOption(formatOption())
    .option("--threshold <p>", "keep what scores at least this; default: the likeliest answer", probability)
    .addOption(offsetsOption())
    .option("--given-entities", "keep the input's entities and find only the relations")
    .option("--segmentation", "also give the sentences and words that each text was split into");
