import { APIError } from 'openai';
import { oneLine } from '../one-line.js';
import type { Refusal } from './transport.js';

const LONGEST_WAIT_MS = 60_000;
const NO_SUCH_MODEL =
  /model.*(not found|not exist|not available)|(invalid|unknown|no such|not a valid) model/i;

/** Says why a request failed. `redact` takes the key out of what the endpoint wrote. */
export function refusalOf(error: unknown, model: string, redact: (text: string) => string): Refusal {
  const said = oneLine(redact(rootMessage(error)), 160).replace(/\.$/, '');
  if (!(error instanceof APIError) || error.status === undefined) {
    return { ok: false, cause: `failed to answer (${said})`, retry: 'later' };
  }
  const status: number = error.status;
  const final = (cause: string): Refusal => ({ ok: false, cause, retry: 'never' });
  // The endpoint's own words are left out: they tend to quote a part of the key.
  if (status === 401 || (status === 400 && /api.?key/i.test(said))) {
    return final(`refused the API key (${status}): check OPENAI_API_KEY`);
  }
  if (status === 404 || (status < 500 && NO_SUCH_MODEL.test(said))) {
    return final(`has no model "${model}" (${said}): check --model and --base-url`);
  }
  if (error.code === 'insufficient_quota') return final(`says that the account is out of credit (${said})`);
  if (status < 500 && ![408, 409, 429].includes(status)) return final(`refused the request (${said})`);

  const cause = status === 429 ? `is limiting the rate of calls (${said})` : `failed (${said})`;
  const waitMs = retryAfterMs(error.headers?.get('retry-after'));
  if (waitMs === undefined) return { ok: false, cause, retry: 'later' };
  if (waitMs > LONGEST_WAIT_MS) return final(`${cause} and asks for a wait of ${Math.ceil(waitMs / 1000)} s`);
  return { ok: false, cause, retry: 'later', waitMs };
}

function rootMessage(error: unknown): string {
  if (error instanceof AggregateError) return rootMessage(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? rootMessage(error.cause) : error.message;
}

/** The header holds seconds or a date. */
function retryAfterMs(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}
