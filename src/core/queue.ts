// Jobs that must not overlap.

export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Runs a job once those before it have ended, whether or not they failed. */
  add<T>(job: () => T | Promise<T>): Promise<T> {
    const done = this.last.then(job);
    this.last = done.catch(() => undefined);
    return done;
  }

  /** Resolves when every job so far has ended. */
  get idle(): Promise<unknown> {
    return this.last;
  }
}
