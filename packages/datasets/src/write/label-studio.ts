import { offsetConverter } from "@tablert/core";
import { jsonList, ownFields } from "./layout.ts";

/** Tasks for the stock relation extraction template, whose tags are named "label" and "text". */
export const labelStudio = jsonList((document, { note }) => {
  const { id, text, entities, relations } = document;
  const { toCodePoints } = offsetConverter(text);
  const result = [
    ...entities.map(({ type, text, start, end, score }, place) => ({
      id: `e${place}`,
      from_name: "label",
      to_name: "text",
      type: "labels",
      value: { start: toCodePoints(start), end: toCodePoints(end), text, labels: [type] },
      score,
    })),
    ...relations.map(({ type, head, tail, score }) => ({
      type: "relation",
      from_id: `e${head}`,
      to_id: `e${tail}`,
      direction: "right",
      labels: [type],
      score,
    })),
  ];
  const { unreviewed, ...fields } = ownFields(document, [], note);
  const labels = unreviewed ? { predictions: [{ model_version: "tablert", result }] } : { annotations: [{ result }] };
  return [{ data: { id, text, ...fields }, ...labels }];
});
