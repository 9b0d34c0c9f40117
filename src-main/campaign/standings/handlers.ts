import { z } from 'zod';
import { id } from '#shared/fields.ts';
import { characters } from '../characters/characters.ts';
import { advancesOf, personOf } from '../characters/person.ts';
import { query } from '../endpoint.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { rulesOf } from '../ruleset.ts';
import { hadJoined, statusAfter } from '../sessions/roster.ts';
import { currentSession, sessions } from '../sessions/sessions.ts';
import { hurtsOf } from './hurts.ts';
import { gearAfter } from './past-gear.ts';

export const standingHandlers = {
  'standings/character': query({
    summary: 'Gives a character as they stood after the session with that number; 0 is before play began.',
    input: z.strictObject({ id, after: z.int().min(0) }),
    run(file, { id, after }) {
      const character = characters.get(file, id);
      const latest = currentSession(file)?.number ?? 0;
      const number = Math.min(after, latest);
      const [session] = sessions.where(file, 'number = ?', number);
      const gear = gearAfter(file, id, number);
      const person = { ...personOf(file, character, number), gear };
      const earlier = advancesOf(file, id, number - 1).map((advance) => advance.id);
      return {
        name: character.name,
        number,
        latest,
        session: session ? { id: session.id, title: session.title, date: session.date } : null,
        joined: hadJoined(file, id, number + 1),
        attended: session?.attendance.includes(id) ?? false,
        status: statusAfter(file, id, number),
        hurts: hurtsOf(file, id, number).map(({ level }) => level.name),
        balances: balancesOf(file, id, number),
        sheet: rulesOf(file).people.sheet(person),
        gear: gear.map(({ item, quantity }) => ({ id: item.id, name: item.name, quantity })),
        advances: advancesOf(file, id, number)
          .filter((advance) => !earlier.includes(advance.id))
          .map(({ label }) => label),
      };
    },
  }),
};
