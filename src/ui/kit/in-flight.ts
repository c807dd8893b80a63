/** Requests that are on their way. A second one with the same key is an impatient click, and shares the first's fate. */
export class InFlight {
  private jobs = new Map<string, Promise<unknown>>();

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  async run(key: string, job: () => Promise<unknown>): Promise<void> {
    const running = this.jobs.get(key) ?? job().finally(() => this.jobs.delete(key));
    this.jobs.set(key, running);
    await running;
  }

  has(key: string): boolean {
    return this.jobs.has(key);
  }
}
