import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { eventually } from '@coldspot/testing';
import { WebSocket } from 'ws';

export interface NodeProcess {
  pid: number;
  /** The file that its standard error goes to. */
  log: string;
}

const CLOSE_INSPECTOR = "setImmediate(process.getBuiltinModule('node:inspector').close)";

/** Has a running program collect all its garbage, through an inspector that is open only for that. */
export async function collectGarbage({ pid, log }: NodeProcess): Promise<void> {
  const start = readFileSync(log).length;
  process.kill(pid, 'SIGUSR1');
  // Its own word for the address, since another program may hold the inspector's usual port.
  const address = await eventually(() => {
    const [found] = /ws:\/\/127\S+/.exec(readFileSync(log).toString('utf8', start)) ?? [];
    if (!found) throw new Error(`Process ${pid} did not open its inspector. Is port 9229 free?`);
    return found;
  });
  const inspector = new WebSocket(address);
  await once(inspector, 'open');
  inspector.send(JSON.stringify({ id: 1, method: 'HeapProfiler.collectGarbage' }));
  await once(inspector, 'message');
  const params = { expression: CLOSE_INSPECTOR };
  inspector.send(JSON.stringify({ id: 2, method: 'Runtime.evaluate', params }));
  await once(inspector, 'close');
}
