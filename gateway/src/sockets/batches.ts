interface Batch<Input, Output> {
  inputs: Input[];
  output: Promise<Output>;
}

/**
 * Asks one question for all who came while the one before was out, so that a crowd costs a few
 * calls. Nobody gets an answer that was asked for before they came, and answers come in order.
 */
export class Batches<Input, Output> {
  private gathering?: Batch<Input, Output>;
  private latest?: Promise<Output>;

  constructor(private readonly ask: (inputs: Input[]) => Promise<Output>) {}

  join(input: Input): Promise<Output> {
    this.gathering ??= this.gather();
    this.gathering.inputs.push(input);
    return this.gathering.output;
  }

  /** It fails with the batch before it, so that nobody waits out two timeouts. */
  private gather(): Batch<Input, Output> {
    const inputs: Input[] = [];
    const output: Promise<Output> = Promise.resolve(this.latest)
      .finally(() => (this.gathering = undefined))
      .then(() => this.ask(inputs))
      .finally(() => {
        if (this.latest === output) this.latest = undefined;
      });
    this.latest = output;
    return { inputs, output };
  }
}
