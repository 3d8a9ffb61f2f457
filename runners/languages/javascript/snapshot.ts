/** The own properties of an object at one moment. */
export class Snapshot {
  readonly name: string;
  private readonly object: object;
  private readonly descriptors = new Map<string | symbol, PropertyDescriptor>();
  private readonly values: [key: string | symbol, value: unknown][] = [];

  constructor(name: string, object: object) {
    this.name = name;
    this.object = object;
    for (const key of Reflect.ownKeys(object)) {
      const descriptor = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
      this.descriptors.set(key, descriptor);
      if (descriptor.writable) this.values.push([key, descriptor.value]);
    }
  }

  hasChanged(): boolean {
    const { object, values, descriptors } = this;
    return (
      Reflect.ownKeys(object).length !== descriptors.size ||
      values.some(([key, value]) => !Object.is(Reflect.get(object, key), value))
    );
  }

  /** Undoes every change. False if one cannot be undone. */
  restore(): boolean {
    const { object, descriptors } = this;
    if (!this.hasChanged()) return true;
    return (
      Reflect.ownKeys(object).every((key) => descriptors.has(key) || Reflect.deleteProperty(object, key)) &&
      [...descriptors].every(([key, descriptor]) => Reflect.defineProperty(object, key, descriptor))
    );
  }
}
