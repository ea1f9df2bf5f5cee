// The baseline for refereed play: fast-check stepping through the custody of the twelve Nexus cards
// at a table of three, with no game around it. Prints the steps taken per CPU second.
import fc from 'fast-check';

const SEATS = 3;
const CARDS = 12;
const EVERY_CARD = 2 ** CARDS - 1;
const NOBODY = -1;

// Each zone is a set of cards, one bit for each.
interface Table {
  deck: number;
  discard: number;
  hands: number[];
  allies: number[];
}

let steps = 0;

function audit({ deck, discard, hands, allies }: Table): void {
  let found = deck | discard;
  let counted = deck + discard;
  for (let seat = 0; seat < SEATS; seat += 1) {
    const hand = hands[seat];
    found |= hand;
    counted += hand;
    if ((hand & (hand - 1)) !== 0) throw new Error('a seat holds two cards');
    if (hand !== 0 && allies[seat] !== NOBODY) throw new Error('an allied seat holds a card');
  }
  if (found !== EVERY_CARD || counted !== EVERY_CARD) throw new Error('a card is lost or doubled');
}

function forfeit(table: Table, seat: number): void {
  table.discard |= table.hands[seat];
  table.hands[seat] = 0;
}

abstract class Move implements fc.Command<Table, null> {
  constructor(
    protected readonly seat: number,
    protected readonly other: number = NOBODY,
  ) {}
  abstract check(table: Readonly<Table>): boolean;
  protected abstract change(table: Table): void;
  run(table: Table): void {
    steps += 1;
    this.change(table);
    audit(table);
  }
}

class Draw extends Move {
  check({ deck, discard, hands, allies }: Readonly<Table>): boolean {
    const pile = deck === 0 ? discard : deck;
    return hands[this.seat] === 0 && allies[this.seat] === NOBODY && (pile >> this.other) % 2 === 1;
  }
  protected change(table: Table): void {
    if (table.deck === 0) [table.deck, table.discard] = [table.discard, 0];
    table.deck ^= 1 << this.other;
    table.hands[this.seat] |= 1 << this.other;
  }
}

class Play extends Move {
  check({ hands }: Readonly<Table>): boolean {
    return hands[this.seat] !== 0;
  }
  protected change(table: Table): void {
    forfeit(table, this.seat);
  }
}

class Ally extends Move {
  check({ allies }: Readonly<Table>): boolean {
    return allies[this.seat] === NOBODY && allies[this.other] === NOBODY;
  }
  protected change(table: Table): void {
    forfeit(table, this.seat);
    forfeit(table, this.other);
    table.allies[this.seat] = this.other;
    table.allies[this.other] = this.seat;
  }
}

class Part extends Move {
  check({ allies }: Readonly<Table>): boolean {
    return allies[this.seat] === this.other;
  }
  protected change(table: Table): void {
    table.allies[this.seat] = NOBODY;
    table.allies[this.other] = NOBODY;
  }
}

const anySeat = fc.nat(SEATS - 1);
const anyPair = fc.constantFrom<[number, number]>([0, 1], [0, 2], [1, 2]);
const moves = fc.commands(
  [
    fc.tuple(anySeat, fc.nat(CARDS - 1)).map(([seat, card]) => new Draw(seat, card)),
    anySeat.map((seat) => new Play(seat)),
    anyPair.map(([one, other]) => new Ally(one, other)),
    anyPair.map(([one, other]) => new Part(one, other)),
  ],
  { maxCommands: 200, size: 'max' },
);

function opening(): { model: Table; real: null } {
  const model = { deck: EVERY_CARD, discard: 0, hands: [0, 0, 0], allies: [NOBODY, NOBODY, NOBODY] };
  return { model, real: null };
}

const before = process.cpuUsage();
fc.assert(
  fc.property(moves, (sequence) => fc.modelRun(opening, sequence)),
  { numRuns: 20_000, seed: 1 },
);
const used = process.cpuUsage(before);
console.log(Math.round((steps * 1e6) / (used.user + used.system)));
