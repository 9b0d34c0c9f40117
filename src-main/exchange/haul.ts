import { foundItems, type ItemDraft } from './equipment/save-items.ts';
import { foundFeatures, foundVehicles, type Filed } from './foundry/library.ts';
import type { Found, ImportJob } from './importer.ts';
import type { PersonDraft } from './people/draft.ts';
import { foundPeople } from './people/save-people.ts';
import type { TableDraft } from './tables/draft.ts';
import { foundTables } from './tables/save-tables.ts';

/** Everything read from all the files. It is gathered first, because a record in one may lead to one in another. */
export interface Haul {
  people: PersonDraft[];
  items: ItemDraft[];
  tables: TableDraft[];
  vehicles: Filed[];
  features: Filed[];
}

export function foundIn({ people, items, tables, vehicles, features }: Haul, job: ImportJob): Found[] {
  return [
    foundPeople(people, job),
    foundItems(items, job),
    foundTables(tables, job),
    foundVehicles(vehicles, job),
    foundFeatures(features, job),
  ].flat();
}
