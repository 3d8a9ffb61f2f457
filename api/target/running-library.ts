/**
 * A problem's module imports `gridproof`, and must get the copy that is running. The loader cannot import that
 * itself, because the library imports the loader. So each entry point hands it over here.
 */

let loadLibrary: (() => Promise<object>) | undefined;

export function provideLibrary(load: () => Promise<object>): void {
  loadLibrary = load;
}

export function runningLibrary(): Promise<object> {
  if (!loadLibrary) throw new Error('the entry point has not called provideLibrary');
  return loadLibrary();
}
