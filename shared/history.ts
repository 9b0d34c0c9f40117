/** Who can make a step, and how History says so. It says nothing of the GM's own screen. */
export const MAKERS = { gm: null, 'command-line': 'command line', demo: 'demo' } as const;

export type Maker = keyof typeof MAKERS;

/** One line of History. */
export interface Step {
  id: number;
  label: string;
  at: string;
  madeBy: Maker;
  undone: boolean;
}
