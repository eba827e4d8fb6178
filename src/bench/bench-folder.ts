import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { resultsPage } from './page.js';
import { resultSchema, type TrialResult } from './result.js';
import { studyOf, type Study } from './study.js';
import { groupResults, summarize, type Summary } from './summary.js';
import { resultsCsv } from './tables.js';

const PROGRESS_FILE = 'progress.jsonl';
const JSON_FILE = 'results.json';

export interface BenchReport {
  readonly met: number;
  readonly total: number;
  readonly tasks: readonly TrialResult[];
  readonly summary: readonly Summary[];
  readonly study?: Study | undefined;
  readonly command: string;
  readonly files: { readonly json: string; readonly csv: string; readonly html: string };
}

/** The trials that a benchmark's folder holds, up to any line that is torn. */
export function readProgress(folder: string): TrialResult[] {
  const file = path.join(folder, PROGRESS_FILE);
  const results: TrialResult[] = [];
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    try {
      results.push(resultSchema.parse(JSON.parse(line)));
    } catch {
      break;
    }
  }
  return results;
}

/** Where one benchmark keeps its progress, its trials' data and its results. */
export class BenchFolder {
  readonly path: string;

  /** Takes up the latest folder of the same `plan` if it was left unfinished, unless `fresh`. */
  constructor(dataDir: string, plan: unknown, fresh: boolean) {
    const root = path.resolve(dataDir, 'bench');
    mkdirSync(root, { recursive: true });
    const mark = createHash('sha256').update(JSON.stringify(plan)).digest('hex').slice(0, 8);
    const latest = readdirSync(root)
      .toSorted()
      .findLast((name) => name.endsWith(mark));
    const resumes = latest !== undefined && !fresh && !existsSync(path.join(root, latest, JSON_FILE));
    const now = new Date().toISOString().replace(/[-:Z]/g, '').replace(/[T.]/g, '-');
    this.path = path.join(root, resumes ? latest : `${now}-${mark}`);
    mkdirSync(this.path, { recursive: true });
  }

  /** The trials that are done, in order. A line that a crash tore is cut off, with all after it. */
  recover(): TrialResult[] {
    const results = readProgress(this.path);
    writeFileSync(
      path.join(this.path, PROGRESS_FILE),
      results.map((result) => `${JSON.stringify(result)}\n`).join(''),
    );
    return results;
  }

  record(result: TrialResult): void {
    appendFileSync(path.join(this.path, PROGRESS_FILE), `${JSON.stringify(result)}\n`);
  }

  /** An empty data folder, so that no trial remembers another. */
  dataFolderFor(trialNumber: number): string {
    const folder = path.join(this.path, 'trials', String(trialNumber));
    rmSync(folder, { recursive: true, force: true });
    return folder;
  }

  async finish(command: string, results: readonly TrialResult[]): Promise<BenchReport> {
    const files = {
      json: path.join(this.path, JSON_FILE),
      csv: path.join(this.path, 'results.csv'),
      html: path.join(this.path, 'results.html'),
    };
    const report = {
      met: results.filter(({ status }) => status === 'met').length,
      total: results.length,
      tasks: results,
      summary: groupResults(results).map(summarize),
      study: studyOf(results),
      command,
      files,
    };
    writeFileSync(files.csv, resultsCsv(results));
    writeFileSync(files.html, await resultsPage(command, results, this.path));
    writeFileSync(files.json, `${JSON.stringify(report, null, 2)}\n`);
    return report;
  }
}
