import { existsSync } from 'node:fs';
import path from 'node:path';
import { html, raw } from 'hono/html';
import type { TrialResult } from './result.js';
import { studyOf, type Study } from './study.js';
import { groupResults, summarize, type Summary } from './summary.js';
import { describeTrial, percent, studyTables, summaryRows } from './tables.js';

type Markup = ReturnType<typeof html>;

const STYLE = `
  :root { color-scheme: light dark; --mark: light-dark(#1f6f43, #6fd39a); --rule: light-dark(#ddd, #383838); }
  body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; }
  section { overflow-x: auto; }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
  th, td { text-align: left; padding: .3rem .6rem; border-bottom: 1px solid var(--rule); }
  td:first-child { overflow-wrap: anywhere; min-width: 12rem; }
  .plot { width: 34%; min-width: 12rem; padding-right: 2rem; }
  svg { display: block; width: 100%; height: 22px; overflow: visible; fill: var(--mark); stroke: var(--mark); }
  svg text { fill: currentColor; stroke: none; font-size: 12px; font-weight: normal; text-anchor: middle; }
  .grid { stroke: var(--rule); }
  .missed { color: light-dark(#b3261e, #ff8a80); }`;

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

/** Where a trial's review page is kept. */
export function reviewPath(journal: string): string {
  return path.join(path.dirname(journal), 'report.html');
}

/** One page with no scripts and nothing fetched. Links to trials are relative to `folder`, where it is saved. */
export async function resultsPage(
  command: string,
  results: readonly TrialResult[],
  folder: string,
): Promise<string> {
  const groups = groupResults(results).map((trials) => ({ trials, summary: summarize(trials) }));
  const study = studyOf(results);
  const met = results.filter(({ status }) => status === 'met');
  const axisEnd = roundUp(met.reduce((most, { gameSeconds }) => Math.max(most, gameSeconds), 4));

  const page = await html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>Minecrew benchmark</title>
      <style>
        ${raw(STYLE)}
      </style>
      <h1>${met.length} of ${results.length} trials met</h1>
      <p><code>${command}</code></p>
      ${study ? studySection(study) : ''} ${plainTable(summaryRows(groups.map(({ summary }) => summary)))}
      <h2>Success and time</h2>
      <section>
        <table>
          <tr>
            <th>Tasks</th>
            <th class="plot">Share met, with its 95% interval ${axis(percent)}</th>
            <th class="plot">Game seconds when met, and median ${axis((part) => String(part * axisEnd))}</th>
          </tr>
          ${groups.map(({ trials, summary }) => plotRow(trials, summary, axisEnd))}
        </table>
      </section>
      <h2>Trials</h2>
      <section>
        <table>
          <tr>
            <th>Trial</th>
            <th>Outcome</th>
            <th>Game seconds</th>
            <th>Rounds</th>
            <th>Idle</th>
            <th>Calls</th>
            <th>Tokens</th>
          </tr>
          ${results.map((result) => trialRow(result, folder))}
        </table>
      </section>
    </html>`;
  return page.toString();
}

/** To a number whose quarters are round. */
function roundUp(value: number): number {
  const step = 4 * 10 ** Math.floor(Math.log10(value / 4));
  return Math.ceil(value / step) * step;
}

function across(part: number): string {
  return `${(part * 100).toFixed(2)}%`;
}

function upright(part: number, style: string, width: number): Markup {
  return html`<line
    class="${style}"
    x1="${across(part)}"
    x2="${across(part)}"
    y2="22"
    stroke-width="${width}"
  />`;
}

function axis(label: (part: number) => string): Markup {
  return html`<svg aria-hidden="true">
    ${QUARTERS.map((part) => html`<text x="${across(part)}" y="18">${label(part)}</text>`)}
  </svg>`;
}

function plainTable([headings = [], ...rows]: readonly string[][]): Markup {
  return html`<section>
    <table>
      <tr>
        ${headings.map((heading) => html`<th>${heading}</th>`)}
      </tr>
      ${rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </table>
  </section>`;
}

function sharePlot(part: number, total: number, [low, high]: readonly [number, number]): Markup {
  return html`<svg role="img" aria-label="${part} of ${total}">
    ${QUARTERS.map((quarter) => upright(quarter, 'grid', 1))}
    <line x1="${across(low)}" x2="${across(high)}" y1="11" y2="11" stroke-width="2" />
    <circle cx="${across(part / total)}" cy="11" r="5" />
  </svg>`;
}

function studySection(study: Study): Markup {
  const [rates, ...others] = studyTables(study);
  return html`<p>${rates?.title}</p>
    <section>
      <table>
        <tr>
          <th>Kind</th>
          <th>Set-up</th>
          <th>Taken</th>
          <th class="plot">Share of opportunities taken, with its 95% interval ${axis(percent)}</th>
        </tr>
        ${study.rates.map(
          ({ kind, of, taken, opportunities, interval }, index) =>
            html`<tr>
              <th>${kind === study.rates[index - 1]?.kind ? '' : kind}</th>
              <td>${of}</td>
              <td>${taken} of ${opportunities}</td>
              <td class="plot">${sharePlot(taken, opportunities, interval)}</td>
            </tr>`,
        )}
      </table>
    </section>
    ${others.map(
      ({ title, rows }) =>
        html`<p>${title}</p>
          ${plainTable(rows)}`,
    )}
    <h2>Goals</h2>`;
}

function plotRow(trials: readonly TrialResult[], summary: Summary, axisEnd: number): Markup {
  const { group, setup, bots, met, total, interval, medianGameSeconds: median } = summary;
  const grid = QUARTERS.map((part) => upright(part, 'grid', 1));
  const dots = trials
    .filter(({ status }) => status === 'met')
    .map(
      (trial) =>
        html`<circle cx="${across(trial.gameSeconds / axisEnd)}" cy="11" r="4" opacity=".4"
          ><title>${describeTrial(trial)}: ${trial.gameSeconds} s</title></circle
        >`,
    );
  return html`<tr>
    <td>${[group, setup, `crew of ${bots}`].filter(Boolean).join(', ')}</td>
    <td class="plot">${sharePlot(met, total, interval)}</td>
    <td class="plot">
      <svg role="img" aria-label="${median === null ? 'none met' : `median ${median} seconds`}">
        ${grid} ${dots} ${median === null ? '' : upright(median / axisEnd, 'median', 3)}
      </svg>
    </td>
  </tr>`;
}

function trialRow(result: TrialResult, folder: string): Markup {
  const { status, reason, gameSeconds, rounds, idleShare, model, journal } = result;
  const link = (file: string, text: string): Markup =>
    html`<a href="${path.relative(folder, file).split(path.sep).map(encodeURIComponent).join('/')}"
      >${text}</a
    >`;
  const [name, review] = [describeTrial(result), journal && reviewPath(journal)];
  return html`<tr>
    <td>${review && existsSync(review) ? link(review, name) : name}</td>
    <td class="${status === 'met' ? 'met' : 'missed'}">${reason ? `${status}: ${reason}` : status}</td>
    ${[gameSeconds.toFixed(1), rounds, percent(idleShare), model.calls, model.tokens].map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}
