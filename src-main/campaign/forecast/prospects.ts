import type { Setup } from '#shared/content/encounters.ts';
import type { Encounter } from '#shared/encounters.ts';
import type { ForecastSubject, WhatIf } from '#shared/forecast.ts';
import { Refusal } from '#shared/refusal.ts';
import { nth, type Fight } from '#main/rules/encounter/fight.ts';
import type { Contingent } from '#main/rules/encounter/start.ts';
import { partySide } from '#main/rules/forecast/runs.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { encounters, fightRulesOf } from '../encounters/encounters.ts';
import { runningFight, stateOf } from '../encounters/fights.ts';
import { openFight } from '../encounters/opening.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { houseRuleChoices } from '../settings/setting.ts';
import { loadouts, withWeapons } from '../vehicles/loadouts.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import type { Prospect } from './workers.ts';

/** How many of each group are foes from the library. */
export function foeCounts(setup: Setup): number[] {
  const team = setup.sides[partySide(setup)]?.team;
  return setup.groups.map(({ side, who }) =>
    who.from === 'library' && setup.sides[side]?.team !== team ? who.count : 0,
  );
}

/** Each foe in turn joins the group that is furthest behind its share, so a larger force holds every smaller one. */
function atStrength(setup: Setup, strength: number): Setup {
  const shares = foeCounts(setup);
  const counts = shares.map(() => 0);
  for (let left = strength; left > 0; left--) {
    const claims = shares.map((share, at) => share / (3 * nth(counts, at) + 1));
    const next = claims.indexOf(Math.max(...claims));
    counts[next] = (counts[next] ?? 0) + 1;
  }
  const groups = setup.groups.flatMap((group, at) => {
    const count = nth(counts, at);
    if (shares[at] === 0) return [group];
    return count > 0 ? [{ ...group, who: { ...group.who, count } }] : [];
  });
  return { ...setup, groups };
}

/** The encounter's setup with a what-if written into it. Null if the setup has no place for that one. */
export function setupWith(setup: Setup, whatIf: WhatIf): Setup | null {
  const { sides, groups, values } = setup;
  switch (whatIf.kind) {
    case 'field':
      return { ...setup, values: { ...values, [whatIf.field]: whatIf.value } };
    case 'sideField':
      return {
        ...setup,
        groups: groups.map((group) =>
          group.side === whatIf.side
            ? { ...group, values: { ...group.values, [whatIf.field]: whatIf.value } }
            : group,
        ),
      };
    case 'tactic':
      return {
        ...setup,
        sides: sides.map((side, at) => (at === whatIf.side ? { ...side, tactic: whatIf.tactic } : side)),
      };
    case 'strength':
      return atStrength(setup, whatIf.value);
    case 'count': {
      const group = groups[whatIf.group];
      if (!group) throw new Refusal('The encounter no longer has that group.');
      if (whatIf.value === 0) return { ...setup, groups: groups.toSpliced(whatIf.group, 1) };
      if (group.who.from !== 'library') return null;
      return {
        ...setup,
        groups: groups.with(whatIf.group, { ...group, who: { ...group.who, count: whatIf.value } }),
      };
    }
    default:
      return null;
  }
}

/** More of a named NPC are doubles of them, who leave no mark on anyone's sheet. */
function resized(contingent: Contingent, count: number): Contingent {
  const { members } = contingent;
  const wanted = Array.from({ length: count }, (_, at) => members[at % members.length] ?? []).flat();
  return {
    ...contingent,
    members: wanted.map((member, at) => (at < members.length ? member : { ...member, origin: '' })),
  };
}

function fightWith(file: CampaignFile, encounter: Encounter, whatIf: WhatIf): Fight {
  const setup = setupWith(encounter.setup, whatIf);
  if (setup) return openFight(file, { ...encounter, setup });
  if (whatIf.kind === 'count') {
    return openFight(file, encounter, (contingent, at) =>
      at === whatIf.group ? resized(contingent, whatIf.value) : contingent,
    );
  }
  if (whatIf.kind !== 'item') return openFight(file, encounter);
  const item = entryOf(file, 'items', whatIf.itemId);
  const gear = { item, quantity: 1, worn: item.wearable, roundsSpent: 0 };
  return openFight(file, encounter, (contingent) => {
    if (contingent.side !== partySide(encounter.setup)) return contingent;
    const members = contingent.members.map(({ person, ...member }) => {
      const others = person.gear.filter((held) => held.item.id !== item.id);
      return { ...member, person: { ...person, gear: [gear, ...others] } };
    });
    return { ...contingent, members };
  });
}

function imagined(file: CampaignFile, { id, whatIf, fromNow }: ForecastSubject): Prospect {
  const saved = encounters.get(file, id);
  const values = { ...saved.setup.values, ...fightRulesOf(file).forecastValues };
  const encounter = { ...saved, setup: { ...saved.setup, values } };
  if (fromNow) {
    if (whatIf) throw new Refusal('A what-if starts from the beginning of the fight.');
    return { rules: rulesOf(file), fight: stateOf(file, runningFight(file, id)) };
  }
  const prospect = (): Prospect => ({
    rules: rulesOf(file),
    fight: whatIf ? fightWith(file, encounter, whatIf) : openFight(file, encounter),
  });
  if (whatIf?.kind === 'houseRule') {
    return file.rehearse(() => {
      houseRuleChoices.set(file, { ...houseRuleChoices.get(file), [whatIf.rule]: whatIf.choice });
      return prospect();
    });
  }
  if (whatIf?.kind === 'loadout') {
    return file.rehearse(() => {
      const { vehicleId, weapons } = loadouts.get(file, whatIf.loadoutId);
      const { mounts } = withWeapons(file, vehicles.get(file, vehicleId), weapons);
      vehicles.update(file, vehicleId, { mounts });
      return prospect();
    });
  }
  return prospect();
}

/** The fight as it would start tonight, or as it stands now. Nothing in the campaign changes. */
export function prospectOf(file: CampaignFile, subject: ForecastSubject): Prospect {
  const prospect = imagined(file, subject);
  const problem = prospect.rules.fight?.whyNoForecast?.(prospect.fight);
  if (problem) throw new Refusal(problem);
  return prospect;
}
