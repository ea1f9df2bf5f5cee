// The difference between two JSON values, as a patch of RFC 6902.
export type Json = null | boolean | number | string | Json[] | Members;
type Members = { [key: string]: Json };
export type Operation = { op: 'add' | 'remove' | 'replace'; path: string; value?: Json };

function isRecord(value: Json): value is Members {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function* listChanges(before: Json[], after: Json[], path: string): Generator<Operation> {
  const [old, now] = [before, after].map((list) => list.map((item) => JSON.stringify(item)));
  // A deck is drawn from the top, and a full log drops its oldest entries.
  const dropped = old.findIndex((_, from) => old.slice(from).every((item, n) => item === now[n]));
  for (let n = 0; n < dropped; n++) yield { op: 'remove', path: `${path}/0` };
  const kept = before.slice(Math.max(dropped, 0));
  for (let n = kept.length - 1; n >= after.length; n--) yield { op: 'remove', path: `${path}/${n}` };
  for (const [n, value] of after.entries()) {
    if (n >= kept.length) yield { op: 'add', path: `${path}/-`, value };
    else if (dropped < 0 && old[n] !== now[n]) yield* changes(kept[n], value, `${path}/${n}`);
  }
}

// The engine signs the text of its records, so the patch also gives their order of keys.
function* recordChanges(before: Members, after: Members, path: string): Generator<Operation> {
  const pathOf = (key: string): string =>
    `${path}/${key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
  const keys = Object.keys(after);
  let inPlace = 0;
  for (const key of Object.keys(before)) {
    if (key === keys[inPlace]) yield* changes(before[key], after[keys[inPlace++]], pathOf(key));
    else yield { op: 'remove', path: pathOf(key) };
  }
  for (const key of keys.slice(inPlace)) yield { op: 'add', path: pathOf(key), value: after[key] };
}

function* changes(before: Json, after: Json, path: string): Generator<Operation> {
  if (Array.isArray(before) && Array.isArray(after)) yield* listChanges(before, after, path);
  else if (isRecord(before) && isRecord(after)) yield* recordChanges(before, after, path);
  else if (before !== after) yield { op: 'replace', path, value: after };
}

export function patchBetween(before: Json, after: Json): Operation[] {
  return [...changes(before, after, '')];
}
