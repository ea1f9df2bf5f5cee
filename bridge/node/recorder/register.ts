// Records a checkout's tests and bot games with no change to them, one file for each process.
// Usage: TRUTHSAYER_RECORD=DIR node --import tsx --import PATH/TO/register.ts --test FILE...
import { register } from 'node:module';
import { basename, resolve } from 'node:path';
import type { Settings } from './hooks';

const folder = process.env.TRUTHSAYER_RECORD;
if (!folder) throw new Error('Set TRUTHSAYER_RECORD to the folder that the recordings go in.');

const script = basename(process.argv[1] ?? 'node').replace(/\.[cm]?[jt]s$/, '');
const data: Settings = {
  recorder: new URL('record.ts', import.meta.url).href,
  file: resolve(folder, `${script}-${process.pid}.jsonl`),
};
register('./hooks.ts', import.meta.url, { data });
