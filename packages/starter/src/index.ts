import { fileURLToPath } from "node:url";

const folderOf = (name: string) => fileURLToPath(new URL(`../weights/${name}`, import.meta.url));

/** The folder of each starter. The ready model is made from `base`. */
export const STARTERS = {
  base: folderOf("base"),
  small: folderOf("small"),
  "small-cased": folderOf("small-cased"),
} as const;
