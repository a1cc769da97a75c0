// Millions of small objects cost several times their data, and the garbage collector as much again. These columns keep
// a table's values outside the JavaScript heap, and grow as rows are written.

/** Numbers by row. A row that was never set holds 0. */
export class NumberColumn {
  #values: Int32Array | Float64Array;
  readonly #kind: Int32ArrayConstructor | Float64ArrayConstructor;

  constructor(kind: Int32ArrayConstructor | Float64ArrayConstructor = Int32Array) {
    this.#kind = kind;
    this.#values = new kind(0);
  }

  get(row: number): number {
    return row < this.#values.length ? this.#values[row] : 0;
  }

  set(row: number, value: number): void {
    if (row >= this.#values.length) {
      const grown = new this.#kind(2 * (row + 1));
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values[row] = value;
  }

  increment(row: number): void {
    this.set(row, this.get(row) + 1);
  }
}

const BLOCK_BYTES = 2 ** 20;

/** Texts by row, in UTF-8. A text takes the place of its row's earlier one if it fits there. */
export class TextColumn {
  readonly #blocks: Buffer[] = [];
  readonly #block = new NumberColumn();
  readonly #start = new NumberColumn();
  readonly #length = new NumberColumn();
  readonly #room = new NumberColumn();
  /** The bytes taken in the last block. */
  #taken = 0;

  get(row: number): string {
    const start = this.#start.get(row);
    return this.#blocks[this.#block.get(row)]?.toString("utf8", start, start + this.#length.get(row)) ?? "";
  }

  set(row: number, text: string): void {
    const bytes = Buffer.byteLength(text);
    if (bytes > this.#room.get(row)) this.#reserve(row, bytes);
    this.#length.set(row, bytes);
    if (bytes > 0) this.#blocks[this.#block.get(row)].write(text, this.#start.get(row), bytes);
  }

  #reserve(row: number, bytes: number): void {
    if (this.#taken + bytes > (this.#blocks.at(-1)?.length ?? 0)) {
      this.#blocks.push(Buffer.alloc(Math.max(BLOCK_BYTES, bytes)));
      this.#taken = 0;
    }
    this.#block.set(row, this.#blocks.length - 1);
    this.#start.set(row, this.#taken);
    this.#room.set(row, bytes);
    this.#taken += bytes;
  }
}
