import type { Layout } from "./layout.ts";

const OPENING = `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="name" for="node" attr.name="label" attr.type="string"/>
  <key id="type" for="node" attr.name="type" attr.type="string"/>
  <key id="mentions" for="node" attr.name="count" attr.type="int"/>
  <key id="relation" for="edge" attr.name="label" attr.type="string"/>
  <key id="count" for="edge" attr.name="count" attr.type="int"/>
  <key id="score" for="edge" attr.name="score" attr.type="double"/>
  <graph edgedefault="directed">
`;

// XML 1.0 has no way to write most control characters, or half of a surrogate pair.
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

const escaped = (text: string): string =>
  text.replace(NOT_XML, "\ufffd").replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const data = (values: Record<string, string | number | undefined>): string =>
  Object.entries(values)
    .map(([key, value]) => (value === undefined ? "" : `<data key="${key}">${escaped(String(value))}</data>`))
    .join("");

/** A node for each name and type, and an edge for each relation between two, counted, with its best score. */
export function graphml(): Layout {
  const nodes = new Map<string, { id: number; mentions: number }>();
  const edges = new Map<string, { count: number; score?: number }>();
  return {
    opening: OPENING,
    record({ entities, relations }) {
      const ids = entities.map(({ text, type }) => {
        // Keys are fresh strings: a slice of the text would keep the whole document in memory.
        const key = JSON.stringify([text.replace(/\s+/g, " "), type]);
        const node = nodes.get(key) ?? { id: nodes.size, mentions: 0 };
        nodes.set(key, { ...node, mentions: node.mentions + 1 });
        return node.id;
      });
      for (const { type, head, tail, score } of relations) {
        const key = JSON.stringify([ids[head], ids[tail], type]);
        const edge = edges.get(key) ?? { count: 0 };
        edges.set(key, { count: edge.count + 1, score: (score ?? -1) > (edge.score ?? -1) ? score : edge.score });
      }
      return "";
    },
    *closing() {
      for (const [key, { id, mentions }] of nodes) {
        const [name, type] = JSON.parse(key);
        yield `    <node id="n${id}">${data({ name, type, mentions })}</node>\n`;
      }
      for (const [key, edge] of edges) {
        const [source, target, relation] = JSON.parse(key);
        yield `    <edge source="n${source}" target="n${target}">${data({ relation, ...edge })}</edge>\n`;
      }
      yield "  </graph>\n</graphml>\n";
    },
  };
}
