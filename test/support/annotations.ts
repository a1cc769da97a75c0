import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "./paths.ts";

/** A scratch folder of files, by their paths in it. A list is written as JSON Lines. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const lines = Array.isArray(content) && content.map((record) => `${JSON.stringify(record)}\n`).join("");
    writeFileSync(join(folder, name), lines || content);
  }
  return folder;
}

export const fileWith = (name, content) => join(folderWith({ [name]: content }), name);

/** The documents' labels as sorted lines such as `Peop Ilsa` and `Work_For(Ilsa → Quillon)`, cut at their offsets. */
export const labelsOf = (documents) =>
  documents
    .flatMap(({ text, entities, relations }) => {
      const names = entities.map(({ start, end }) => text.slice(start, end));
      return [
        ...entities.map(({ type }, place) => `${type} ${names[place]}`),
        ...relations.map(({ type, head, tail }) => `${type}(${names[head]} → ${names[tail]})`),
      ];
    })
    .sort();

/** An ACE 2005 document in the release's form. Mentions are `[type, head]`, relations `[type, mention, mention]`. */
export function aceFiles(stem, body, mentions, relations = []) {
  const sgm = `<DOC>\n<DOCID> D1 </DOCID>\n<DOCTYPE\nSOURCE="newswire"> NEWS </DOCTYPE>\n<BODY>\n<TEXT>\n${body}\n</TEXT>\n</BODY>\n</DOC>\n`;
  const before = "\n D1 \n NEWS \n\n\n";
  const charseq = (start, text) =>
    `<charseq START="${before.length + start}" END="${before.length + start + text.length - 1}">${text}</charseq>`;
  const entities = mentions.map(
    ([type, head], id) => `<entity ID="E${id}" TYPE="${type}"><entity_mention ID="M${id}" TYPE="NAM">
      <extent>${charseq(0, body)}</extent><head>${charseq(body.indexOf(head), head)}</head></entity_mention></entity>`,
  );
  const links = relations.map(
    ([type, head, tail], id) => `<relation ID="R${id}" TYPE="${type}"><relation_mention ID="R${id}-1">
      <relation_mention_argument REFID="T1" ROLE="Time-Within"/><relation_mention_argument REFID="M${tail}" ROLE="Arg-2"/>
      <relation_mention_argument REFID="M${head}" ROLE="Arg-1"/></relation_mention></relation>`,
  );
  const apf = `<?xml version="1.0"?>\n<!DOCTYPE source_file SYSTEM "apf.v5.1.1.dtd">
    <source_file><document DOCID="D1">${[...entities, '<timex2 ID="T1"/>', ...links].join("\n")}</document></source_file>`;
  return { [`${stem}.sgm`]: sgm, [`${stem}.apf.xml`]: apf };
}
