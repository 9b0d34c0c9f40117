import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { pick } from '#main/rules/random.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { jsonOf } from '#test/support/own-files.ts';

const JUNK = [null, '', 'constructor', '99D', -1, 0.5, 1e15, true, [], [null], {}, { id: 1 }];

/** Spoils one value, at any depth. */
function spoil(holder, random) {
  const key = pick(random, Object.keys(holder));
  const inner = holder[key];
  if (inner && typeof inner === 'object' && Object.keys(inner).length > 0 && random() < 0.9)
    return spoil(inner, random);
  holder[key] = random() < 0.15 ? undefined : structuredClone(pick(random, JUNK));
}

test('a spoilt campaign, pack or character is imported or refused, and never faults', async () => {
  const { call, workspace } = await newCampaign('open-d6', { demo: true });
  await call('homebrew/defineGame', { values: { name: 'Mine' } });
  const copied = {
    skills: 'dodge',
    features: 'enemy',
    templates: 'rogue',
    people: 'thug',
    items: 'rifle',
    vehicles: 'armoured-car',
    fittings: 'machine-gun',
  };
  for (const [shelf, id] of Object.entries(copied)) await call('homebrew/copy', { shelf, id });
  const files = [
    await call('export/campaign', { as: 'json' }),
    await call('export/pack', { name: 'Mine' }),
    await call('export/character', { id: partyOf(workspace.file)[0].id }),
  ];
  const target = await newCampaign('open-d6');
  const before = contentsOf(target.workspace);
  const random = seedrandom.alea(process.env.MUSTER_SEED ?? 'spoil');
  const outcomes = new Set();
  for (let run = 0; run < 150; run++) {
    const json = jsonOf(files[run % files.length]);
    const parts = [json, json.tables, json.entries, json.ownGame, json.character].filter(
      (part) => Object.keys(part ?? {}).length > 0,
    );
    spoil(pick(random, parts), random);
    const data = Buffer.from(JSON.stringify(json)).toString('base64');
    const reply = await dispatch(target.workspace, {
      name: 'import/run',
      input: { files: [{ path: 'own.json', data }], dryRun: true },
    });
    expect.soft(reply.kind === 'fault' ? reply.error : null, `run ${run}`).toBeNull();
    for (const { outcome } of reply.result?.records ?? []) outcomes.add(outcome);
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['added', 'refused']));
  expect(contentsOf(target.workspace)).toEqual(before);
});
