// Who grows which member of a forest, or which fold's tree. They are added in order, whoever finishes first.

type Helper<Packed> = (member: number) => Promise<Packed>;

/** Hands the members from `first` to `last` to the helpers, each as it comes free. */
export class Agenda<Packed> {
  private next: number;
  private readonly away = new Map<number, Promise<Packed | undefined>>();
  private readonly arrived = new Set<number>();

  constructor(
    first: number,
    private last: number,
    helpers: (Helper<Packed> | Promise<Helper<Packed>>)[],
  ) {
    this.next = first;
    // One that is still starting must not hold a member back.
    for (const helper of helpers) {
      Promise.resolve(helper).then(
        (ready) => this.employ(ready),
        () => {},
      );
    }
  }

  /** The next member that nobody has begun. */
  take(): number | undefined {
    return this.next <= this.last ? this.next++ : undefined;
  }

  isAway(member: number): boolean {
    return this.away.has(member) && !this.arrived.has(member);
  }

  put(member: number, packed: Packed): void {
    this.away.set(member, Promise.resolve(packed));
    this.arrived.add(member);
  }

  /** Undefined if nobody has grown it. */
  async collect(member: number): Promise<Packed | undefined> {
    const packed = this.away.get(member);
    this.away.delete(member);
    this.next = Math.max(this.next, member + 1);
    return packed;
  }

  close(): void {
    this.last = 0;
  }

  /** A helper that fails is let go. Its member is grown here, where any refusal comes up again. */
  private async employ(helper: Helper<Packed>): Promise<void> {
    for (let member = this.take(); member; member = this.take()) {
      const packed = helper(member).catch(() => undefined);
      this.away.set(member, packed);
      const done = await packed;
      this.arrived.add(member);
      if (!done) return;
    }
  }
}
