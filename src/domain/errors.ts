/** Bad usage or input. The message is one sentence that names the cause; the exit status is 2. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Something outside the program failed, such as a server or Redis. One sentence; the exit status is 1. */
export class ServiceError extends Error {
  override readonly name = 'ServiceError';
}

/** `what` is a file, as a sentence would begin with it. */
export function cannotWrite(what: string, cause: unknown): ServiceError {
  const { code, message } = cause as Error & { code?: string };
  const why = code === 'ENOSPC' || code === 'EDQUOT' ? 'the disk is full' : message;
  return new ServiceError(`${what} cannot be written: ${why}.`, { cause });
}
