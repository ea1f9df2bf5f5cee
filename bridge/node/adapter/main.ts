// Answers truthsayer's queries, a JSON line in and a JSON line out, from a Quintine/Dune checkout.
// Usage, in the checkout: node --import tsx PATH/TO/main.ts .
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import * as battle from './battle';
import { Checkout, Missing, isRefusal } from './dune';
import * as homeworlds from './homeworlds';
import type { Answer } from './ids';
import * as nexus from './nexus';
import * as printed from './printed';
import * as terror from './terror';

// The model has accepted each query before it comes here, so its fields are as each type says.
const QUESTIONS = new Map<string, (dune: Checkout, query: never) => Promise<Answer>>([
  ['casualties', battle.casualties],
  ['max-dial', battle.maxDial],
  ['max-support', battle.maxSupport],
  ['homeworld', homeworlds.homeworld],
  ['homeworld-card', homeworlds.card],
  ['population', homeworlds.population],
  ['custody', homeworlds.custodyChange],
  ['shipment', homeworlds.shipment],
  ['explosion', homeworlds.explosion],
  ['income', homeworlds.income],
  ['alliance', homeworlds.alliance],
  ['nexus-mode', nexus.mode],
  ['nexus-deck', nexus.newDeck],
  ['nexus-draws', nexus.draws],
  ['nexus-phase', nexus.drawPhase],
  ['nexus-view', nexus.view],
  ['terror-placement', terror.placement],
  ['terror-cunning', terror.cunning],
  ['terror-grumman', terror.grumman],
  ['territory', printed.territory],
  ['location', printed.location],
  ['treachery-deck', printed.treacheryDeck],
  ['spice-deck', printed.spiceDeck],
  ['leaders', printed.leaders],
]);

async function answer(dune: Checkout, query: { ask: string }): Promise<Answer> {
  const question = QUESTIONS.get(query.ask);
  if (!question) return { unsupported: true, reason: 'the checkout has no function for it' };
  try {
    return await question(dune, query as never);
  } catch (error) {
    if (error instanceof Missing) return { unsupported: true, reason: error.message };
    return isRefusal(error) ? { refused: true, reason: error.message } : { crashed: String(error) };
  }
}

// Standard output carries the answers, so what the checkout logs goes elsewhere.
globalThis.console = new console.Console(process.stderr);

const checkout = new Checkout(resolve(process.argv[2] ?? '.'));
for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === '') continue;
  process.stdout.write(`${JSON.stringify(await answer(checkout, JSON.parse(line)))}\n`);
}
