/**
 * What is wrong with the result of a test, such as `check` or `holds`, that would pass for yes whatever it means.
 * A string is as likely a complaint as a yes.
 */
export function falseYes(result: unknown, { allowsText = false } = {}): string | undefined {
  if (result instanceof Promise) {
    // Nobody waits for it, and its failure would end the process.
    result.catch(() => {});
    return 'returns a promise: it must not be async';
  }
  return typeof result === 'string' && result !== '' && !allowsText ? 'returns a string, not true or false' : undefined;
}
