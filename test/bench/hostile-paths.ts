import { proseFor } from '#main/campaign/audience/prose.ts';
import { notes } from '#main/campaign/notebook/notes.ts';
import { Refusal } from '#shared/refusal.ts';
import { HOSTILE_MARKDOWN } from '#test/support/hostile-markdown.ts';
import { HOSTILE_WORKBOOKS } from '#test/support/workbooks.ts';
import { generateCampaign } from './campaigns.ts';

export interface Cost {
  /** Processor time, in milliseconds. */
  time: number;
  refused: boolean;
}

type Paths = Record<string, () => unknown>;

function asFiles(path: string, content: string | Uint8Array): object[] {
  return [{ path, data: Buffer.from(content).toString('base64') }];
}

function markdownPaths({ call, workspace: { file } }, text: string): Paths {
  const files = asFiles('t.md', text);
  const note = () => notes.all(file).at(-1);
  return {
    'import and index': () => call('import/run', { files, as: 'handouts' }),
    preview: async () => JSON.stringify(await call('notes/preview', { id: note().id })),
    'the GM’s view': () => proseFor(file, 'gm', text).length,
    search: () => call('search/find', { text: 't' }),
    print: () => call('print/pdf', { kind: 'handouts', boxMissing: true }),
    export: () => call('export/campaign', { as: 'markdown' }),
    async 'players’ export'() {
      await call('notes/edit', { id: note().id, changes: { shared: true } });
      await call('export/campaign', { as: 'markdown', players: true });
    },
  };
}

function workbookPaths({ call }, bytes: Uint8Array): Paths {
  const files = asFiles('t.xlsx', bytes);
  return { import: () => call('import/run', { files, as: 'equipment' }) };
}

async function costsOf(shape: string, size: number): Promise<Record<string, Cost>> {
  const campaign = await generateCampaign('empty');
  const paths = Object.hasOwn(HOSTILE_MARKDOWN, shape)
    ? markdownPaths(campaign, HOSTILE_MARKDOWN[shape](size))
    : workbookPaths(campaign, HOSTILE_WORKBOOKS[shape](size));
  const costs: Record<string, Cost> = {};
  for (const [path, follow] of Object.entries(paths)) {
    const start = process.cpuUsage();
    let refused = false;
    try {
      await follow();
    } catch (error) {
      if (!(error instanceof Refusal && error.message.includes('limit'))) throw error;
      refused = true;
    }
    const { user, system } = process.cpuUsage(start);
    costs[path] = { time: (user + system) / 1000, refused };
  }
  campaign.workspace.show(null);
  return costs;
}

// Run with a shape and a size, it prints what each path cost. A small one goes first, to load the code.
const [shape, size] = process.argv.slice(2);
await costsOf(shape, Number(size) / 100);
const costs = await costsOf(shape, Number(size));
console.log(JSON.stringify({ costs, megabytes: process.resourceUsage().maxRSS / 1024 }));
