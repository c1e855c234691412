#!/usr/bin/env node
// Runs before anything is installed, so this folder imports only Node's own modules.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import process from 'node:process';
import { CLI, prepareCheckout } from './checkout.mjs';

// Asking about a running stack must not replace the files that it runs from.
const onlyLooks = process.argv[2] === 'status' && existsSync(CLI);

try {
  if (!onlyLooks) await prepareCheckout();
} catch (error) {
  process.stderr.write(`${error instanceof Error ? error.message : error}\n`);
  process.exit(1);
}
createRequire(import.meta.url)(CLI);
