import { expect, test } from 'vitest';
import { isForGm } from '#main/print/document-kind.ts';
import { documentKinds } from '#main/print/kinds.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { pdfText } from '#test/support/pdf.ts';
import { documentOf, optionsOf } from './outputs.ts';

test('a secret in a skill’s name stays out of the rules that a sheet quotes', async () => {
  const { call } = await newCampaign('x-corps', { demo: true });
  await call('homebrew/save', { shelf: 'skills', id: 'stamina', values: { name: 'Stamina %%cursed%%' } });
  const text = (await pdfText((await call('print/pdf', { kind: 'blank' })).bytes)).join(' ');
  expect(text).toMatch(/Stamina\s+or\s+Willpower/);
  expect(text).not.toContain('cursed');
});

test.each(['atz', 'x-corps'])(
  'in %s every page for the GM but the rules says so at the foot',
  async (gameId) => {
    const { workspace } = await newCampaign(gameId, { demo: true });
    const footers = Object.entries(documentKinds).flatMap(([id, kind]) =>
      optionsOf(kind)
        .filter((options) => isForGm(kind, options))
        .flatMap((options) => documentOf(workspace.file, id, options)?.sections ?? [])
        .map(({ footer }) => ({ id, footer })),
    );
    const unmarked = footers.filter(({ footer }) => footer && !footer.includes('GM only'));
    expect([...new Set(unmarked.map(({ id }) => id))]).toEqual(['rules']);
  },
);
