// Plays Ixian Cunning in one battle of the stand-in, and goes on to the battle of the next turn.
import assert from 'node:assert/strict';
import { applyAction, createGame } from './game/engine';

let game = applyAction(createGame('STANDIN1'), 'a', { type: 'endPhase' });
game = applyAction(game, 'a', { type: 'nexusSuboids' });
for (let phase = 0; phase < 9; phase++) game = applyAction(game, 'a', { type: 'endPhase' });
assert.throws(() => applyAction(game, 'a', { type: 'nexusSuboids' }));
