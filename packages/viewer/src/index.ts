export { renderDocument } from "./document-view.ts";
export { renderFigures, renderFindings } from "./figure-table.ts";
export { type Content, type Html, html } from "./html.ts";
export { type Palette, paletteOf } from "./palette.ts";
export { stylesheet } from "./stylesheet.ts";
export { renderWordTable, tableWords } from "./word-table.ts";
