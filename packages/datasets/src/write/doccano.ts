import { jsonLines, ownFields } from "./layout.ts";

/** For a sequence labelling project with relations. Some versions look entity ids up across the whole file. */
export const doccano = jsonLines((document, { before, note }) => {
  const idOf = (place: number) => before.entities + place;
  return {
    id: document.id,
    text: document.text,
    entities: document.entities.map(({ type, start, end }, place) => ({
      id: idOf(place),
      label: type,
      start_offset: start,
      end_offset: end,
    })),
    relations: document.relations.map(({ type, head, tail }) => ({ from_id: idOf(head), to_id: idOf(tail), type })),
    ...ownFields(document, [], note),
  };
});
