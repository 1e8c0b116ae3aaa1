import { clip } from "../../model/text.ts";
import { candidateBars, timeline } from "./charts.ts";
import { Html, html } from "./markup.ts";
import { CANDIDATES_TITLE, type CommitRow, summaryOf, WARNINGS_TITLE } from "./summary.ts";
import type { Replay } from "./types.ts";

const STYLE = new Html(`
:root { color-scheme: light dark; --text: #1f2328; --dim: #59636e; --page: #fff; --panel: #f6f8fa; --line: #d8dee4;
  --pass: #8c959f; --block: #cf222e; --declared: #0969da; --accident: #9a6700; }
@media (prefers-color-scheme: dark) {
  :root { --text: #e6edf3; --dim: #9198a1; --page: #0d1117; --panel: #151b23; --line: #30363d;
    --pass: #6e7681; --block: #ff7b72; --declared: #58a6ff; --accident: #e3b341; }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; margin: 0; } h2 { font-size: 1.1rem; margin: 2rem 0 .25rem; } h3 { font-size: .95rem; margin: .5rem 0; }
p { color: var(--dim); margin: .25rem 0 .75rem; }
code, pre { font: 13px ui-monospace, monospace; } pre { background: var(--panel); padding: 1rem; border-radius: 6px; overflow: auto; }
svg text { fill: var(--dim); font-size: 12px; } svg .label { fill: var(--text); }
.grid { stroke: var(--line); } .limit { stroke: var(--text); stroke-dasharray: 6 4; }
.pass { color: var(--pass); } .block { color: var(--block); } .declared { color: var(--declared); } .accident { color: var(--accident); }
circle { fill: currentColor; } circle.accident { fill: none; stroke: currentColor; stroke-width: 2; }
table { border-collapse: collapse; width: 100%; } th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; }
.commits td { border-top: 1px solid var(--line); } .commits th { color: var(--dim); }
.number { text-align: right; font-variant-numeric: tabular-nums; } .fixed, .bars th { white-space: nowrap; }
.limits { display: grid; grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr)); gap: 1.5rem; }
.bars th, .bars td { padding: .1rem .4rem; font-weight: 400; vertical-align: middle; } .bars .current > * { font-weight: 700; background: var(--panel); }
.track { width: 100%; } .track div { height: 12px; background: var(--pass); } .track .caught { margin-top: -12px; background: var(--accident); }
`);

function commitTable(title: string, commits: readonly CommitRow[]): Html {
  const rows = commits.map(
    (commit) => html`<tr><td><code>${commit.id}</code></td><td class="fixed">${commit.day}</td>
<td>${commit.subject}<div class="accident">${commit.error ? clip(commit.error, 300) : commit.restored}</div></td>
<td class="number">${commit.error ? "" : commit.removals}</td><td>${commit.rules}</td></tr>`,
  );
  return html`<h2>${title}</h2><table class="commits">
<tr><th>Commit</th><th>Date</th><th>Subject</th><th class="number">Objects</th><th>Rules</th></tr>${rows}</table>`;
}

/** One page that loads nothing and runs no script. */
export function renderReplayHtml(replay: Replay): string {
  const { headline, facts, lists, mostStopped, warnings, advice, yaml } = summaryOf(replay);
  const bars = Object.entries(replay.candidates).map(([limit, list]) => candidateBars(limit, list, mostStopped));
  const costs = warnings.map((row) => row.join(": ")).join(", ");
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>flux-prune-guard replay</title><style>${STYLE}</style></head><body>
<h1>${headline}</h1><p>${facts}</p>
<h2>The most that one owner lost in each commit</h2>
<p><span class="pass">●</span> passes &ensp;<span class="block">●</span> blocked, by any rule &ensp;<span class="declared">●</span> declared
&ensp;<span class="accident">◯</span> likely accident</p>
${timeline(replay)}
<h2>${CANDIDATES_TITLE}</h2><p><span class="accident">■</span> likely accidents among them</p>
<div class="limits">${bars}</div>
${costs && html`<h2>${WARNINGS_TITLE}</h2><p>${costs}</p>`}
<h2>Suggested policy</h2><p>${advice}</p><pre>${yaml}</pre>
${lists.map(([title, commits]) => commitTable(title, commits))}
<h2>Notes</h2>${replay.notes.map((note) => html`<p>${note}</p>`)}
</body></html>
`.text;
}
