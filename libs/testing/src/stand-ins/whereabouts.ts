import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stack } from '../stack';
import type { StandIn } from './serve';

const fileBeside = (dataDir: string): string => join(dataDir, '../stand-ins.json');

/** Tests run in other processes than the stand-ins, and find them through this file. */
export function noteStandIns(dataDir: string, { settings }: StandIn): void {
  writeFileSync(fileBeside(dataDir), JSON.stringify(settings));
}

/** A setting that a stand-in gave this stack, such as its address. */
export function standInSetting({ dataDir }: Stack, name: string): string {
  const settings = JSON.parse(readFileSync(fileBeside(dataDir), 'utf8')) as StandIn['settings'];
  const value = settings[name];
  if (value === undefined) throw new Error(`No stand-in of this stack sets ${name}`);
  return value;
}
