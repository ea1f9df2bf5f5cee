// The map, from one line for each location: its key, its terrain, and the later ones that it touches.
import { readFileSync } from 'node:fs';
import { fault } from './faults';

export const TERRITORIES: { id: string; type: string; sectors: number[] }[] = [];
export const GRAPH: Record<string, string[]> = {};

for (const line of readFileSync(new URL('board.txt', import.meta.url), 'utf8').trim().split('\n')) {
  const [key, type, ...neighbours] = line.split(' ');
  const [id, sector] = key.split(':');
  if (TERRITORIES.at(-1)?.id !== id) TERRITORIES.push({ id, type, sectors: [] });
  TERRITORIES.at(-1)?.sectors.push(Number(sector));
  for (const other of neighbours) {
    if (fault('unlinked-sink') && [key, other].includes('polar_sink:0')) continue;
    (GRAPH[key] ??= []).push(other);
    (GRAPH[other] ??= []).push(key);
  }
}
