/**
 * Makes a copy of a function in this process that keeps a trace. V8's own coverage would take milliseconds to read for
 * each case, and would spoil that of the test runner. So the function's text is rewritten, and so is that of each
 * function of the user's that it names. The inspector tells what the names stand for.
 */
import { readFileSync } from 'node:fs';
import { type Debugger, type Runtime, Session } from 'node:inspector';
import type { SourceMap } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Trace, TraceMap } from '../model/trace.ts';
import { COUNTS, DEFINE_COMPARE, Instrumenter, NEARNESS, type Place } from './languages/javascript/instrument.ts';
import { inlineMapOf, originOf } from './languages/javascript/source-map.ts';
import { attempt } from './process/usage.ts';

type AnyFunction = (...args: never[]) => unknown;

/** The global through which a value gets to the inspector and back. */
const HANDED = 'gridproof$handed';
/** A copy cannot share a variable that is assigned to, and would spoil the state that goes with it. */
class KeepsState extends Error {}

/** The inspector of this very thread, which answers at once. */
class Inspector {
  private readonly session = new Session();
  private readonly scripts = new Map<string, Debugger.ScriptParsedEventDataType>();

  constructor() {
    this.session.connect();
    this.session.on('Debugger.scriptParsed', ({ params }) => this.scripts.set(params.scriptId, params));
    this.ask('Debugger.enable');
    this.ask('Debugger.disable');
  }

  private ask<Answer>(method: string, params?: object): Answer {
    let answer: unknown;
    this.session.post(method, params, (_error, result) => {
      answer = result;
    });
    return answer as Answer;
  }

  /** Where a function is defined, and the variables around it. An inner one hides an outer one of its name. */
  look(
    callee: AnyFunction,
  ): { path: string; mapUrl: string; line: number; variables: Record<string, unknown> } | undefined {
    Reflect.set(globalThis, HANDED, callee);
    const { objectId } = this.ask<Runtime.EvaluateReturnType>('Runtime.evaluate', { expression: HANDED }).result;
    const { internalProperties = [] } = this.ask<Runtime.GetPropertiesReturnType>('Runtime.getProperties', {
      objectId,
      ownProperties: true,
    });
    const [location, scopes] = ['[[FunctionLocation]]', '[[Scopes]]'].map(
      (name) => internalProperties.find((one) => one.name === name)?.value,
    );
    const script = this.scripts.get(location?.value.scriptId);
    if (!script || !scopes) return undefined;
    this.ask('Runtime.callFunctionOn', {
      objectId: scopes.objectId,
      functionDeclaration: `function () { ${HANDED} = this; }`,
    });
    // The inspector's own list has no methods.
    const around = Array.from<{ description: string; object: object }>(Reflect.get(globalThis, HANDED));
    const inner = around.filter(({ description }) => description !== 'Global').map(({ object }) => object);
    return {
      path: script.url.startsWith('file:') ? fileURLToPath(script.url) : script.url,
      mapUrl: script.sourceMapURL ?? '',
      line: location?.value.lineNumber,
      variables: Object.assign({}, ...inner.reverse()),
    };
  }

  close(): void {
    Reflect.deleteProperty(globalThis, HANDED);
    this.session.disconnect();
  }
}

/** Copies functions, which then share one trace. */
class Copier {
  readonly instrumenter = new Instrumenter();
  readonly counts: number[] = [];
  readonly nearness: number[] = [];
  /** The file of each block, and the texts that were copied. */
  readonly files: (string | undefined)[] = [];
  readonly texts: string[] = [];
  private readonly copies = new Map<unknown, unknown>();
  private readonly maps = new Map<string, SourceMap | undefined>();
  private readonly inspector: Inspector;

  constructor(inspector: Inspector) {
    this.inspector = inspector;
  }

  /** `members` are the names that the function which holds this value uses. */
  copy(value: unknown, members: ReadonlySet<string> = new Set()): unknown {
    if (this.copies.has(value)) return this.copies.get(value);
    // A copy of a class would not be the class of the instances that are made elsewhere.
    if (typeof value === 'function')
      return /^class\b/.test(String(value)) ? value : this.copyFunction(value as AnyFunction);
    // vitest turns each import into a member of such an object.
    if (Object.prototype.toString.call(value) !== '[object Module]') return value;
    const entries = Object.entries(value as object);
    return Object.fromEntries(entries.map(([name, member]) => [name, members.has(name) ? this.copy(member) : member]));
  }

  private copyFunction(original: AnyFunction): unknown {
    const { instrumenter } = this;
    const found = this.inspector.look(original);
    if (!found || /^node:|[\\/]node_modules[\\/]/.test(found.path)) return original;
    const { path, mapUrl, variables } = found;
    if (!this.maps.has(path)) this.maps.set(path, inlineMapOf(mapUrl));
    const map = this.maps.get(path);
    let file: string | undefined;
    function lineOf({ line, column }: Place): number | undefined {
      const place = { line: (found?.line ?? 0) + line, column };
      const origin = map ? originOf(map, place) : { file: path, line: place.line };
      file ??=
        origin && (origin.file.startsWith('file:') ? fileURLToPath(origin.file) : resolve(dirname(path), origin.file));
      return origin?.line;
    }
    const text = attempt(() => instrumenter.rewrite(String(original), 'expression', lineOf), undefined);
    while (this.files.length < instrumenter.blocks.length) this.files.push(text === undefined ? undefined : file);
    if (text === undefined) return original;
    const { used, assigned } = instrumenter;
    const names = [...used].filter((name) => Object.hasOwn(variables, name));
    if (names.some((name) => assigned.has(name))) throw new KeepsState();
    // The names get their values afterwards, since two functions may name each other.
    const setter = `(${HANDED}) => { [${names}] = ${HANDED}; }`;
    const body = `'use strict'; var ${[...names, HANDED]}; ${DEFINE_COMPARE} return [${text}, ${setter}];`;
    const [copy, setValues] = new Function(COUNTS, NEARNESS, body)(this.counts, this.nearness);
    this.copies.set(original, Object.assign(copy, original));
    this.texts.push(String(original));
    setValues(names.map((name) => this.copy(variables[name], used)));
    return copy;
  }
}

/** Lines are named only in the file with the most blocks. The function that was given may just call another. */
function mapOf({ files, instrumenter: { blocks } }: Copier): TraceMap {
  const countIn = (file: string | undefined): number => files.filter((other) => other === file).length;
  const [file] = [...new Set(files)].sort((a, b) => countIn(b) - countIn(a));
  const text = file && attempt(() => readFileSync(file, 'utf8'), undefined);
  if (!file || !text) return { blocks: blocks.map(() => []) };
  return {
    blocks: blocks.map((lines, block) => (files[block] === file ? lines : [])),
    source: { file: relative('.', file), text },
  };
}

export interface TracedFunction<Callee> {
  readonly copy: Callee;
  readonly map: TraceMap;
  /** The text of all that was copied. */
  readonly text: string;
  /** The trace since the last one was taken. */
  takeTrace(): Trace;
}

/** Nothing, if no faithful copy can be made. */
export function traceFunction<Callee>(original: Callee): TracedFunction<Callee> | undefined {
  const inspector = attempt(() => new Inspector(), undefined);
  if (!inspector) return undefined;
  const copier = new Copier(inspector);
  const copy = attempt(() => copier.copy(original) as Callee, original);
  inspector.close();
  if (copy === original) return undefined;
  const { counts, nearness, instrumenter } = copier;
  counts.length = instrumenter.blocks.length;
  nearness.length = instrumenter.comparisons;
  function takeTrace(): Trace {
    const trace = counts.concat(nearness);
    counts.fill(0);
    nearness.fill(0);
    return trace;
  }
  takeTrace();
  return { copy, map: mapOf(copier), text: copier.texts.join('\n'), takeTrace };
}
