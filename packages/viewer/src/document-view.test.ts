import * as fc from "fast-check";
import { expect, it } from "vitest";
import { renderDocument } from "./document-view.ts";
import { MAX_LANES } from "./lanes.ts";

const entityIn = (text, type, name) => {
  const start = text.indexOf(name);
  return { type, text: name, start, end: start + name.length };
};

const text = "Nadia Kesh teaches at the University of Dunmere.";
const entities = [entityIn(text, "Peop", "Nadia Kesh"), entityIn(text, "Org", "University of Dunmere")];
const draw = (document, options?) => String(renderDocument({ text, entities, relations: [], ...document }, options));

const textIn = (markup) => markup.replace(/<[^>]*>/g, "").replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

it("shows every character of the text once, in order, however the entities are listed", async () => {
  const piece = (minLength) => fc.string({ unit: fc.constantFrom(..."as .,'<>&\"\n\r\t\u00a0😀עب中1"), minLength });
  const whole = fc.property(fc.array(fc.tuple(piece(1), piece(0)), { minLength: 2 }), piece(0), (pairs, lead) => {
    let text = lead;
    const entities = pairs.map(([name, after]) => {
      const start = text.length;
      text += name + after;
      return { type: "T", text: name, start, end: start + name.length };
    });
    const relations = [{ type: "R", head: 0, tail: entities.length - 1 }];
    expect(textIn(draw({ text, entities: entities.reverse(), relations }))).toBe(text);
  });
  await fc.assert(whole, { seed: 42 });
});

it("puts the label and the arrowhead on the tail, whichever way the relation runs", () => {
  const ends = (head, tail) =>
    draw({ relations: [{ type: "R", head, tail }] }).match(/tv-head|tv-tail[^>]*><[^>]*data-type="R"/g);
  expect(ends(0, 1).map((end) => end === "tv-head")).toEqual([true, false]);
  expect(ends(1, 0).map((end) => end === "tv-head")).toEqual([false, true]);
});

it("keeps markup in texts and labels as text", () => {
  const type = '"><script>';
  const text = "<b>Ann</b> & <img src=x>";
  const entities = [entityIn(text, type, "<b>Ann</b>"), entityIn(text, "__proto__", "<img src=x>")];
  const markup = draw({ text, entities, relations: [{ type, head: 0, tail: 1 }] });
  expect(new Set(markup.match(/<\w+/g))).toEqual(new Set(["<div", "<span", "<mark", "<bdi", "<i"]));
  expect(markup).toContain('title="&#34;&#62;&#60;script&#62;"');
});

it("underlines a nested entity, and repeats it after the one that holds it", () => {
  const markup = draw({ entities: [entityIn(text, "Loc", "Dunmere"), ...entities] });
  expect(markup).toMatch(/University of <span class="tv-shared">Dunmere<.*"tv-repeated" data-text="Dunmere"/);
});

it("draws every entity and relation, and the text once, however the entities overlap", async () => {
  const mixed = "Ann of אבג דה Labs, 😀 في Oslo.\nمحمد علي";
  const span = fc.tuple(fc.nat(mixed.length - 1), fc.nat(15));
  const whole = fc.property(fc.array(span, { minLength: 2, maxLength: 8 }), (spans) => {
    const entities = spans.map(([start, more]) => {
      const end = Math.min(mixed.length, start + 1 + more);
      return { type: "T", text: mixed.slice(start, end), start, end };
    });
    const relations = entities.slice(1).map((_, head) => ({ type: "R", head, tail: head + 1 }));
    const markup = draw({ text: mixed, entities, relations });
    expect(textIn(markup)).toBe(mixed);
    expect([markup.match(/<mark/g).length, markup.match(/tv-tail/g).length]).toEqual([
      entities.length,
      relations.length,
    ]);
  });
  await fc.assert(whole, { seed: 42 });
});

it("lists in words the relations that it has no lane for", () => {
  const relations = Array.from({ length: MAX_LANES + 1 }, (_, i) => ({ type: `R${i}`, head: 0, tail: 1 }));
  expect(draw({ relations: [...relations, { type: "Self", head: 0, tail: 0 }] })).toContain(
    `arc: Nadia Kesh → R${MAX_LANES} → University of Dunmere; Nadia Kesh → Self → Nadia Kesh.`,
  );
});

it("greys what is out of focus", () => {
  const marks = draw({}, { focus: new Set([entities[1]]) }).match(/(?<=<mark class=")[^"]*/g);
  expect(marks).toEqual(["tv-grey", "tv-hue-0"]);
});
