import type { Clock } from '#shared/clocks.ts';
import { formatAmount } from '#shared/currency.ts';
import { formatChance } from '#shared/dice/chance.ts';
import { sceneName } from '#shared/scenes.ts';
import { dotted } from '#shared/wording.ts';
import { encounters } from '#main/campaign/encounters/encounters.ts';
import { currencyOf } from '#main/campaign/ruleset.ts';
import type { PlannedScene } from '#main/campaign/scenes/plan.ts';
import type { PrintJob } from '../document-kind.ts';
import type { Block, Cell, Span } from '../layout/blocks.ts';
import { bold, muted, small, tally } from '../parts/page-parts.ts';
import { gmBlocks } from '../parts/prose.ts';

export function clockSpans({ name, segments, filled }: Clock): Span[] {
  return [`${name}\u2002`, ...tally(filled, segments), '\u2003'];
}

/** A row for each check, and a column for each character's chance. */
function checkTable(checks: PlannedScene['checks']): Block[] {
  const names = checks.find(({ chances }) => chances.length > 0)?.chances.map(({ name }) => name) ?? [];
  const rows = checks.map(({ text, label, onFailure, purpose, problem, chances }): Cell[] => {
    const about = problem ?? dotted([purpose, ...onFailure.map((result) => `else ${result}`)]);
    return [
      [bold(problem ? text : label), small(about && `\n${about}`)],
      ...chances.map(({ chance, roll }): Span[] => [
        chance === null ? '–' : bold(formatChance(chance)),
        small(`\n${roll}`),
      ]),
    ];
  });
  const columns = [{ grow: true }, ...names.map(() => ({ width: 78 }))];
  return rows.length > 0 ? [{ kind: 'table', columns, header: ['Check', ...names], rows, padding: 2.5 }] : [];
}

export function sceneBlocks({ file, locale }: PrintJob, scene: PlannedScene): Block[] {
  const title = `${scene.number}. ${sceneName(scene)}`;
  const names = (all: { name: string }[]): Span[] =>
    all.map(({ name }, index) => (index > 0 ? `, ${name}` : name));
  const parts: Record<string, Span[]> = {
    Cast: names(scene.cast),
    Fights: names(encounters.among(file, scene.encounterIds)),
    Tables: names(scene.tables),
    Handouts: names(scene.handouts),
    Clocks: scene.clocks.flatMap(clockSpans),
    Rewards: names(
      scene.rewards.map(({ currency, amount, reason }) => ({
        name: `${formatAmount(currencyOf(file, currency), amount, locale)} (${reason})`,
      })),
    ),
  };
  const rows = Object.entries(parts).flatMap(([name, spans]) =>
    spans.length > 0 ? [[[muted(name)], spans]] : [],
  );
  const readAloud = gmBlocks(file, scene.readAloud);
  const blocks: Block[] = [
    {
      kind: 'heading',
      level: 2,
      ruled: true,
      text: [{ kind: 'tick', checked: scene.state === 'played' }, `\u2002${title}`],
      aside: dotted([scene.path, scene.carriedFrom !== null && `from session ${scene.carriedFrom}`]),
      bookmark: title,
    },
    { kind: 'box', bar: true, padding: 10, style: { italic: true, size: 10.5 }, blocks: readAloud },
    ...gmBlocks(file, scene.notes),
    ...checkTable(scene.checks),
    { kind: 'table', columns: [{ width: 46 }, { grow: true }], rows, plain: true, padding: 1 },
    { kind: 'lines', count: 1, pitch: 12 },
  ];
  return [{ kind: 'box', together: true, blocks, before: 15 }];
}
