import { only } from '../choices.ts';
import { balanceOf, ratingsOf } from '../model/balances.ts';
import { byId, live, PARTY, post } from '../model/books.ts';
import { begun, currentId, openSession } from '../model/calendar.ts';
import { handOver, heldBy, recall, resupply } from '../model/gear.ts';
import { inPlay, levelOf, mark, partyOf, seat, tookPart, welcome } from '../model/party.ts';
import { basicAllowance, stateOf } from '../model/support.ts';
import { isWreck, repair } from '../model/vehicles.ts';
import { advance, award, someGrant } from './ledger.ts';
import { finished, idsOf, occasion } from './picking.ts';
import { replaceWreck } from './vehicles.ts';

export const unended = (books) => live(books.missions).filter(({ state }) => state !== 'ended');

/** A new mission takes in the planned sessions that have none. */
export function planMission(gm, name, team) {
  const { books } = gm;
  return gm.do('missions/create', { name, team }, ({ id }) => {
    const going = [...(team ?? idsOf(partyOf(books)))];
    books.missions.push({
      id,
      name,
      state: 'planned',
      team: going,
      picked: Boolean(team),
      leftOut: [],
      pleas: [],
    });
    for (const session of live(books.sessions))
      if (session.state === 'planned' && !byId(live(books.missions), session.missionId))
        session.missionId = id;
  });
}

/** Over their REP after a win gains one. A 1 after a loss loses one, down to 2. */
function improvement(rep, outcome, face) {
  if (outcome === 'won') return face > rep ? 1 : 0;
  return outcome === 'lost' && face === 1 && rep > 2 ? -1 : 0;
}

async function recordEnding(gm, mission, sessionId, ending) {
  const { books, game } = gm;
  const present = tookPart(books, mission);
  const force = [...mission.team, ...present];
  const survivors = live(books.characters).filter(({ id }) => force.includes(id) && inPlay(books, id));
  const vehicles = live(books.vehicles).filter(
    (each) => force.includes(each.pilotId) && !isWreck(books, each),
  );
  mission.endedWith = basicAllowance(books, mission);
  mission.state = 'ended';
  const everyone = [...game.forMission(ending.outcome), ...ending.everyone];
  award(books, sessionId, { everyone }, mission.id);
  if (ending.recall) recall(books, sessionId, ({ missionId }) => missionId === mission.id);
  for (const request of live(books.requests).filter(({ missionId }) => missionId === mission.id)) {
    const state = stateOf(books, request);
    if (state === 'pending' || (state === 'granted' && !request.itemId)) request.decision = 'expired';
  }
  for (const survivor of survivors) {
    const { id, kind } = survivor;
    const ratings = ratingsOf(books, survivor);
    const lacking = (await fullFate(gm, survivor)) - balanceOf(books, id, 'fate');
    if (game.freshStart && lacking > 0) post(books, sessionId, id, 'fate', lacking);
    const rolls = game.rollsToImprove && (present.includes(id) || kind === 'npc');
    const steps = rolls ? improvement(ratings.rep, ending.outcome, ending.faces[id]) : 0;
    if (steps) await advance(gm, sessionId, id, { target: { id: 'rep' }, steps });
    if (ending.resupply) resupply(books, sessionId, id);
  }
  for (const id of ending.heal ?? (game.freshStart ? idsOf(survivors) : [])) {
    for (const {
      id: track,
      levels: [well],
    } of game.tracks)
      if ((levelOf(books, id, track) ?? well.id) !== well.id) mark(books, sessionId, id, track, well.id);
  }
  for (const id of ending.repair ?? (game.freshStart ? idsOf(vehicles) : []))
    repair(books, sessionId, byId(books.vehicles, id));
  if (ending.resupply) {
    resupply(books, sessionId, PARTY);
    for (const vehicle of vehicles) vehicle.spent = {};
  }
  for (const id of ending.replaceVehicles) await replaceWreck(gm, byId(books.vehicles, id));
}

/** A pilot has 1 fate, and 1 more for each Additional Fate. */
async function fullFate({ ask, game }, { id }) {
  if (!game.freshStart) return 0;
  const { build, sheet } = await ask('characters/get', { id });
  const { templates } = await ask('characters/templates');
  const more = sheet.features.find((feature) => feature.id === 'additional-fate');
  const rank = more ? Number(/\d+/.exec(more.name) ?? 1) : 0;
  return (
    (['pilot', null].includes(build.templateId) ? 1 : (byId(templates, build.templateId).opening.fate ?? 0)) +
    rank
  );
}

export const missionDeeds = {
  'missions/create': [
    4,
    (gm, pick) => {
      only(gm.books.missions.length < 3);
      const team = pick.chance(0.3) ? idsOf(pick.some(finished(gm.books), 0.7)) : undefined;
      return only(team?.length !== 0) && planMission(gm, pick.name('Raid'), team);
    },
  ],

  'missions/edit': [
    2,
    (gm, pick) => {
      const [mission, { id }] = [pick.one(live(gm.books.missions)), pick.one(finished(gm.books))];
      const goes = !mission.team.includes(id);
      const team = goes ? [...mission.team, id] : mission.team.filter((each) => each !== id);
      only(team.some((each) => byId(finished(gm.books), each)));
      return gm.do('missions/edit', { id: mission.id, changes: { team } }, () => {
        mission.team = team;
        seat(mission.leftOut, id, !goes);
      });
    },
  ],

  'missions/start': [
    1,
    (gm, pick) => {
      const mission = pick.one(live(gm.books.missions).filter(({ state }) => state === 'planned'));
      return gm.do('missions/start', { id: mission.id }, () => {
        const session = openSession(gm.books);
        mission.state = 'active';
        if (session) session.missionId ??= mission.id;
      });
    },
  ],

  'missions/end': [
    3,
    async (gm, pick) => {
      const { books } = gm;
      only(begun(books).length > 0 && !gm.desk.fight);
      const [mission, [said, sessionId]] = [pick.one(unended(books)), occasion(gm, pick)];
      const { hurt, damaged, wrecks } = await gm.ask('missions/endingChoices', { id: mission.id });
      const ending = {
        outcome: pick.one(['won', 'lost', 'drawn']),
        everyone: pick.chance(0.7) ? [someGrant(gm, pick)] : [],
        recall: pick.chance(0.8),
        resupply: pick.chance(0.8),
        replaceVehicles: idsOf(pick.some(wrecks)),
        faces: Object.fromEntries(
          (gm.game.rollsToImprove ? books.characters : []).map(({ id }) => [id, pick.one([1, 6])]),
        ),
        ...(pick.chance(0.5) && { heal: idsOf(pick.some(hurt)), repair: idsOf(pick.some(damaged)) }),
      };
      const record = () => recordEnding(gm, mission, sessionId, ending);
      // The kit has a line of the report for all of its holders.
      const names = [
        mission.id,
        ...books.moves.filter(({ loan }) => loan?.missionId === mission.id).map(({ holderId }) => holderId),
      ];
      await gm.do('missions/end', { id: mission.id, ...ending, ...said }, record, { names });
    },
  ],

  'missions/delete': [
    1,
    (gm, pick) => {
      const mission = pick.one(live(gm.books.missions));
      return gm.do('missions/delete', { id: mission.id }, () => (mission.deleted = true));
    },
  ],

  'replacements/apply': [
    2,
    (gm, pick) => {
      const { books, game } = gm;
      const from = pick.one(finished(books).filter(({ kind, replaced }) => kind === 'pc' && !replaced));
      const to = pick.one(finished(books).filter(({ id }) => id !== from.id && inPlay(books, id)));
      const sessionId = currentId(books);
      const passing = Object.fromEntries(
        ['gear', 'vehicles', 'money', 'debts'].map((what) => [what, pick.chance(0.7)]),
      );
      const catchUp = game.currencies.includes('points') ? pick.number(0, 3) : 0;
      const status = inPlay(books, from.id) ? 'dead' : undefined;
      const record = () => {
        from.replaced = true;
        if (status) mark(books, sessionId, from.id, 'status', status);
        for (const stack of passing.gear ? heldBy(books, from.id) : [])
          handOver(books, sessionId, stack, stack.quantity, to.id);
        for (const vehicle of live(books.vehicles))
          if (passing.vehicles && vehicle.pilotId === from.id) vehicle.pilotId = to.id;
        for (const currency of [passing.money && 'money', passing.debts && 'debt'].filter(Boolean)) {
          const amount = balanceOf(books, from.id, currency);
          post(books, sessionId, from.id, currency, -amount);
          post(books, sessionId, to.id, currency, amount);
        }
        post(books, sessionId, to.id, 'points', catchUp);
        const planned = live(books.sessions).filter(({ state }) => state === 'planned');
        for (const list of [
          ...unended(books).map(({ team }) => team),
          ...planned.map(({ attendance }) => attendance),
        ]) {
          if (list.includes(from.id)) seat(list, to.id, true);
          seat(list, from.id, false);
        }
        promote(books, to);
      };
      const input = { characterId: from.id, successorId: to.id, status, catchUp, ...passing };
      return gm.do('replacements/apply', input, record, { names: [] });
    },
  ],

  'characters/edit: an NPC joins the party': [
    1,
    (gm, pick) => {
      const character = pick.one(finished(gm.books).filter(({ kind }) => kind === 'npc'));
      return gm.do('characters/edit', { id: character.id, changes: { kind: 'pc' } }, () =>
        promote(gm.books, character),
      );
    },
  ],
};

/** An NPC who becomes a player character joins then. */
function promote(books, character) {
  if (character.kind === 'pc') return;
  character.kind = 'pc';
  character.joinedAfter = begun(books).findLast(({ state }) => state === 'played')?.id ?? null;
  welcome(books, character.id);
}
