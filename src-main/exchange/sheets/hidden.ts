import { hidesRecord, isGmHeading, isGmLabel, quoted } from '#shared/markdown/marks/labels.ts';
import type { Column } from './columns.ts';
import type { Grid, Row } from './grid.ts';

/** Why a sheet's author keeps a whole row from players, if they do. `groups` are the sections that it comes under. */
export function whyRowIsHidden(
  grid: Grid,
  columns: Column[],
  row: Row,
  groups: string[] = [],
): string | undefined {
  if (grid.hidden?.sheet) return 'its sheet is hidden in the workbook';
  if (grid.hidden?.lines.has(row.line)) return 'its row is hidden in the workbook';
  const flag = columns.findIndex(({ heading }, at) => row.cells[at] && hidesRecord(heading, row.cells[at]));
  if (flag >= 0)
    return `its row has ${quoted(row.cells[flag] ?? '')} under ${quoted(columns[flag]?.heading ?? '')}`;
  const group = groups.find(isGmHeading) ?? (isGmLabel(grid.title) ? grid.title : undefined);
  return group && `it comes under ${quoted(group)}`;
}
