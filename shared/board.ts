/** Lengths are in the board's own unit, a square or an inch, from its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type Ground = 'open' | 'room' | 'building' | 'road' | 'zone' | 'cover' | 'wood' | 'water' | 'high';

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
  /** Its centre. Tokens on one spot are laid side by side. */
  x: number;
  y: number;
  look: 'friend' | 'foe' | 'neutral' | 'unknown';
  vehicle?: boolean;
  /** How many it stands for or carries. */
  count?: number;
  out?: boolean;
  /** Drawn faintly, for the GM. The game leaves such a token out of the players' board. */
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

/** Each token where it is drawn: those on one spot in rows, shrunk if the stack is large. */
export function spreadTokens({ tokens, tokenSize, stack }: Board): (Token & { size: number })[] {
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
