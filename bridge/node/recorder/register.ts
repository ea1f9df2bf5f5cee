// Records a checkout's tests and bot games with no change to them, one file for each process.
// Usage: TRUTHSAYER_RECORD=DIR NODE_OPTIONS='--import tsx --import PATH/TO/register.ts' npm test
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { register } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { Settings } from './hooks.ts';

if (!process.env.TRUTHSAYER_RECORD)
  throw new Error('Set TRUTHSAYER_RECORD to the folder that the recordings go in.');

// The processes that this one starts may run in other folders.
const folder = (process.env.TRUTHSAYER_RECORD = resolve(process.env.TRUTHSAYER_RECORD));
const isOutermost = !process.env.TRUTHSAYER_RECORD_RUN;
const run = (process.env.TRUTHSAYER_RECORD_RUN ??= randomBytes(4).toString('hex'));

function sumUp(): void {
  const files = existsSync(folder) ? readdirSync(folder) : [];
  const count = files.filter((name) => name.endsWith(`-${run}.jsonl`)).length;
  if (count > 0) return console.error(`truthsayer: recorded ${count} file(s) in ${folder}`);
  console.error(
    'truthsayer: recorded nothing: no action was played through an import of game/engine.ts. ' +
      'If the tests run in a Node of their own, as under `npm test`, put --import in NODE_OPTIONS.',
  );
}

if (isMainThread) {
  if (isOutermost) process.on('exit', sumUp);
  const script = basename(process.argv[1] ?? 'node').replace(/\.[cm]?[jt]s$/, '');
  const data: Settings = {
    recorder: new URL('record.ts', import.meta.url).href,
    file: join(folder, `${script}-${process.pid}-${run}.jsonl`),
  };
  register('./hooks.ts', import.meta.url, { data });
}
