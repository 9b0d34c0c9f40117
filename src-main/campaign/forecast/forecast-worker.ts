import type { Content } from '#shared/content/index.ts';
import type { Switches } from '#shared/house-rules.ts';
import { gameFromData, type GameData } from '#main/rules/d6/game-data.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import { playRuns, type Totals } from '#main/rules/forecast/runs.ts';
import { gameById } from '#main/rules/games/index.ts';

/** What binds a game's rules, as JSON can carry it. */
export interface RulesRecipe {
  gameId: string;
  /** A game that is only data may be the GM's own. */
  data: GameData | undefined;
  switches: Switches;
  content: Record<string, { id: string }[]>;
}

export interface Batch {
  /** A `RulesRecipe` and a `Fight`, as JSON. */
  rules: string;
  fight: string;
  seed: string;
  first: number;
  runs: number;
}

let last: { batch: Batch; rules: FightRules; fight: Fight } | undefined;

function bind(recipe: string): FightRules {
  const { gameId, data, switches, content } = JSON.parse(recipe) as RulesRecipe;
  const kinds = Object.entries(content).map(([kind, entries]) => [
    kind,
    new Map(entries.map((entry) => [entry.id, entry])),
  ]);
  const game = data ? gameFromData(gameId, data) : gameById(gameId);
  const { fight } = game.rules({ content: Object.fromEntries(kinds) as Content, switches });
  if (!fight) throw new Error('This game has no rules for fights.');
  return fight;
}

/** Runs on a worker thread. It keeps its bound rules, so that the engine's compiled code stays valid. */
export default function playBatch(batch: Batch): Totals {
  last = {
    batch,
    rules: last?.batch.rules === batch.rules ? last.rules : bind(batch.rules),
    fight: last?.batch.fight === batch.fight ? last.fight : (JSON.parse(batch.fight) as Fight),
  };
  return playRuns(last.rules, last.fight, batch.seed, batch.first, batch.runs);
}
