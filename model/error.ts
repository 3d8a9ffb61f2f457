/** gridproof could not check: bad usage, bad input, a compile error or a faulty definition. Exit code 2. */
export class GridproofError extends Error {
  override readonly name: string = 'GridproofError';
}

/** Whether `fc.pre` threw this. fast-check tells by the same symbol, which holds across its copies. */
export const isSkip = (thrown: unknown): boolean =>
  (thrown as { footprint?: symbol } | null | undefined)?.footprint === Symbol.for('fast-check/PreconditionFailure');

export function messageOf(thrown: unknown): string {
  if (isSkip(thrown)) return '`fc.pre` skips cases only in a law. Leave inputs out with `legal`';
  const message = (thrown as { message?: unknown } | null)?.message;
  return typeof message === 'string' ? message : String(thrown);
}

const FILE_CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EACCES: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOSPC: 'the disk is full',
};

export function fileError(action: 'read' | 'write', path: string, thrown: unknown): GridproofError {
  const cause = FILE_CAUSES[(thrown as NodeJS.ErrnoException).code ?? ''] ?? messageOf(thrown);
  return new GridproofError(`cannot ${action} ${path}: ${cause}`);
}

/** A line of an input goes on where the next one should start. The place is counted from 1. */
export class LineTooLong extends GridproofError {
  readonly line: number;
  readonly column: number;

  constructor(message: string, { line, column }: { line: number; column: number }) {
    super(message);
    this.line = line;
    this.column = column;
  }
}
