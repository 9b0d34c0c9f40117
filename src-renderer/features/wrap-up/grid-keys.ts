/** Whether an arrow key would leave a box's text, rather than move within it. */
function atEdge({ selectionStart, selectionEnd, value }: HTMLInputElement, step: number): boolean {
  if (selectionStart === null) return true;
  const edge = step < 0 ? 0 : value.length;
  return (
    (selectionStart === edge && selectionEnd === edge) ||
    (selectionStart === 0 && selectionEnd === value.length)
  );
}

/** Moves between the boxes of a table as a spreadsheet does: arrows, Enter for down, Shift+Enter for up. */
export function moveInGrid(event: KeyboardEvent): void {
  const { target: input, key } = event;
  if (!(input instanceof HTMLInputElement) || event.ctrlKey || event.metaKey || event.isComposing) return;
  const cell = input.closest('td');
  const row = input.closest('tr');
  if (!cell || !row) return;
  const down = { ArrowDown: 1, ArrowUp: -1, Enter: event.shiftKey ? -1 : 1 }[key] ?? 0;
  const across = event.shiftKey ? 0 : ({ ArrowRight: 1, ArrowLeft: -1 }[key] ?? 0);
  if (down === 0 && (across === 0 || !atEdge(input, across))) return;
  event.preventDefault();
  const rows = row.closest('table')?.rows;
  const next = rows?.[row.rowIndex + down]?.cells[cell.cellIndex + across]?.querySelector('input');
  next?.focus();
  next?.select();
}
