// A spreadsheet runs a CSV cell that begins like a formula. An apostrophe before it keeps it text.

export function guardFormula(cell: string): string {
  return /^['\s]*[=+\-@]|^'*[\t\r]/.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  const rest = cell.slice(1);
  return cell.startsWith("'") && guardFormula(rest) !== rest ? rest : cell;
}
