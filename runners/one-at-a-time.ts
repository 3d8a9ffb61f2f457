/** The same function, whose calls wait for each other. A program's folder and its warm runner serve one call at a time. */
export function oneAtATime<Args extends unknown[], Result>(
  call: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  return (...args) => {
    const result = latest.then(() => call(...args));
    latest = Promise.allSettled([result]);
    return result;
  };
}
