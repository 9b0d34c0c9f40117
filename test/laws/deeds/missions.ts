import { only } from '../choices.ts';
import { ratingsOf } from '../model/balances.ts';
import { byId, live, PARTY, post, write } from '../model/books.ts';
import { begun, currentId, openSession } from '../model/calendar.ts';
import { endingOf } from '../model/endings.ts';
import { allHeld, recall, resupply } from '../model/gear.ts';
import { inPlay, levelOf, mark, partyOf, seat, startMission, tookPart, join } from '../model/party.ts';
import { replace } from '../model/succession.ts';
import { attach, basicAllowance, lapse, missionOf } from '../model/support.ts';
import { damageOf, isWreck, repair } from '../model/vehicles.ts';
import { advance, award, someGrant } from './ledger.ts';
import { deed, finished, idsOf, noteFate, occasion, unended } from './picking.ts';
import { replaceWreck } from './vehicles.ts';

/** The only mission in view takes in the planned sessions that have none. */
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
      if (session.state === 'planned' && unended(books).length === 1) session.missionId ??= id;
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
  const requests = live(books.requests).filter((each) => missionOf(books, each) === mission);
  for (const request of requests) attach(books, request);
  mission.endedWith = basicAllowance(books, mission);
  mission.state = 'ended';
  const everyone = [...game.forMission(ending.outcome), ...ending.everyone];
  award(books, sessionId, { everyone }, mission.id);
  if (ending.recall) recall(books, sessionId, ({ missionId }) => missionId === mission.id);
  for (const request of requests) lapse(books, request);
  const refilled = game.freshStart ? idsOf(survivors) : [];
  write(books, 'endings', { missionId: mission.id, sessionId, refilled, absence: books.absence });
  mission.outcome = ending.outcome;
  const isUnhurt = (id) =>
    game.tracks.every(({ id: track, levels: [well] }) => (levelOf(books, id, track) ?? well.id) === well.id);
  for (const id of new Set([...(ending.heal ?? refilled), ...refilled.filter(isUnhurt)]))
    for (const { id: track, levels } of game.tracks)
      write(books, 'conditions', { sessionId, characterId: id, track, level: levels[0].id, heals: true });
  for (const survivor of survivors) {
    const { id, kind } = survivor;
    const ratings = ratingsOf(books, survivor);
    await noteFate(gm, survivor);
    const rolls = game.rollsToImprove && (present.includes(id) || kind === 'npc');
    const steps = rolls ? improvement(ratings.rep, ending.outcome, ending.faces[id]) : 0;
    if (steps) await advance(gm, sessionId, id, { target: { id: 'rep' }, steps });
    if (ending.resupply) resupply(books, sessionId, id);
  }
  const serviced = game.freshStart ? vehicles : [];
  const sound = serviced.filter((each) => !Object.values(damageOf(books, each)).some(Boolean));
  for (const id of new Set([...(ending.repair ?? idsOf(serviced)), ...idsOf(sound)]))
    repair(books, sessionId, byId(books.vehicles, id), false);
  if (ending.resupply) {
    resupply(books, sessionId, PARTY);
    for (const vehicle of vehicles) vehicle.spent = {};
  }
  for (const id of ending.replaceVehicles) await replaceWreck(gm, byId(books.vehicles, id));
}

export function replaceCharacter(gm, from, to, passing, catchUp = 0) {
  const { books } = gm;
  const sessionId = currentId(books);
  const status = inPlay(books, from.id) ? 'dead' : undefined;
  const record = () => {
    if (status) mark(books, sessionId, from.id, 'status', status);
    replace(books, from, to, passing);
    post(books, sessionId, to.id, 'points', catchUp);
  };
  const input = { characterId: from.id, successorId: to.id, status, catchUp, ...passing };
  return gm.do('replacements/apply', input, record, { names: [] });
}

export const missionDeeds = {
  'missions/create': deed(4, (gm, pick) => {
    only(gm.books.missions.length < 3);
    const team = pick.chance(0.3) ? idsOf(pick.some(finished(gm.books), 0.7)) : undefined;
    return only(team?.length !== 0) && planMission(gm, pick.name('Raid'), team);
  }),

  'missions/edit': deed(2, (gm, pick) => {
    const [mission, { id }] = [pick.one(live(gm.books.missions)), pick.one(finished(gm.books))];
    const goes = !mission.team.includes(id);
    const team = goes ? [...mission.team, id] : mission.team.filter((each) => each !== id);
    only(team.some((each) => byId(finished(gm.books), each)));
    return gm.do('missions/edit', { id: mission.id, changes: { team } }, () => {
      mission.team = team;
      seat(mission.leftOut, id, !goes);
    });
  }),

  'missions/start': deed(1, (gm, pick) => {
    const mission = pick.one(live(gm.books.missions).filter(({ state }) => state === 'planned'));
    return gm.do('missions/start', { id: mission.id }, () => {
      const session = openSession(gm.books);
      startMission(gm.books, mission);
      if (session) session.missionId ??= mission.id;
    });
  }),

  'missions/end': deed(3, async (gm, pick) => {
    const { books } = gm;
    only(begun(books).length > 0 && !gm.desk.fight);
    const [mission, [said, sessionId]] = [pick.one(unended(books)), occasion(gm, pick)];
    // Kit cannot have been recalled before it was last seen.
    only(said.sessionId === undefined || !books.moves.some(({ loan }) => loan?.missionId === mission.id));
    // The model does not date a vehicle's rounds.
    only(
      sessionId === currentId(books) ||
        books.vehicles.every(({ spent }) => !Object.values(spent).some(Boolean)),
    );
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
      ...allHeld(books)
        .filter(({ loan }) => loan?.missionId === mission.id)
        .map(({ holderId }) => holderId),
    ];
    await gm.do('missions/end', { id: mission.id, ...ending, ...said }, record, { names });
  }),

  'missions/correctOutcome': deed(2, (gm, pick) => {
    const { books, game } = gm;
    const mission = pick.one(live(books.missions).filter(({ state }) => state === 'ended'));
    const outcome = pick.one(['won', 'lost', 'drawn'].filter((each) => each !== mission.outcome));
    const { sessionId, absence } = endingOf(books, mission);
    const record = () => {
      const [was, due] = [mission.outcome, outcome].map((each) => game.forMission(each));
      const lacks = (grants, { earned }) => !grants.some((each) => each.earned === earned);
      const given = ({ earned }) =>
        books.awards.find((each) => each.missionId === mission.id && each.earned === earned);
      for (const grant of was.filter((each) => lacks(due, each)))
        given(grant).amount = Math.max(0, given(grant).amount - grant.amount);
      for (const grant of due.filter((each) => lacks(was, each))) {
        if (given(grant)) given(grant).amount += grant.amount;
        else write(books, 'awards', { ...grant, sessionId, missionId: mission.id, absence });
      }
      mission.outcome = outcome;
    };
    return gm.do('missions/correctOutcome', { id: mission.id, outcome }, record, { names: [] });
  }),

  'missions/delete': deed(1, (gm, pick) => {
    const mission = pick.one(live(gm.books.missions));
    return gm.do('missions/delete', { id: mission.id }, () => (mission.deleted = true));
  }),

  'replacements/apply': deed(2, (gm, pick) => {
    const { books, game } = gm;
    const from = pick.one(finished(books).filter(({ kind, successorId }) => kind === 'pc' && !successorId));
    const to = pick.one(finished(books).filter(({ id }) => id !== from.id && inPlay(books, id)));
    const passing = Object.fromEntries(
      ['gear', 'vehicles', 'money', 'debts'].map((what) => [what, pick.chance(0.7)]),
    );
    const catchUp = game.currencies.includes('points') ? pick.number(0, 3) : 0;
    return replaceCharacter(gm, from, to, passing, catchUp);
  }),

  'characters/edit: an NPC joins the party': deed(1, (gm, pick) => {
    const character = pick.one(finished(gm.books).filter(({ kind }) => kind === 'npc'));
    return gm.do('characters/edit', { id: character.id, changes: { kind: 'pc' } }, () =>
      join(gm.books, character),
    );
  }),
};
