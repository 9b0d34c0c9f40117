import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '#test/support/campaign.ts';
import { startServer } from '#test/support/command-line.ts';
import { png } from '#test/support/pictures.ts';

const HEAP_MEGABYTES = 512;
const CAP_MILLISECONDS = 60_000;
const base64Of = (bytes) => Buffer.alloc(bytes).toString('base64');

test(
  'with memory and time capped, each limit is refused with its number and Muster carries on',
  { timeout: CAP_MILLISECONDS },
  async () => {
    const { call, stop } = await startServer(['--port', '0'], {
      env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` },
    });
    onTestFinished(() => stop('SIGKILL'));
    await call('app/create', {
      path: join(scratchFolder(), 'limits.muster'),
      gameId: 'heavy-gear',
      demo: true,
    });
    let table;
    for (let depth = 1; depth <= 21; depth++) {
      const rows = [{ id: 1, low: 1, high: 6, text: 'Deeper', next: table ? [{ tableId: table.id }] : [] }];
      table = await call('tables/create', { name: `Level ${depth}`, dice: '1d6', rows });
    }
    const horde = {
      side: 0,
      who: { from: 'library', count: 1000, personId: (await call('characters/library'))[0].id },
    };
    const setup = { sides: [{ name: 'Horde', team: 0 }], groups: Array(200).fill(horde) };
    const history = await call('history/list');

    const vast = Buffer.from(png(1, 1, undefined, { claims: [15_000, 15_000] })).toString('base64');
    const tooMuch = [
      ['dice/rollCode', { code: '101D' }, '100 dice'],
      ['dice/rollCode', { code: '999999D' }, '100 dice'],
      ['notes/create', { name: 'Saga', body: 'x'.repeat(5_000_001) }, '5 MB'],
      ['pictures/add', { data: base64Of(50_000_001) }, '50 MB'],
      ['pictures/add', { data: vast }, '64 megapixels'],
      ['import/run', { files: [{ path: 'saga.md', data: base64Of(100_000_001) }] }, '100 MB'],
      ['tables/roll', { id: table.id }, '20 tables'],
      ['encounters/create', { name: 'Everyone', setup }, '1,000 figures'],
      ['forecast/run', { id: 1, runs: 1_000_001 }, '1,000,000 runs'],
    ];
    for (const [name, input, limit] of tooMuch) await expect(call(name, input)).rejects.toThrow(limit);
    expect(await call('history/list')).toEqual(history);
  },
);
