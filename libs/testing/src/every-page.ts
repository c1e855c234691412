import type { Call, InputOf, OutputOf, Page } from '@coldspot/contracts';
import { type Client, nextPageOf, succeeded } from './client';

type ItemOf<C extends Call> = OutputOf<C> extends Page<infer Item> ? Item : never;

/** A whole list, read by following its `Link` headers. */
export async function everyPage<C extends Call>(
  client: Client,
  call: C,
  input: InputOf<C>,
): Promise<ItemOf<C>[]> {
  const items: ItemOf<C>[] = [];
  let response = await client.request(call, input);
  for (;;) {
    items.push(...(succeeded(response).body as ItemOf<C>[]));
    const next = nextPageOf(response);
    if (!next) return items;
    const { pathname, search } = new URL(next, client.url);
    response = await client.http('GET', pathname + search);
  }
}
