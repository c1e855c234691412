// npm's `prepare`: builds before a tarball is packed, or the package is installed from a git URL.
import { realpathSync } from 'node:fs';
import process from 'node:process';
import { prepareCheckout, ROOT } from './checkout.mjs';

const { npm_command: command = '', INIT_CWD: folder = ROOT } = process.env;

// npm also runs this after installing a checkout's own packages, which `npm start` follows with a build.
const onlyInstalls =
  !['pack', 'publish'].includes(command) && realpathSync(folder) === realpathSync(ROOT);
if (!onlyInstalls) await prepareCheckout();
