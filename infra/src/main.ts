import { inspect } from 'node:util';
import { Command } from 'commander';
import { start } from './commands/start';
import { status } from './commands/status';
import { loadSettings } from './settings';
import { note, Problem } from './terminal';

const program = new Command('coldspot')
  .description('Runs Coldspot, a community map for cold-water swimmers.')
  .showHelpAfterError()
  .addHelpText('after', '\nSettings come from the environment or .env; see docs/running.md.');

program
  .command('start')
  .description('set up and run the whole site, until Ctrl-C')
  .action(() => start(loadSettings()));

program
  .command('status')
  .description('list the processes of the running site; fails if there is none')
  .option('--json', 'print {url, mailUrl, processes: [{name, pid, ready}]}', false)
  .action((options: { json: boolean }) => status(loadSettings(), options));

function exit(code: number): void {
  process.stdout.write('', () => process.exit(code));
}

// A terminal or pipe that has closed must not end the supervisor before its children.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

program.parseAsync().then(
  () => exit(0),
  (error: unknown) => {
    note(error instanceof Problem ? error.message : inspect(error));
    exit(1);
  },
);
