// What cli/commands/gate/page_content.cpp hands to the page.

type Verdict = "pass" | "inconclusive" | "fail";

interface Item {
  name: string;
  verdict: Verdict;
  detail: string;
  reproduce?: string;
  fixture?: string;
}

interface Section {
  id: string;
  title: string;
  basis: string;
  verdict: Verdict;
  summary: string;
  seconds: number;
  items: Item[];
}

interface Theorem {
  id: string;
  status: string;
  statement: string;
  bounds: string;
}

interface FindingOutcome {
  reading: string;
  meaning: string;
  results: Record<string, unknown>;
}

interface Finding {
  id: string;
  origin: string;
  stake: string;
  sources: { clause: string; source: string; text: string }[];
  situation: Record<string, unknown>;
  outcomes: FindingOutcome[];
  review: { status: string; reason: string } | null;
  question: string;
  clauses: string[];
  fixture: string | null;
}

interface Results {
  fuzz?: { games: number; violations: { invariant: string }[] };
  coverage?: { clauses: Record<string, number> };
  prove?: { theorems: Theorem[] };
  ambiguities?: { findings: Finding[] };
}

interface GateReport {
  version: string;
  command: string;
  verdict: Verdict;
  sections: Section[];
  rulings: Record<string, string>;
  not_checked: string[];
  results: Results;
}

/** The lists and plain values of a position by path, such as "players/emperor/spice". */
type Facts = Map<string, unknown>;

interface Frame {
  kind: "opening" | "move" | "default" | "violation";
  turn: number;
  phase: string;
  text: string;
  fired: string[];
  /** By seat, and "referee" for the whole position. A null value is back at its start. */
  views: Record<string, { changes: Record<string, unknown>; text?: string }>;
}

interface Game {
  title: string;
  fixture: string;
  setup: { seats: string[]; modules?: string[] };
  frames: Frame[];
}

interface BoardLocation {
  id: string;
  name: string;
  terrain: string;
  sector: number;
  neighbours: string[];
}

interface World {
  id: string;
  name: string;
  native: string;
  high_from: number;
  low_up_to: number;
}

interface Clause {
  id: string;
  status: string;
  source: string;
  text: string;
  rules: string[];
}

interface Content {
  report: GateReport;
  games: Game[];
  board: BoardLocation[];
  worlds: World[];
  factions: { id: string; name: string }[];
  invariants: { id: string; statement: string }[];
  required_faces: string[];
  clauses: Clause[];
}

type Child = Node | string | number | null | undefined | false | Child[];
type Attributes = Record<string, string | number | boolean | (() => void)>;

/** Opens a fixture in the viewer; gives nothing for one that the page does not hold. */
type GameLink = (fixture: string | null | undefined) => HTMLElement | null;
