/** Markup that is safe to put in a page. Only `html` makes it; `String(markup)` gives its source. */
class Html {
  readonly #source: string;
  constructor(source: string) {
    this.#source = source;
  }
  toString(): string {
    return this.#source;
  }
}

export type { Html };

/** `false` and `undefined` give nothing, so that `condition && html`…`` works. */
export type Content = Html | string | number | false | undefined | readonly Content[];

function serialize(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Html) return String(content);
  if (Array.isArray(content)) return content.map(serialize).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose values are escaped, for element content and quoted attributes, unless they are `Html`. */
export const html = (parts: TemplateStringsArray, ...values: readonly Content[]): Html =>
  new Html(parts.reduce((source, part, i) => source + serialize(values[i - 1]) + part));
