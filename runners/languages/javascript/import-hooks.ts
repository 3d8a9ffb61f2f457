/** Node's hooks for `import` in a fresh process. They do for ES modules what preload.ts does for `require`. */
import { isBuiltin, type LoadHook, type ResolveHook } from 'node:module';
import { isAbsolute } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findTypeScript, isTypeScript, MAIN, readModule, settings, toUserPath, useFile } from './user-modules.ts';

const isFileUrl = (url: string | undefined): url is string => url?.startsWith('file:') ?? false;

export const resolve: ResolveHook = async (specifier, context, nextResolve) => {
  if (isBuiltin(specifier) || !isFileUrl(context.parentURL)) return nextResolve(specifier, context);
  const importer = toUserPath(fileURLToPath(context.parentURL));
  const request = isFileUrl(specifier) ? fileURLToPath(specifier) : specifier;
  const wanted = isAbsolute(request) ? toUserPath(request) : request;
  const path = findTypeScript(wanted, importer) ?? (wanted === request ? undefined : wanted);
  const parentURL = pathToFileURL(importer).href;
  const found = await nextResolve(path ? pathToFileURL(path).href : specifier, { ...context, parentURL });
  if (!isFileUrl(found.url) || useFile(fileURLToPath(found.url)) !== MAIN) return found;
  return { url: pathToFileURL(MAIN).href };
};

export const load: LoadHook = (url, context, nextLoad) => {
  const path = isFileUrl(url) ? fileURLToPath(url) : '';
  if (!settings.typescript || !isTypeScript(path)) return nextLoad(url, context);
  return { format: 'module', source: readModule(path, 'esm'), shortCircuit: true };
};
