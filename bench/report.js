import { cpus, totalmem } from 'node:os';

export const figure = (value) => (value >= 100 ? Math.round(value).toLocaleString('en') : value.toFixed(2));

export function printTable(head, rows) {
  const all = [head, head.map(() => '---'), ...rows];
  const widths = head.map((_, column) => Math.max(...all.map((row) => String(row[column]).length)));
  console.log(
    `\n${all.map((row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`).join('\n')}`,
  );
}

/** Each target is `[what, value, 'at least' or 'at most', bound]`. */
export function printTargets(targets) {
  const rows = targets.map(([what, value, side, bound]) => [
    what,
    figure(value),
    `${side} ${bound}`,
    (side === 'at least' ? value >= bound : value <= bound) ? 'yes' : 'NO',
  ]);
  printTable(['what', 'measured', 'target', 'met'], rows);
  console.log(
    `\n${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
  );
}
