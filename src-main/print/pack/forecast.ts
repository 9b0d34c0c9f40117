import { basisText, estimateText, type Forecast } from '#shared/forecast.ts';
import { dotted } from '#shared/wording.ts';
import type { Block } from '../layout/blocks.ts';
import { bold, muted } from '../parts/page-parts.ts';

export function forecastBlocks(forecast: Forecast | undefined): Block[] {
  if (!forecast) return [];
  const { winRate, outcomes, figures } = forecast;
  const extremes = `Nobody down ${estimateText(outcomes.unscathed)}, wiped out ${estimateText(outcomes.wipedOut)}.`;
  const risks = figures.map(
    ({ name, hurt, killed }) => `${name} ${estimateText(hurt)} / ${estimateText(killed)}`,
  );
  return [
    {
      kind: 'text',
      text: [
        bold(`Forecast: ${estimateText(winRate)} to meet the goal`),
        ` (${basisText(forecast)}). ${extremes}`,
      ],
      before: 5,
      keepWithNext: true,
    },
    { kind: 'text', text: [muted(`Hurt / killed: ${dotted(risks)}`)], before: 1 },
  ];
}
