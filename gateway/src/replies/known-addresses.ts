import type { Call } from '@coldspot/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 500_000;

/** What the router made of an address. */
export interface Routed {
  call: Call;
  input: object;
}

/** The addresses of shared calls that were answered lately. */
@Injectable()
export class KnownAddresses extends LRUCache<string, Routed> {
  constructor() {
    super({ maxSize: MAX_CHARACTERS, sizeCalculation: (_, url) => url.length });
  }
}
