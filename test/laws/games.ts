import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { openCampaign } from '#main/api/app/opening.ts';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';

/** What each game's page of the manual says, and the few ratings and features that its advances are played on. */
const MANUAL = {
  'heavy-gear': { ratings: ['gunnery', 'dodge'] },
  'x-corps': {
    ratings: ['dodge', 'search'],
    features: ['marksman'],
    boosts: { points: 'points', guts: 'guts' },
    reroll: { id: 'gutsReroll', currency: 'guts' },
    forMission: (outcome) => (outcome === 'won' ? [{ currency: 'guts', amount: 1, earned: 'winning' }] : []),
    hasKit: true,
  },
  helicopters: {
    ratings: ['charisma', 'gunnery'],
    features: ['additional-fate', 'ace-combat-air-channel'],
    boosts: { fate: 'fate' },
    reroll: { id: 'fateReroll', currency: 'fate' },
    forMission: (outcome) =>
      ['flying', ...(outcome === 'won' ? ['winning'] : [])].map((earned) => ({
        currency: 'points',
        amount: 1,
        earned,
      })),
    hasAllowance: true,
    freshStart: true,
    fliesToFight: true,
  },
  atz: { ratings: ['rep'], rollsToImprove: true },
  'star-smuggler': { ratings: ['marksmanship'], hasWages: true },
  'open-d6': { ratings: ['dodge', 'search'], features: ['fame'], boosts: { points: 'points' } },
};

let copies = 0;

/** Opens a copy of a campaign that never waits for the disk. */
export function openCopy(path) {
  const copy = `${path.replace(/(-\d+)?\.muster$/, '')}-${++copies}.muster`;
  copyFileSync(path, copy);
  const workspace = new Workspace();
  workspace.show(openCampaign(copy));
  workspace.file.db.pragma('synchronous = OFF');
  workspace.file.db.pragma('journal_mode = MEMORY');
  return workspace;
}

export function discard(workspace) {
  const { path } = workspace.file;
  workspace.show(null);
  rmSync(path);
}

async function templatesOf(call) {
  const templates = [];
  const offered = (await call('characters/templates')).templates.filter(({ kinds }) => kinds.includes('pc'));
  for (const { id: templateId, name, opening } of offered.slice(0, 4)) {
    const { id } = await call('characters/create', { name, templateId, veteran: true });
    await call('characters/finish', { id, withKit: true, override: 'Only to see the kit' });
    const { stacks } = await call('equipment/get', { holderId: id });
    const kit = stacks.map(({ itemId, quantity }) => ({ itemId, quantity }));
    const [given] = await call('vehicles/ofCharacter', { characterId: id });
    const { design, weapons = [] } = given ? await call('vehicles/get', { id: given.id }) : {};
    const vehicle = given && JSON.stringify([design, weapons.map((weapon) => weapon.name)]);
    templates.push({ id: templateId, opening, kit, vehicle });
  }
  return templates;
}

/** Makes an empty campaign in the folder, and reads the game's prices and templates. */
export async function gameIn(folder, id) {
  const path = join(folder, `${id}.muster`);
  let workspace = new Workspace();
  const call = (name, input = {}) => callApi(workspace, name, input);
  await call('app/create', { path, gameId: id, seed: 'laws' });
  workspace.show(null);
  workspace = openCopy(path);
  const { currencies, tracks } = await call('campaign/get');
  const listed = await call('catalog/list');
  const catalog = listed.items ?? listed;
  const templates = await templatesOf(call);
  const some = (wanted) => catalog.filter(wanted).slice(0, 1);
  const game = {
    features: [],
    boosts: {},
    forMission: () => [],
    ...MANUAL[id],
    id,
    path,
    tracks,
    templates,
    catalog,
    currencies: currencies.map((currency) => currency.id),
    /** Few enough that the same ones keep meeting. */
    items: [
      ...new Set([
        catalog[0],
        ...some(({ magazine }) => magazine),
        ...some(({ ammunition }) => ammunition),
        ...some(({ wearable }) => wearable),
        ...some(({ price }) => price),
        ...some((item) => item.id === templates[0].kit[0]?.itemId),
      ]),
    ],
    magazines: Object.fromEntries(catalog.map((item) => [item.id, item.magazine])),
    supports: (await call('support/options')).supports.slice(0, 5),
    designs: (await call('vehicles/library')).slice(0, 5),
    outlays: await call('ledger/outlays'),
    library: await call('characters/library'),
  };
  discard(workspace);
  return game;
}
