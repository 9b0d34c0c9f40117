import type { FigureView, Turn } from '#shared/fight.ts';
import { sumOf } from '#shared/numbers.ts';
import { counted } from '#shared/wording.ts';
import { bandAt, isPresent, leaderOf, membersOf } from './bands.ts';
import type { Context } from './context.ts';
import {
  hordeIsHere,
  NONE,
  type Band,
  type Body,
  type Evacuation,
  type Report,
  type ReportKind,
  type Role,
} from './state.ts';
import { buildingName } from './village.ts';

const ROLE_NAMES: Record<Role, string> = {
  team: 'Team',
  waiting: 'Waiting for a German',
  wary: 'Not yet talked round',
  hostile: 'Hostile',
  defiant: 'Disarmed but defiant',
  leaving: 'Leaving',
  crazy: 'Crazy',
  runners: 'Running',
  medics: 'Medical staff',
  press: 'Propaganda team',
  zombies: 'Zombies',
};

export function headsIn(fight: Evacuation, band: Band): number {
  return sumOf(membersOf(fight, band, isPresent), ({ heads }) => heads);
}

export function bandName(fight: Evacuation, band: Band): string {
  const heads = headsIn(fight, band);
  const face = leaderOf(fight, band) ?? membersOf(fight, band, isPresent)[0];
  if (band.role === 'team') return `Team ${band.mark}${face ? ` (${face.name})` : ''}`;
  if (band.role === 'zombies') return counted(heads, 'zombie');
  return `${face?.name ?? 'Nobody'}${heads > 1 ? ` and ${heads - 1} more` : ''} (${ROLE_NAMES[band.role].toLowerCase()})`;
}

export function wordActivation(german: number, zombie: number): string {
  if (german === zombie) return `Double ${german}: nobody acts.`;
  const [germans, others] = [
    `Germans led by REP ${german} or more`,
    `zombies and others of REP ${zombie} or more`,
  ];
  return `First ${german > zombie ? `${germans}, then ${others}` : `${others}, then ${germans}`}.`;
}

export function word({ tableOf }: Context, fight: Evacuation, event: Report): string {
  if (event.kind === 'drew') {
    const read = tableOf(event.table);
    const text = read?.readings[event.row]?.text.replace(/#(\d+)/g, (_, slot: string) =>
      String(event.values[Number(slot)] ?? '?'),
    );
    if (!read || !text) return '';
    const heading = text.startsWith(`${read.table.name} `) ? '' : `${read.table.name}: `;
    return `${heading}${text.replaceAll('№', '#').replace(/\.$/, '')}.`;
  }
  const { count, other } = event;
  const [name, second] = [fight.figures[event.who]?.name ?? '', fight.figures[other]?.name ?? ''];
  const sentences: Record<ReportKind, string> = {
    encounter: 'The dice call for an encounter.',
    order: wordActivation(count, other),
    idle: `${name}’s team does not activate.`,
    wave: `The horde: ${counted(count, 'zombie')} at edge ${other}.`,
    noise: `The gunfire draws ${counted(count, 'zombie')}, to come ${hordeIsHere(fight) ? 'with next turn’s wave' : 'with the horde'}.`,
    rain: 'It starts to rain.',
    alarm: `The PEF is nothing, but nerves fray: the Encounter Rating is ${count}.`,
    nothing: 'The PEF is nothing.',
    searched: `They search floor ${count} of ${buildingName(Math.max(other, 0))}.`,
    saved: `${counted(count, 'civilian is', 'civilians are')} out by the exit, making ${other} of ${fight.profile.target}.`,
    boarded: `${count} board the ${fight.rides[other]?.name ?? ''}.`,
    'left-behind': `There is no seat for ${count}, who wait behind.`,
    missed: `${name} misses ${second}.`,
    stunned: `${name}: knocked over.`,
    destroyed: `${name}: one is destroyed${count > 0 ? `, and ${count} left` : ''}.`,
    ducked: `${name} ducks back.`,
    locked: `${name} and ${second} are locked in melee.`,
    pushed: `${name}: pushed back.`,
    revived: `The medic brings ${name} round, lightly wounded.`,
    rose: `${name} rises as a zombie.`,
    shrugged: `${name} shrugs it off.`,
    strafed: `The strafing run catches ${count || 'nobody'}.`,
    talks: `${name} calls on ${second} to drop any weapon.`,
  };
  return sentences[event.kind];
}

export function describe(fight: Evacuation, body: Body): Pick<FigureView, 'tags' | 'stats'> {
  const { rep, gun, people } = body.profile;
  const band = isPresent(body) && !fight.profile.companion ? fight.bands[body.band] : undefined;
  const tags = [
    band && band.role !== 'zombies' && (band.role === 'team' ? `Team ${band.mark}` : ROLE_NAMES[band.role]),
    band && fight.rides[band.riding]?.name,
    body.band === NONE && body.status !== 'dead' && body.status !== 'fled' && 'Left the table',
    body.light && 'Lightly wounded',
    body.infected && 'Infected',
    body.stunned && 'Knocked over',
    body.ducked && 'Ducked back',
    body.assists && 'Assists',
  ];
  return {
    tags: tags.filter((tag) => typeof tag === 'string'),
    stats: [
      { name: 'REP', text: String(rep) },
      ...(people === 'zombie' && body.heads > 0 ? [{ name: 'Zombies', text: String(body.heads) }] : []),
      ...(gun ? [{ name: gun.name, text: `${gun.range}″ ×${gun.shots}` }] : []),
      ...(body.starDice > 0 ? [{ name: 'Star Power', text: String(body.starDice) }] : []),
    ],
  };
}

export function order(fight: Evacuation): Turn[] {
  return fight.agenda.toReversed().flatMap((task) => {
    const leader =
      (task.kind === 'activate' || task.kind === 'recover') && leaderOf(fight, bandAt(fight, task));
    return leader ? [{ who: leader.who, note: task.die ? `needs REP ${task.die}` : 'acting' }] : [];
  });
}
