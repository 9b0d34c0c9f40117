import { writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { builtInEntries } from '#main/campaign/homebrew/built-in.ts';
import { packagePath } from '#main/files/resources.ts';
import { newCampaign } from '#test/support/campaign.ts';

test('a mistake in a game’s content is reported with its file and place', async () => {
  const folder = dirname((await newCampaign('atz')).path);
  writeFileSync(join(folder, 'ratings.json'), '[{ "id": "True Grit", "name": "Grit" }]');
  expect(() => builtInEntries(relative(packagePath('resources/games'), folder), 'ratings')).toThrow(
    /ratings\.json has a mistake.*must be an id.*\[0\]\.id/s,
  );
});
