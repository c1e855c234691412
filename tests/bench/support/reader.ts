import { Agent, get } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { median } from '../figures';

const agent = new Agent({ keepAlive: true });

export interface Read {
  milliseconds: number;
  /** As they came, so compressed if nginx thought it worth while. */
  bytes: number;
  json: () => unknown;
}

/** One person who asks a site for one thing at a time, past any cache. */
export class Reader {
  constructor(
    private readonly url: string,
    private readonly cookie = '',
  ) {}

  read(path: string): Promise<Read> {
    const headers = { cookie: this.cookie, 'accept-encoding': 'gzip', 'cache-control': 'no-cache' };
    const start = performance.now();
    return new Promise((resolve, reject) => {
      get(this.url + path, { agent, headers }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('end', () => {
          const milliseconds = performance.now() - start;
          const body = Buffer.concat(chunks);
          const json = (): unknown =>
            JSON.parse(String(response.headers['content-encoding'] ? gunzipSync(body) : body));
          if (response.statusCode === 200) resolve({ milliseconds, bytes: body.length, json });
          else reject(new Error(`${path} answered ${response.statusCode}`));
        });
      }).on('error', reject);
    });
  }
}

/**
 * For each side, the mean over its paths of the median time that each took. The sides take turns at
 * every request, after a round that is not counted.
 */
export async function timeInTurn(sides: [Reader, string[]][], rounds: number): Promise<number[]> {
  const times = sides.map(([, paths]) => paths.map((): number[] => []));
  for (let round = 0; round <= rounds; round++) {
    for (const index of sides[0]?.[1].keys() ?? []) {
      for (const [side, [reader, paths]] of sides.entries()) {
        const { milliseconds } = await reader.read(paths[index] ?? '');
        if (round > 0) times[side]?.[index]?.push(milliseconds);
      }
    }
  }
  return times.map((byPath) => byPath.map(median).reduce((a, b) => a + b) / byPath.length);
}
