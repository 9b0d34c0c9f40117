import { characters } from './characters.ts';
import { core } from './core.ts';
import { dice } from './dice.ts';
import { encounters } from './encounters.ts';
import { equipment } from './equipment.ts';
import { notebook } from './notebook.ts';
import { print } from './print.ts';
import { scenes } from './scenes.ts';
import { search } from './search.ts';
import { sessions } from './sessions.ts';
import { support } from './support.ts';
import { vehicles } from './vehicles.ts';

/** SQLite's `application_id` for a campaign: "MUST". */
export const APPLICATION_ID = 0x4d555354;

/** Version 1 of the format. Later versions are in `format.ts`. */
export const schema: string = [
  core,
  characters,
  sessions,
  scenes,
  equipment,
  vehicles,
  support,
  dice,
  encounters,
  notebook,
  print,
  search,
].join('\n');
