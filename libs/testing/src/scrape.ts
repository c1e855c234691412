import type { Stack } from './stack';

/** What the first replica of a program answers to Prometheus. */
export async function scrape(stack: Stack, program: string): Promise<string> {
  const port = stack.state.processes.find(({ name }) => name === program)?.port ?? 0;
  const response = await fetch(`http://127.0.0.1:${port}/metrics`);
  if (!response.ok) throw new Error(`${program} answered a scrape with ${response.status}`);
  return response.text();
}

/** The sum of a metric's series, or undefined when it has none. */
export async function metric(
  stack: Stack,
  program: string,
  name: string,
): Promise<number | undefined> {
  const lines = (await scrape(stack, program)).split('\n');
  const values = lines
    .filter((line) => line.startsWith(`${name}{`))
    .map((line) => Number(line.split(' ').at(-1)));
  return values.length > 0 ? values.reduce((sum, value) => sum + value) : undefined;
}
