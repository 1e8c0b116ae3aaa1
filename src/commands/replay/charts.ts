import { dayOf, plural } from "../../model/text.ts";
import { type Html, html } from "./markup.ts";
import { shortId } from "./summary.ts";
import type { Candidate, Replay, ReplayedCommit } from "./types.ts";

const PLOT = { left: 44, right: 950, top: 14, bottom: 236 } as const;
const TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 50_000, 250_000];

const secondsOf = (commit: ReplayedCommit | undefined): number => Date.parse(commit?.time ?? "") / 1000;

/**
 * Plots the most that one owner loses in each commit, against `maxDeletions`. Counts range from one to thousands, so
 * the scale is logarithmic.
 */
export function timeline({ commits, candidates }: Replay): Html {
  const limit = candidates.maxDeletions.find(({ current }) => current)?.value ?? 0;
  const shown = commits.filter(({ mostFromOneOwner, verdict }) => mostFromOneOwner > 0 && verdict !== "error");
  const highest = shown.reduce((most, commit) => Math.max(most, commit.mostFromOneOwner), limit + 1);
  const ticks = TICKS.slice(0, TICKS.findIndex((tick) => tick >= highest) + 1);
  const times = commits.map(secondsOf).sort((a, b) => a - b);
  const [start = 0, end = 0] = [times[0], times.at(-1)];
  const x = (time: number): number =>
    Math.round(PLOT.left + 12 + ((time - start) / (end - start || 1)) * (PLOT.right - PLOT.left - 24));
  const y = (count: number): number =>
    Math.round(PLOT.bottom - (Math.log1p(count) / Math.log1p(ticks.at(-1) ?? highest)) * (PLOT.bottom - PLOT.top));
  const rule = (count: number, style: string): Html =>
    html`<line class="${style}" x1="${PLOT.left}" x2="${PLOT.right}" y1="${y(count)}" y2="${y(count)}"/>`;

  const grid = [0, ...ticks].map(
    (tick) => html`${rule(tick, "grid")}<text x="${PLOT.left - 8}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  const days = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const time = start + (end - start) * share;
    const anchor = share === 0 ? "start" : share === 1 ? "end" : "middle";
    return html`<text x="${x(time)}" y="${PLOT.bottom + 20}" text-anchor="${anchor}">${dayOf(time)}</text>`;
  });
  const dots = shown.map((commit) => {
    const [cx, cy] = [x(secondsOf(commit)), y(commit.mostFromOneOwner)];
    const ring = commit.likelyAccident ? html`<circle class="accident" cx="${cx}" cy="${cy}" r="8"/>` : "";
    const title = `${shortId(commit.id)} ${commit.subject}: ${plural(commit.removals, "object")}`;
    return html`${ring}<circle class="${commit.verdict}" cx="${cx}" cy="${cy}" r="4"><title>${title}</title></circle>`;
  });
  // The limit is drawn between the last count that passes and the first that does not.
  const line = html`${rule(limit + 0.5, "limit")}<text class="label" x="${PLOT.left + 6}" y="${y(limit + 0.5) - 6}">maxDeletions: ${limit}</text>`;
  return html`<svg viewBox="0 0 960 264" role="img" aria-label="Removals over time">${grid}${days}${line}${dots}</svg>`;
}

/** One bar for each candidate value. */
export function candidateBars(limit: string, list: readonly Candidate[], most: number): Html {
  const width = (count: number): string => ((count * 100) / (most || 1)).toFixed(1);
  const rows = list.map(
    ({ value, current, stopped, accidentsStopped }) => html`<tr class="${current ? "current" : ""}">
<th>${value}${current ? " (now)" : ""}</th>
<td class="track"><div style="width:${width(stopped)}%"></div><div class="caught" style="width:${width(accidentsStopped)}%"></div></td>
<td class="number">${stopped}</td></tr>`,
  );
  return html`<div><h3><code>${limit}</code></h3><table class="bars">${rows}</table></div>`;
}
