/** The global object in which a case runs: a new one each time or, with GRIDPROOF_RESETS, one that is put back. */
import vm from 'node:vm';
import { defineGlobals, globalsReachedBy } from './builtins.ts';
import { giveUp } from './protocol.ts';
import { Snapshot } from './snapshot.ts';

export const RESETS = process.env.GRIDPROOF_RESETS !== undefined;
/** A text with one of these can reach any built-in class without naming it. */
const REACHES_ANY = /__proto__|getPrototypeOf|\bconstructor\s*[^\s(]|\b(global|globalThis|eval|Function)\b/;
/** A name that is not just called, as `Array` is in `Array(3)` and in `Array.from(row)`. */
const UNCALLED_NAME = /\b[A-Z]\w+\b(?!\s*(\.\s*\w+\s*)?\()/g;

/** A module's text as a function, with the globals of Node's and the built-in objects that it may get hold of. */
export interface ModuleCode {
  readonly script: vm.Script;
  readonly globals: readonly string[];
  readonly builtIns: readonly string[] | 'all';
}

export const moduleCode = (script: vm.Script, text: string): ModuleCode => ({
  script,
  globals: globalsReachedBy(text),
  builtIns: REACHES_ANY.test(text) ? 'all' : (text.match(UNCALLED_NAME) ?? []),
});

export class Context {
  /** A plain global object, where Node offers one, makes `Math` and the like as quick as they are outside. */
  readonly global = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  private readonly functions = new Map<ModuleCode, (...args: unknown[]) => void>();
  private readonly builtIns = RESETS ? Object.getOwnPropertyDescriptors(this.global) : {};
  private readonly snapshots = new Map<object, Snapshot>();
  /** The snapshot of the globals holds these. */
  private firstImitations: object | undefined;

  /** Makes it ready for a case, whose imitations of Node's globals these are. */
  enter(imitations: object): void {
    this.firstImitations ??= imitations;
    Object.assign(this.global, imitations, { global: this.global });
  }

  /** A module as a function. It is the same one in each case, so that V8 keeps what it has optimized. */
  load(code: ModuleCode): (...args: unknown[]) => void {
    defineGlobals(this.global, code.globals);
    const known = this.functions.get(code);
    if (known) return known;
    if (RESETS) this.watch(code);
    const made = code.script.runInContext(this.global);
    this.functions.set(code, made);
    return made;
  }

  private watch({ builtIns }: ModuleCode): void {
    const add = (name: string, value: unknown): void => {
      if (Object(value) === value && !this.snapshots.has(value as object))
        this.snapshots.set(value as object, new Snapshot(name, value as object));
    };
    add('a global', this.global);
    for (const name of builtIns === 'all' ? Object.keys(this.builtIns) : builtIns) {
      const { value } = this.builtIns[name] ?? {};
      add(name, value);
      add(`${name}.prototype`, value?.prototype);
    }
  }

  /** The context for the next case. */
  next(): Context {
    if (!RESETS) return new Context();
    Object.assign(this.global, this.firstImitations);
    for (const snapshot of this.snapshots.values()) {
      if (!snapshot.restore()) giveUp(`it changes ${snapshot.name} for good`);
    }
    return this;
  }
}
