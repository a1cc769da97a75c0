import { SHADES } from "./confusion-matrix.ts";
import { MAX_LANES } from "./lanes.ts";
import { HUES } from "./palette.ts";

// Classes, not style attributes, carry lanes and colours, so that a page can forbid inline styles.
const lanes = Array.from({ length: MAX_LANES + 1 }, (_, lane) => `.tv-lane-${lane} { --tv-lane: ${lane}; }`);
const hues = HUES.map((hue, i) => `.tv-hue-${i} { --tv-hue: ${hue}; --tv-chroma: 1; }`);
const shades = Array.from({ length: SHADES }, (_, i) => `.tv-shade-${i + 1} { --tv-shade: ${(i + 1) / SHADES}; }`);

/** Styles all that this package draws, in light and dark. `tv-page` on `body` adds plain page styles to match. */
export const stylesheet = `
:root {
  color-scheme: light dark;
  --tv-ground: light-dark(#f6f7f9, #101318);
  --tv-paper: light-dark(#ffffff, #191d24);
  --tv-ink: light-dark(#1a202b, #e7eaf0);
  --tv-soft: light-dark(#5a6475, #a0a9b8);
  --tv-rule: light-dark(#dfe3ea, #323945);
}
${[...lanes, ...hues, ...shades].join("\n")}
.tv-grey { --tv-hue: 260; --tv-chroma: 0.1; }
[class*="tv-hue-"], .tv-grey {
  --tv-strong: light-dark(
    oklch(0.47 calc(0.13 * var(--tv-chroma)) var(--tv-hue)),
    oklch(0.8 calc(0.12 * var(--tv-chroma)) var(--tv-hue)));
  --tv-tint: light-dark(
    oklch(0.945 calc(0.042 * var(--tv-chroma)) var(--tv-hue)),
    oklch(0.32 calc(0.055 * var(--tv-chroma)) var(--tv-hue)));
  --tv-stroke: var(--tv-strong);
  print-color-adjust: exact;
}
.tv-grey { --tv-stroke: light-dark(#b4bbc7, #566070); }

.tv-page {
  box-sizing: border-box; max-width: 66rem; margin: 0 auto; padding: 1.5rem clamp(0.75rem, 3vw, 2rem) 3rem;
  background: var(--tv-ground); color: var(--tv-ink); font: 1rem/1.5 Inter, system-ui, sans-serif;
  overflow-wrap: break-word;
}
.tv-page h1 { margin: 0; font-size: 1.5rem; letter-spacing: -0.02em; }
.tv-page h2 { margin: 0 0 0.5rem; font-size: 1.0625rem; }
.tv-page h3 { margin: 1rem 0 0.5rem; font-size: 0.9375rem; }
.tv-page summary { cursor: pointer; font-weight: 600; }
.tv-card {
  margin-top: 1rem; padding: 1rem clamp(0.75rem, 2.5vw, 1.25rem);
  border: 1px solid var(--tv-rule); border-radius: 0.75rem; background: var(--tv-paper);
}
.tv-note { margin: 0.5rem 0; color: var(--tv-soft); font-size: 0.875rem; }
.tv-scroll { position: relative; max-width: 100%; overflow: auto; }
.tv-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.tv-columns {
  display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr)); align-items: start;
  gap: 1rem 2.5rem;
}

.tv-figures { width: 100%; border-collapse: collapse; font-size: 0.875rem; font-variant-numeric: tabular-nums; }
.tv-figures :is(th, td) { padding: 0.35rem 0 0.35rem 0.75rem; text-align: right; }
.tv-figures tr > :first-child { padding-left: 0; text-align: left; }
.tv-figures th { font-weight: 500; }
.tv-figures td, .tv-figures b { white-space: nowrap; }
.tv-figures thead { color: var(--tv-soft); font-size: 0.75rem; }
.tv-figures tbody tr { border-top: 1px solid var(--tv-rule); }

.tv-text { --tv-step: 1.3em; line-height: 1.6; white-space: pre-wrap; overflow-wrap: anywhere; }
.tv-box {
  position: relative; display: inline-grid; grid-template-columns: minmax(0, auto) auto; align-items: baseline;
  max-width: 100%; margin: calc(var(--tv-lane) * var(--tv-step) + 0.7em) 0 0.2em; overflow-x: clip;
}
.tv-box.tv-lane-0 { margin-top: 0.2em; }
.tv-box mark { display: grid; grid-area: 1 / 1; background: none; color: inherit; text-align: center; }
.tv-box mark span {
  padding: 0 0.3em; border-radius: 0.3em; background: var(--tv-tint); box-shadow: inset 0 -2px var(--tv-stroke);
  font-weight: 500;
}
.tv-box mark small { color: var(--tv-strong); font-size: 0.68em; font-weight: 600; user-select: none; }
.tv-box .tv-repeated span { outline: 1px dashed var(--tv-strong); outline-offset: -1px; font-style: italic; }
.tv-after { grid-area: 1 / 2; }
.tv-line, .tv-end { --tv-height: calc(var(--tv-lane) * var(--tv-step)); }
.tv-line {
  position: absolute; inset-inline: 0; top: calc(-1 * var(--tv-height)); border-top: 2px solid var(--tv-stroke);
}
.tv-ends { display: flex; grid-area: 1 / 1; align-self: start; align-items: flex-end; height: 0; }
.tv-end {
  position: relative; display: flex; flex: 1 1 auto; justify-content: center; align-items: flex-start;
  min-width: 0; height: var(--tv-height);
}
.tv-head { width: 0.7em; }
/* The upright and the way to the box's edge, which cuts it off. */
.tv-end::before {
  content: ""; position: absolute; top: 0; bottom: 0; width: 100vw; border: 0 solid var(--tv-stroke);
  border-top-width: 2px; pointer-events: none;
}
.tv-opens::before {
  inset-inline-start: calc(50% - 1px); border-inline-start-width: 2px; border-start-start-radius: 0.7em;
}
.tv-closes::before { inset-inline-end: calc(50% - 1px); border-inline-end-width: 2px; border-start-end-radius: 0.7em; }
.tv-tail::before { bottom: 5px; }
.tv-tail::after {
  content: ""; position: absolute; bottom: 0; left: calc(50% - 5px);
  border: 5px solid transparent; border-top: 7px solid var(--tv-stroke); border-bottom: 0;
}
.tv-label {
  position: relative; z-index: 1; margin: calc(1px - 0.75em) 0.2em 0; padding: 0 0.5em;
  border: 1px solid var(--tv-stroke); border-radius: 1em; background: var(--tv-paper); color: var(--tv-strong);
  font-size: 0.7em; font-weight: 600; line-height: 1.35; white-space: nowrap; user-select: none;
}

.tv-cells { border-spacing: 2px; font-size: 0.75rem; white-space: nowrap; }
.tv-cells th { font-weight: 500; }
.tv-cells thead th { vertical-align: bottom; }
.tv-cells tbody th {
  position: sticky; left: 0; max-width: 7rem; padding-right: 0.5em; overflow: hidden;
  background: var(--tv-paper); text-align: right; text-overflow: ellipsis;
}
.tv-upright { display: inline-block; max-height: 7rem; overflow: hidden; writing-mode: vertical-rl; rotate: 180deg; }
.tv-cells td {
  height: 1.5rem; padding: 0 0.5em; border-radius: 3px; background: var(--tv-ground);
  font-size: 0.6875rem; font-weight: 600; text-align: center;
}
.tv-cells .tv-unused { background: none; }
.tv-cells .tv-tag { background: var(--tv-tint); color: var(--tv-strong); }
.tv-cells .tv-filled { background: none; box-shadow: inset 0 0 0 1px var(--tv-stroke); color: var(--tv-strong); }

.tv-confusion { font-size: 0.8125rem; }
.tv-confusion caption, .tv-chart b { font-size: 0.875rem; font-weight: 600; text-align: left; }
.tv-confusion tbody th, .tv-confusion .tv-upright { position: static; max-width: none; max-height: none; }
.tv-confusion td { min-width: 1.4rem; height: 2.1rem; font-size: inherit; font-weight: 500; }
.tv-confusion .tv-unused { color: var(--tv-soft); font-size: 0.6875rem; text-align: right; vertical-align: bottom; }
.tv-confusion .tv-right { background: oklch(0.62 0.13 255 / calc(0.1 + 0.4 * var(--tv-shade))); }
.tv-confusion .tv-wrong { background: oklch(0.66 0.17 45 / calc(0.1 + 0.4 * var(--tv-shade))); }

.tv-chart { max-width: 32rem; margin: 0; }
.tv-chart figcaption { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 0.75rem; font-size: 0.75rem; }
.tv-chart figcaption span::before {
  content: ""; display: inline-block; width: 1.2em; margin-right: 0.3em; border-top: 3px solid var(--tv-stroke);
  vertical-align: middle;
}
.tv-chart svg { display: block; margin-top: 0.5rem; }
.tv-chart text { fill: var(--tv-soft); font-size: 12px; }
.tv-chart polyline { fill: none; stroke: var(--tv-stroke); stroke-width: 2; stroke-linejoin: round; }
.tv-chart circle { fill: var(--tv-stroke); }
/* The second series is dashed, for those who cannot tell its colour from the first's. */
.tv-chart .tv-hue-1 polyline { stroke-dasharray: 5 3; }
.tv-chart figcaption .tv-hue-1::before { border-top-style: dashed; }
.tv-grid { stroke: var(--tv-rule); }

.tv-headlines { display: grid; grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr)); gap: 0 1rem; }
.tv-headlines b { font-size: 2.25rem; font-weight: 650; letter-spacing: -0.03em; line-height: 1.1; }
.tv-headlines .tv-note { margin-bottom: 0; }

.tv-examples { border-top: 1px solid var(--tv-rule); }
.tv-examples summary { padding: 0.5rem 0; font-size: 0.9375rem; }
.tv-examples summary .tv-note { font-weight: 400; }
.tv-examples article { margin-bottom: 0.75rem; padding: 0 0.75rem; border: 1px solid var(--tv-rule); border-radius: 0.5rem; }
.tv-comparison { display: grid; grid-template-columns: 5rem minmax(0, 1fr); align-items: baseline; margin: 0 0 0.5rem; }
.tv-comparison dt { color: var(--tv-soft); font-size: 0.75rem; font-weight: 600; }
.tv-comparison dd { margin: 0 0 0.25rem; font-size: 0.9375rem; }
@media (width < 40rem) { .tv-comparison { display: block; } }
`;
