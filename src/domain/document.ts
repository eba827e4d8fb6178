import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { InputError } from './errors.js';

type KeyPath = readonly PropertyKey[];

/** What comes along from a web page or an old editor, and the parser does not name. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^```/m, 'take out the ``` lines'],
  [/\u00a0/, 'it has a no-break space where an ordinary one belongs'],
];

/** A YAML or JSON file that remembers the line of every value. */
export interface SourceDocument {
  /** An empty file gives an empty object. */
  readonly value: unknown;
  /** Checks the whole file, or one top-level entry. Throws an `InputError` with file, line and cause. */
  check<Schema extends z.ZodType>(schema: Schema, key?: string): z.output<Schema>;
  /** "file, line 3", for a top-level entry. */
  placeOf(key: string): string;
}

export interface DocumentLimits {
  readonly maxBytes: number;
  /** Leaves every scalar as it was typed, so that `1.20` and `007` keep their zeros. */
  readonly asText?: boolean;
}

/** Reads and checks a YAML or JSON file. Build the schema from `z.strictObject`, so that misspelt keys are reported. */
export async function readDocument<Schema extends z.ZodType>(
  file: string,
  schema: Schema,
  limits: DocumentLimits,
): Promise<z.output<Schema>> {
  return (await openDocument(file, limits)).check(schema);
}

/** For files whose entries are checked one by one. */
export async function openDocument(file: string, limits: DocumentLimits): Promise<SourceDocument> {
  return openDocumentSync(file, limits);
}

export function openDocumentSync(file: string, { maxBytes, asText }: DocumentLimits): SourceDocument {
  const text = readText(file, maxBytes).replaceAll(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const document = parseDocument(text, {
    lineCounter: lines,
    prettyErrors: false,
    logLevel: 'error',
    schema: asText ? 'failsafe' : 'core',
  });
  const place = (offset: number): string => `${file}, line ${lines.linePos(offset).line}`;

  const [fault] = document.errors;
  if (fault) {
    // The parser may only stumble a line after the character that it misread.
    const { line } = lines.linePos(fault.pos[0]);
    const near = text
      .split('\n')
      .slice(Math.max(0, line - 2), line)
      .join('\n');
    const pasted = PASTED.find(([pattern]) => pattern.test(near))?.[1];
    const cause =
      fault.code === 'MULTIPLE_DOCS' ? 'a second document starts here' : (pasted ?? fault.message);
    throw new InputError(`${place(fault.pos[0])}: not valid YAML or JSON (${cause}).`);
  }
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (error) {
    throw new InputError(`${file}: not valid YAML (${(error as Error).message}).`, { cause: error });
  }

  return {
    value,
    placeOf: (key) => place(offsetOf(document.contents, [key])),
    check(schema, key) {
      const base = key === undefined ? [] : [key];
      const part = key === undefined ? value : (value as Record<string, unknown>)[key];
      return checkValue(part, schema, (path) => place(offsetOf(document.contents, [...base, ...path])));
    },
  };
}

/** Checks a value against a schema. `place` names where the part at a path came from. */
export function checkValue<Schema extends z.ZodType>(
  value: unknown,
  schema: Schema,
  place: (path: KeyPath) => string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const { path, message, key } = firstProblem(result.error.issues, []);
  const subject = path.length > 0 ? `${z.core.toDotPath(path)}: ` : '';
  const stop = /[.?]$/.test(message) ? '' : '.';
  throw new InputError(`${place(key === undefined ? path : [...path, key])}: ${subject}${message}${stop}`);
}

/** ` (did you mean "x"?)`, or nothing when no name is close. */
export function suggestion(typed: string, names: readonly string[]): string {
  if (names.length === 0 || typed.length > 100) return '';
  const lowered = names.map((name) => name.toLowerCase());
  const nearest = closest(typed.toLowerCase(), lowered);
  const isClose = distance(typed.toLowerCase(), nearest) <= Math.max(2, typed.length / 3);
  return isClose ? ` (did you mean "${names[lowered.indexOf(nearest)]}"?)` : '';
}

/** Somebody's text, fit for a one-line message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

function readText(file: string, maxBytes: number): string {
  const bytes = readBytes(file, maxBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    throw new InputError(`Cannot read ${file}: it is not UTF-8 text.`, { cause: error });
  }
}

export function readBytes(file: string, maxBytes: number): Buffer {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new InputError(`${file} is not a file.`);
    if (stats.size > maxBytes) {
      throw new InputError(`${file} is too large: ${stats.size} bytes, and the limit is ${maxBytes}.`);
    }
    return readFileSync(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { errno, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
    throw new InputError(`Cannot read ${file}: ${cause}.`, { cause: error });
  }
}

const TYPE_NAMES: Record<string, string> = {
  object: 'keys with values',
  record: 'keys with values',
  array: 'a list',
  tuple: 'a list',
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
};

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const key = issue.keys[0] ?? '';
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return `unknown key ${quoted(key)}${suggestion(key, known)}`;
    }
    case 'invalid_type':
      return issue.input === undefined
        ? 'missing'
        : `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `expected ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.map(String).join(', ')}`;
    case 'too_big':
      return `must be ${issue.inclusive === false ? 'below' : 'at most'} ${issue.maximum}${unitOf(issue.origin)}`;
    case 'too_small':
      return `must be ${issue.inclusive === false ? 'above' : 'at least'} ${issue.minimum}${unitOf(issue.origin)}`;
    default:
      return undefined;
  }
}

function unitOf(origin: string): string {
  if (origin === 'string') return ' characters long';
  return origin === 'array' ? ' entries long' : '';
}

interface Problem {
  readonly path: KeyPath;
  readonly message: string;
  readonly key?: string;
}

/** A misspelt key goes first, since it is also the cause of the key that is missing. */
function firstProblem(issues: readonly z.core.$ZodIssue[], base: KeyPath): Problem {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const path = [...base, ...(issue?.path ?? [])];
  if (issue?.code === 'unrecognized_keys') return { path, message: issue.message, key: issue.keys[0] };
  if (issue?.code === 'invalid_key') return firstProblem(issue.issues, path);
  if (issue?.code === 'invalid_union' && issue.errors.length > 0) {
    const ofRightType = issue.errors.find((branch) =>
      branch.some((inner) => inner.code !== 'invalid_type' || inner.path.length > 0),
    );
    return firstProblem(ofRightType ?? issue.errors[0] ?? [], path);
  }
  return { path, message: issue?.message ?? 'not valid' };
}

/** Where the deepest part of the path that exists starts. */
function offsetOf(root: unknown, path: KeyPath): number {
  let node = root;
  let offset = isNode(root) ? (root.range?.[0] ?? 0) : 0;
  for (const step of path) {
    let marker: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      [marker, node] = [pair?.key, pair?.value];
    } else if (isSeq(node)) {
      marker = node = node.items[Number(step)];
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
