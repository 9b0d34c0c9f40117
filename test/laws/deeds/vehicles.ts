import { only } from '../choices.ts';
import { byId, live, strike, write } from '../model/books.ts';
import { begun, currentId, listedIn } from '../model/calendar.ts';
import { inPlay } from '../model/party.ts';
import { damageOf, isWreck, repair, setPart } from '../model/vehicles.ts';
import { deed, finished, retcon } from './picking.ts';

const pilots = (books) => finished(books).filter(({ id }) => inPlay(books, id));

async function partsOf(gm, vehicleId) {
  const parts = await gm.ask('retcons/parts', { vehicleId });
  return Object.fromEntries(parts.map(({ id, name, most }) => [id, { id, name, most }]));
}

async function addVehicle(gm, { id, name, pilotId = null }) {
  gm.books.vehicles.push({ id, name, pilotId, parts: await partsOf(gm, id), spent: {} });
}

/** A kit's vehicle goes with the old template, unless it is lost to them. The new one's comes, but never twice. */
export async function swapKitVehicle(gm, character) {
  const { books, game } = gm;
  const { id: pilotId, templateId } = character;
  const [had, due] = [(character.kitVehicles ??= {}), byId(game.templates, templateId)?.vehicle];
  if (due === character.kitVehicle) return;
  const [old, former] = [byId(books.vehicles, had[character.kitVehicle]), byId(books.vehicles, had[due])];
  if (old?.pilotId === pilotId && !old.deleted && !isWreck(books, old))
    Object.assign(old, { deleted: true, takenBack: true });
  character.kitVehicle = due;
  if (former?.takenBack) Object.assign(former, { deleted: false, takenBack: false });
  if (!due || former) return;
  const fresh = (await gm.ask('vehicles/list')).find(({ id }) => !byId(books.vehicles, id));
  gm.insist(fresh, `${character.name} was not given their template’s vehicle.`);
  // The books go by name, and two of one design start with the same.
  const stem = `Kit of ${character.name}`;
  const name = `${stem} ${books.vehicles.filter((each) => each.name.startsWith(stem)).length}`;
  await gm.ask('vehicles/edit', { id: fresh.id, changes: { name } });
  await addVehicle(gm, { id: fresh.id, name, pilotId });
  had[due] = fresh.id;
}

export async function replaceWreck(gm, wreck) {
  const { id, name } = (await gm.ask('vehicles/list')).find(
    (each) => each.name.startsWith(wreck.name) && !byId(gm.books.vehicles, each.id),
  );
  await addVehicle(gm, { id, name, pilotId: wreck.pilotId });
  Object.assign(wreck, { pilotId: null, replaced: true });
}

/** Writes down what dice did to a vehicle, from its sheet. */
export async function copyDamage(gm, sessionId, vehicle) {
  for (const { id, steps } of await gm.ask('retcons/parts', { vehicleId: vehicle.id }))
    setPart(gm.books, sessionId, vehicle, id, steps);
  for (const { mountId, ammunition } of (await gm.ask('vehicles/get', { id: vehicle.id })).weapons)
    if (ammunition) vehicle.spent[mountId] = ammunition.full - ammunition.left;
}

const partsLike = (vehicle, kind) =>
  Object.values(vehicle.parts)
    .filter(({ id }) => id.startsWith(kind))
    .slice(0, 2);
export const tracksOf = (vehicle) => partsLike(vehicle, 'track-');
const mountIdOf = (part) => Number(part.id.split('-')[1]);

export function setDamage(gm, vehicle, track, steps) {
  const record = () => setPart(gm.books, currentId(gm.books), vehicle, track.id, steps);
  return gm.do(
    'vehicles/setDamage',
    { id: vehicle.id, track: track.id.replace('track-', ''), steps },
    record,
  );
}

/** Strikes out the one thing that a session did to a part. */
export async function strikeDamage(gm, vehicle, change) {
  const { books } = gm;
  const session = only(change.sessionId !== null && listedIn(books, change.sessionId));
  const { name } = only(vehicle.parts[change.part]);
  const isAlike = (each) => each.vehicleId === vehicle.id && vehicle.parts[each.part]?.name.startsWith(name);
  only(
    books.damage.filter(
      (each) => isAlike(each) && each.sessionId !== null && listedIn(books, each.sessionId) === session,
    ).length === 1,
  );
  const { damage } = await gm.ask('retcons/get', { sessionId: session.id });
  const listed = damage.find(({ holder, label }) => holder === vehicle.name && label.startsWith(name));
  gm.insist(listed, `Law 5: the Retcon tab of ${session.name} does not list ${vehicle.name}’s ${name}.`);
  await retcon(
    gm,
    session.id,
    { kind: 'strikeDamage', changeId: listed.id },
    () => strike(books, (fact) => fact === change),
    [vehicle.id],
  );
}

/** A deed on one vehicle. `plan` gives the rest of the input, and what to write down. */
const onVehicle = (weight, name, plan) =>
  deed(weight, async (gm, pick) => {
    const vehicle = pick.one(live(gm.books.vehicles));
    const [input, record] = await plan({
      gm,
      books: gm.books,
      pick,
      vehicle,
      sessionId: currentId(gm.books),
    });
    await gm.do(name, { id: vehicle.id, ...input }, record);
  });

export const vehicleDeeds = {
  'vehicles/create': deed(4, (gm, pick) => {
    only(gm.books.vehicles.length < 3);
    const input = {
      name: pick.name('Rig'),
      modelId: pick.one(gm.game.designs).id,
      pilotId: pick.one(pilots(gm.books)).id,
    };
    return gm.do('vehicles/create', input, ({ id }) => addVehicle(gm, { id, ...input }));
  }),

  'vehicles/duplicate vehicles/edit': deed(1, async (gm, pick) => {
    const [original, name] = [
      pick.one(live(gm.books.vehicles)),
      only(gm.books.vehicles.length < 3) && pick.name('Rig'),
    ];
    const { id } = await gm.do('vehicles/duplicate', { id: original.id }, ({ id }) =>
      addVehicle(gm, { id, name }),
    );
    await gm.do('vehicles/edit', { id, changes: { name } });
  }),

  'vehicles/setPilot': onVehicle(1, 'vehicles/setPilot', ({ books, pick, vehicle }) => {
    const pilotId = pick.one([{ id: null }, ...pilots(books)]).id;
    return [{ pilotId }, () => (vehicle.pilotId = pilotId)];
  }),

  'vehicles/setDamage': deed(4, (gm, pick) => {
    const vehicle = pick.one(live(gm.books.vehicles));
    const track = pick.one(tracksOf(vehicle));
    return setDamage(gm, vehicle, track, pick.number(0, Math.min(track.most, 9)));
  }),

  'vehicles/setLost': onVehicle(1, 'vehicles/setLost', ({ books, pick, vehicle, sessionId }) => {
    const part = pick.one(partsLike(vehicle, 'mount-'));
    const lost = !damageOf(books, vehicle)[part.id];
    return [
      { mountId: mountIdOf(part), lost },
      () => setPart(books, sessionId, vehicle, part.id, Number(lost)),
    ];
  }),

  'vehicles/setRounds': onVehicle(1, 'vehicles/setRounds', async ({ gm, pick, vehicle }) => {
    const { weapons } = await gm.ask('vehicles/get', { id: vehicle.id });
    const { mountId, ammunition } = pick.one(weapons.filter((weapon) => weapon.ammunition));
    const left = pick.number(0, ammunition.full);
    return [{ mountId, left }, () => (vehicle.spent[mountId] = ammunition.full - left)];
  }),

  'vehicles/hit': onVehicle(3, 'vehicles/hit', async ({ gm, pick, vehicle, sessionId }) => {
    const hit = pick.one((await gm.ask('vehicles/get', { id: vehicle.id })).hits).id;
    await gm.compare();
    return [{ hit }, () => copyDamage(gm, sessionId, vehicle)];
  }),

  'vehicles/destroy': onVehicle(
    1,
    'vehicles/destroy',
    ({ books, vehicle, sessionId }) =>
      only(!isWreck(books, vehicle)) && [{}, () => setPart(books, sessionId, vehicle, 'wreck', 1)],
  ),

  'vehicles/repair': onVehicle(2, 'vehicles/repair', ({ books, vehicle, sessionId }) => [
    {},
    () => repair(books, sessionId, vehicle),
  ]),
  'vehicles/resupply': onVehicle(1, 'vehicles/resupply', ({ vehicle }) => [{}, () => (vehicle.spent = {})]),
  'vehicles/delete': onVehicle(1, 'vehicles/delete', ({ vehicle }) => [{}, () => (vehicle.deleted = true)]),

  'vehicles/replace': onVehicle(
    2,
    'vehicles/replace',
    ({ gm, books, vehicle }) =>
      only(isWreck(books, vehicle) && !vehicle.replaced) && [{}, () => replaceWreck(gm, vehicle)],
  ),

  'vehicles/unfit': onVehicle(1, 'vehicles/unfit', ({ books, pick, vehicle }) => {
    const part = pick.one(partsLike(vehicle, 'mount-'));
    return (
      only(!vehicle.hasLoadout) && [
        { mountId: mountIdOf(part) },
        () => {
          vehicle.parts = Object.fromEntries(Object.entries(vehicle.parts).filter(([id]) => id !== part.id));
          vehicle.spent[mountIdOf(part)] = 0;
          strike(books, (fact) => fact.vehicleId === vehicle.id && fact.part === part.id);
        },
      ]
    );
  }),

  // A weapon that stays aboard keeps its damage and its spent rounds.
  'loadouts/save loadouts/fit loadouts/plan': deed(1, async (gm, pick) => {
    const vehicle = pick.one(live(gm.books.vehicles));
    const mission = live(gm.books.missions).find(({ state }) => state === 'planned');
    const { id } = await gm.do('loadouts/save', { vehicleId: vehicle.id, name: pick.name('Load') });
    await gm.do('loadouts/fit', { id });
    if (!mission) return;
    await gm.do('loadouts/plan', { vehicleId: vehicle.id, missionId: mission.id, loadoutId: id });
    vehicle.hasLoadout = true;
  }),

  'retcons/apply: add damage': deed(2, (gm, pick) => {
    const [vehicle, { id: sessionId }] = [pick.one(live(gm.books.vehicles)), pick.one(begun(gm.books))];
    const { id: part, most } = pick.one([...tracksOf(vehicle), vehicle.parts.wreck]);
    const steps = pick.number(1, Math.min(most, 4));
    const record = () => write(gm.books, 'damage', { sessionId, vehicleId: vehicle.id, part, harm: steps });
    return retcon(gm, sessionId, { kind: 'addDamage', vehicleId: vehicle.id, part, steps }, record, [
      vehicle.id,
    ]);
  }),

  'retcons/apply: strike damage': deed(3, (gm, pick) => {
    const vehicle = pick.one(live(gm.books.vehicles));
    const changes = gm.books.damage.filter(
      ({ vehicleId, wasSound }) => vehicleId === vehicle.id && !wasSound,
    );
    return strikeDamage(gm, vehicle, only(changes[pick.number(0, changes.length - 1)]));
  }),
};
