import { byName } from './names.ts';
import { clamp } from './numbers.ts';

/** Lengths are in the board's own unit, a square or an inch, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A `bare` place is not drawn, and is there only to be clicked. */
export type Ground =
  'bare' | 'open' | 'room' | 'building' | 'road' | 'zone' | 'cover' | 'wood' | 'water' | 'high';

/** A square, a room, a building or an edge area. Later ones are drawn over earlier ones. */
export interface Place extends Box {
  /** The value that it gives a field `of: 'place'`. */
  id: string | number;
  /** Read out, and shown on hovering. */
  name: string;
  ground: Ground;
  /** Drawn darker: whoever is acting cannot see it. */
  shaded?: boolean;
  /** Written along its top edge, and its bottom edge. */
  label?: string;
  note?: string;
}

/** A door, a hole in a wall, a flight path or a line of fire. */
export interface BoardLine {
  look: 'door' | 'shut' | 'cut' | 'path' | 'fire';
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

export interface Token {
  /** Null for what is no figure, such as a parked truck or an unknown contact. */
  who: number | null;
  /** Up to three characters. */
  label: string;
  name: string;
  /** Its centre. Tokens that would overlap are laid side by side. */
  x: number;
  y: number;
  look: 'friend' | 'foe' | 'neutral' | 'unknown';
  vehicle?: boolean;
  /** How many it stands for or carries. */
  count?: number;
  out?: boolean;
  /** Drawn in outline, for the GM. The game leaves such a token out of the players' board. */
  hidden?: boolean;
}

/** Something coming or lasting, such as a barrage, with the turns to go. */
export interface Marker extends Box {
  label: string;
  countdown: number | null;
}

/** An intervention that is done by clicking on the board. */
interface BoardTool {
  action: string;
  /** It changes the map rather than a figure, so it can also be used before the fight. */
  terrain?: boolean;
}

/** What a game's board looks like now, for the screen and for paper. With no places, only its facts show. */
export interface Board {
  width: number;
  height: number;
  /** Across one token, and the most that a stack of them may take up. */
  tokenSize: number;
  stack: { width: number; height: number };
  /** Spread evenly along the top and the left. */
  ruler?: { columns: string[]; rows: string[] };
  places: Place[];
  lines: BoardLine[];
  tokens: Token[];
  markers: Marker[];
  /** How far whoever is moving can go, where there are no squares to count. */
  reach?: { x: number; y: number; radius: number };
  /** Clocks, weather and the score. */
  facts: { name: string; text: string; urgent?: boolean }[];
  legend: { ground: Ground; name: string }[];
  tools: BoardTool[];
}

/** "First Gunner" is FG, "Pirate 12" is P12 and "Duke" is Du. */
export function tokenLabel(name: string): string {
  const words = name
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => [...word]);
  const [first = [], last = []] = [words[0], words.at(-1)];
  if (words.length < 2) return first.slice(0, 2).join('');
  const number = /^\d+$/.test(last.join(''));
  return [...first.slice(0, 1), ...(number ? last.slice(-2) : last.slice(0, 1))].join('');
}

type Drawn = Token & { size: number };

/** Those on one spot go in rows, shrunk if the stack is large. */
function stacked({ tokens, tokenSize, stack }: Board): Drawn[] {
  const stacks = Map.groupBy(tokens, ({ x, y }) => `${x} ${y}`);
  return [...stacks.values()].flatMap((together) => {
    const { length } = together;
    const across = Math.min(length, Math.ceil(Math.sqrt((length * stack.width) / stack.height)));
    const down = Math.ceil(length / across);
    const pitch = Math.min(tokenSize * 1.1, stack.width / across, stack.height / down);
    return together.map((token, at) => ({
      ...token,
      size: pitch / 1.1,
      x: token.x + ((at % across) - (across - 1) / 2) * pitch,
      y: token.y + (Math.floor(at / across) - (down - 1) / 2) * pitch,
    }));
  });
}

/** Ever wider steps from where a token belongs, in tokens' widths. */
const SPIRAL = Array.from({ length: 120 }, (_, at) => ({
  across: 0.35 * Math.sqrt(at) * Math.cos(at * 2.4),
  down: 0.35 * Math.sqrt(at) * Math.sin(at * 2.4),
}));

/** Each token where it is drawn: as near as it can be to its spot, on the board and clear of the others. */
export function spreadTokens(board: Board): Drawn[] {
  const drawn: Drawn[] = [];
  for (const token of stacked(board)) {
    const { x, y, size } = token;
    const within = (at: number, side: number): number => clamp(at, size / 2, side - size / 2);
    const moved = ({ across, down }: (typeof SPIRAL)[number]): Drawn => ({
      ...token,
      x: within(x + across * size, board.width),
      y: within(y + down * size, board.height),
    });
    const isClear = (spot: Drawn): boolean =>
      drawn.every(
        (other) =>
          Math.max(Math.abs(other.x - spot.x), Math.abs(other.y - spot.y)) >= (other.size + size) / 2,
      );
    const step = SPIRAL.find((each) => isClear(moved(each)));
    drawn.push(step ? moved(step) : token);
  }
  return drawn;
}

export type TokenStyle = Pick<Token, 'look' | 'vehicle' | 'out' | 'hidden'>;

/** A line of a board's key. */
export type KeyEntry = { name: string } & (
  Pick<Place, 'ground' | 'shaded'> | { line: BoardLine['look'] } | { token: TokenStyle; label: string }
);

const LINE_NAMES: Record<BoardLine['look'], string> = {
  door: 'Open door',
  shut: 'Shut door',
  cut: 'Hole',
  path: 'Flight path',
  fire: 'Line of fire',
};

function tokenEntry({ label, look, vehicle, out, hidden }: Token): KeyEntry {
  if (out) return { name: 'Down', label: 'X', token: { look: 'unknown', out } };
  if (hidden) return { name: 'Undetected', label: '', token: { look, hidden } };
  if (look !== 'unknown')
    return { name: { friend: 'Friend', foe: 'Foe', neutral: 'Local' }[look], label: '', token: { look } };
  return vehicle
    ? { name: 'Parked', label, token: { look, vehicle } }
    : { name: 'Possible enemy', label: '?', token: { look } };
}

/** What each kind of thing now on the board means. */
export function keyOf({ legend, places, lines, tokens }: Board): KeyEntry[] {
  const marks = [
    ...tokens.map(tokenEntry),
    ...lines.map(({ look }) => ({ name: LINE_NAMES[look], line: look })),
  ];
  const once = new Map(marks.map((entry) => [entry.name, entry]));
  const unseen: KeyEntry[] = places.some(({ shaded }) => shaded)
    ? [{ name: 'Out of sight', ground: 'open', shaded: true }]
    : [];
  return [...legend, ...unseen, ...[...once.values()].sort(byName)];
}
