/** The queues that LeetCode gives to JavaScript and TypeScript, with the usual methods of datastructures-js. */

type Compare<T> = (a: T, b: T) => number;
type Priority<T> = (item: T) => unknown;

export class Queue<T> {
  private items: T[];
  private head = 0;

  constructor(items: T[] = []) {
    this.items = items;
  }
  static fromArray<T>(items: T[]): Queue<T> {
    return new Queue(items);
  }
  enqueue(item: T): this {
    this.items.push(item);
    return this;
  }
  dequeue(): T | null {
    return this.isEmpty() ? null : this.items[this.head++];
  }
  push(item: T): this {
    return this.enqueue(item);
  }
  pop(): T | null {
    return this.dequeue();
  }
  front(): T | null {
    return this.isEmpty() ? null : this.items[this.head];
  }
  back(): T | null {
    return this.isEmpty() ? null : this.items[this.items.length - 1];
  }
  size(): number {
    return this.items.length - this.head;
  }
  isEmpty(): boolean {
    return this.size() === 0;
  }
  toArray(): T[] {
    return this.items.slice(this.head);
  }
  clear(): void {
    this.head = this.items.length;
  }
}

/** A binary heap. `compare(a, b)` is positive if `b` is to leave first. */
export class PriorityQueue<T> {
  private readonly heap: T[] = [];
  private readonly compare: Compare<T>;

  constructor(compare: Compare<T> | { compare: Compare<T> }, items: readonly T[] = []) {
    this.compare = typeof compare === 'function' ? compare : compare.compare;
    for (const item of items) this.enqueue(item);
  }
  enqueue(item: T): this {
    const { heap } = this;
    let at = heap.length;
    for (; at > 0 && this.compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
    heap[at] = item;
    return this;
  }
  dequeue(): T | null {
    const { heap } = this;
    if (heap.length <= 1) return heap.pop() ?? null;
    const first = heap[0];
    const item = heap.pop() as T;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.compare(heap[child], heap[child + 1]) > 0) child++;
      if (this.compare(item, heap[child]) <= 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = item;
    return first;
  }
  push(item: T): this {
    return this.enqueue(item);
  }
  pop(): T | null {
    return this.dequeue();
  }
  front(): T | null {
    return this.heap[0] ?? null;
  }
  back(): T | null {
    return this.toArray().at(-1) ?? null;
  }
  size(): number {
    return this.heap.length;
  }
  isEmpty(): boolean {
    return this.heap.length === 0;
  }
  toArray(): T[] {
    return [...this.heap].sort(this.compare);
  }
  clear(): void {
    this.heap.length = 0;
  }
}

/** The order for a function that gives an item's priority, or for `{ compare }`. */
function toCompare<T>(sign: number, order: Priority<T> | { compare: Compare<T> } = (item) => item): Compare<T> {
  if (typeof order !== 'function') return order.compare;
  return (a, b) => ((order(a) as number) <= (order(b) as number) ? -sign : sign);
}

export class MinPriorityQueue<T> extends PriorityQueue<T> {
  constructor(order?: Priority<T> | { compare: Compare<T> }) {
    super(toCompare(1, order));
  }
}

export class MaxPriorityQueue<T> extends PriorityQueue<T> {
  constructor(order?: Priority<T> | { compare: Compare<T> }) {
    super(toCompare(-1, order));
  }
}
