/** A program's folder and its warm runner serve one call at a time, so calls have to queue. */

/** The same function, whose calls wait for each other. */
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

/** A function for one item, whose calls go to `callAll` together if they are made together. */
export function inBatches<Item, Result>(
  callAll: (items: readonly Item[]) => Promise<readonly Result[]>,
): (item: Item) => Promise<Result> {
  const callInTurn = oneAtATime(callAll);
  let open: { items: Item[]; results: Promise<readonly Result[]> } | undefined;
  return async (item) => {
    if (!open) {
      const items: Item[] = [];
      const results = Promise.resolve().then(() => {
        open = undefined;
        return callInTurn(items);
      });
      open = { items, results };
    }
    const { items, results } = open;
    const place = items.push(item) - 1;
    return (await results)[place];
  };
}
