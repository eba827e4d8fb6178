import pino from 'pino';
import type { Config } from '../config/config.js';
import { say } from './output.js';

/** A line of progress. `fields` and `level` appear only in JSON logs. */
export type LogLine = (line: string, fields?: object, level?: 'info' | 'warn') => void;

export function logLineFor({ logFormat, crew }: Config): LogLine {
  if (logFormat === 'text') return (line) => say(line);
  const logger = pino(
    {
      base: { crew },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  return (line, fields = {}, level = 'info') => logger[level](fields, line);
}
