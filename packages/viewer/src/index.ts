export { renderComparison } from "./comparison.ts";
export { renderConfusionMatrix } from "./confusion-matrix.ts";
export { renderDocument } from "./document-view.ts";
export { renderFigures, renderFindings } from "./figure-table.ts";
export { type Content, type Html, html } from "./html.ts";
export { renderLineChart } from "./line-chart.ts";
export { type Palette, paletteOf } from "./palette.ts";
export { stylesheet } from "./stylesheet.ts";
export { renderWordTable, tableWords } from "./word-table.ts";
