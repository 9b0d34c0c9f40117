import { characters } from '#main/campaign/characters/characters.ts';
import { personOf } from '#main/campaign/characters/person.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { newCampaign } from './campaign.ts';

export function asFiles(files) {
  return Object.entries(files).map(([path, text]) => ({ path, data: Buffer.from(text).toString('base64') }));
}

/** A campaign, with `bring` to import texts by file name, and ways to see what came in. */
export async function importingInto(gameId) {
  const campaign = await newCampaign(gameId);
  const { file } = campaign.workspace;
  const own = (kind) => [...rulesOf(file).content[kind].values()].filter(({ homebrew }) => homebrew);
  const person = (name) => characters.all(file).find((each) => each.name === name);
  return {
    ...campaign,
    own,
    person,
    bring: (files, options = {}) =>
      campaign.call('import/run', { files: asFiles(files), locale: 'en-GB', ...options }),
    /** The trained ratings as the sheet shows them. */
    ratings(name) {
      const { groups } = rulesOf(file).people.sheet(personOf(file, person(name)));
      const lines = groups.flatMap(({ head, lines }) => [head, ...lines]).filter((line) => line?.trained);
      return Object.fromEntries(lines.map((line) => [line.name, line.text]));
    },
  };
}
