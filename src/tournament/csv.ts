/** A spreadsheet reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

/**
 * Where a spreadsheet would start to read a formula (CSV injection): at the start of a cell, and after a comma or a
 * semicolon, since some spreadsheets split at those whatever the quotation marks say.
 */
const FORMULA_START = /(?<=^|[,;])(?=["\s]*[=+\-@])/g;

/** A table as RFC 4180 describes it. Text that looks like a formula gets an apostrophe before it. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('');
}

function writeCell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = value.replace(FORMULA_START, "'");
  return /[",;\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
