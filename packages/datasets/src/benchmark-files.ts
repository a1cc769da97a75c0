import type { PinnedFile } from "./download.ts";

export type Split = "train" | "dev" | "test";

/** `names` are what the file may be called in a data folder. */
export type BenchmarkFile = PinnedFile & { readonly names: readonly string[] };

const GITHUB = "https://raw.githubusercontent.com";

const conll04 = (split: Split, sha256: string): BenchmarkFile => ({
  names: [`${split}.json`, `${split}_triples.json`, `conll04_${split}.json`],
  url: `${GITHUB}/Coopercoppers/PFN/6173b3e6b048d1307766ee5d2f8178b30d6675b2/data/CONLL04/${split}_triples.json`,
  sha256,
});

const conll03 = (names: readonly string[], sha256: string): BenchmarkFile => ({
  names,
  url: `${GITHUB}/synalp/NER/c0ea07c81ec3512b5047dcd804b0ac2b10a3bdfc/corpus/CoNLL-2003/${names[0]}`,
  sha256,
});

/** Only the ids of the split's documents: the corpus itself is licensed. */
const ace05 = (split: Split, sha256: string): BenchmarkFile => ({
  names: [`${split}.txt`],
  url: `${GITHUB}/tticoin/LSTM-ER/bd57d06f09ee309c6007d01b842e12db9f65bec0/data/ace2005/split/${split}`,
  sha256,
});

export const benchmarkFiles = {
  conll04: {
    train: conll04("train", "65c52d5b6134c72c44277c74c5ecb354bf33aa352fc7b856edf6bda0bb436eea"),
    dev: conll04("dev", "3965a5110a79671fb74a78c0fd0113c4da6583c3833bd418c1ca414bb491e010"),
    test: conll04("test", "347f45cf181b5641d2373248a1af0592954415234f72536835dde1df1b504556"),
  },
  conll03: {
    train: conll03(["eng.train", "train.txt"], "eac0822f501353f265383ddf1edb0dcd42a1b6eefd3e383d7074db98c38eb41c"),
    dev: conll03(
      ["eng.testa", "valid.txt", "dev.txt"],
      "aedc4ccbd1ae9795feaa0e86fe72d195b0258abed9d705b630d1c889276fac1e",
    ),
    test: conll03(["eng.testb", "test.txt"], "0632f32c090ef31c223135b7fee3187a7cf8e65c4015c7866bb7783428cdd9a6"),
  },
  ace05: {
    train: ace05("train", "31d04587e9193a5c1fe6f690d7b1b0b1b62658e8d83f435cc0a4d128c78755c7"),
    dev: ace05("dev", "13320a905f1b4bb86078be5078989c2d98deffdfb520aeca9da98c38b2425a35"),
    test: ace05("test", "ee97f67a59bd7d426d95257854d191f5f6f3398c5680f8958d6ce58257288323"),
  },
};

export type BenchmarkName = keyof typeof benchmarkFiles;
