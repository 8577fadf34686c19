// Times `stikk club stats` on large files, as whole processes. Build first.
// Usage: node bench/import.mjs [RUNS] [SIZE]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const CLI = join(ROOT, 'dist', 'cli.js');
const RUNS = Number(process.argv[2] ?? 5);
const SIZES = process.argv[3] ? [Number(process.argv[3])] : [12_500, 25_000, 50_000];
const NAMES = ['Åse', 'Søren', 'Bo', 'Kjær'];
const MS_A_DAY = 86_400_000;

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from 'node:fs';
  process.on('exit', () => writeSync(3, JSON.stringify(process.resourceUsage())));
`)}`;

/** The baseline only takes the cells out of the workbook, with read-excel-file. */
const BASELINE = `
  import { readSheet } from 'read-excel-file/node';
  console.log(JSON.stringify({ matches: (await readSheet(process.argv[1])).length - 1 }));
`;

/** @param {number} place @returns {string} Three matches a day, from 1970 on. */
function dateOf(place) {
  const iso = new Date(Math.floor(place / 3) * MS_A_DAY).toISOString();
  return iso.slice(0, 10).split('-').reverse().join('-');
}

/** @param {number} size @returns {string} */
function pastedText(size) {
  const pairs = Array.from({ length: size }, (_, place) => {
    return `${dateOf(place)} ${NAMES[((place * 7) % 11) % 4]}${place % 2 === 1 ? '\n' : ''}`;
  });
  return `Dato Spiller Dato Spiller\n${pairs.join('')}`;
}

/** @param {number} size @returns {string} */
function sheetOfTotals(size) {
  const rows = Array.from({ length: size }, (_, place) => {
    return [
      dateOf(place),
      ...[37, 53, 71, 89].map((step) => ((place + 1) * step) % 127 || step),
    ].join(';');
  });
  return [`Dato;${NAMES.join(';')}`, ...rows].join('\r\n');
}

/** @param {number} size @returns {string[][]} */
function gridOfTotals(size) {
  return sheetOfTotals(size)
    .split('\r\n')
    .map((line) => line.split(';'));
}

/** @param {number} size @returns {string} */
function webPage(size) {
  const rows = gridOfTotals(size).map((cells) => `<tr><td>${cells.join('</td><td>')}</td></tr>`);
  return `<!doctype html><table>${rows.join('\n')}</table>`;
}

/** @param {number} size @returns {Uint8Array} */
function openDocument(size) {
  const rows = gridOfTotals(size).map((texts) => {
    const cells = texts.map((text) => {
      const type = /^\d+$/.test(text) ? `"float" office:value="${text}"` : '"string"';
      return `<table:table-cell office:value-type=${type}><text:p>${text}</text:p></table:table-cell>`;
    });
    return `<table:table-row>${cells.join('')}</table:table-row>`;
  });
  const table = `<table:table table:name="Sheet1">${rows.join('')}</table:table>`;
  return zipSync({ 'content.xml': strToU8(`<office:spreadsheet>${table}</office:spreadsheet>`) });
}

/** @param {number} size @returns {string} */
function rowPerPlayer(size) {
  const rows = gridOfTotals(size)
    .slice(1)
    .flatMap(([date, ...totals]) => NAMES.map((name, seat) => `${date};${name};${totals[seat]}`));
  return ['Dato;Spiller;Point', ...rows].join('\r\n');
}

/** @param {string[]} args @returns {{ seconds: number, cpu: number, megabytes: number, output: string }} */
function measure(args) {
  const start = performance.now();
  const child = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (child.status !== 0) throw new Error(child.stderr);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(String(child.output[3]));
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  return { seconds, cpu, megabytes: maxRSS / 1024, output: child.stdout };
}

/** @param {number[]} values @param {number} decimals @returns {string} */
function withError(values, decimals) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const error = Math.sqrt(squares / (values.length - 1) / values.length);
  return `${mean.toFixed(decimals)} ± ${error.toFixed(decimals)}`;
}

/** @param {string} label @param {number} size @param {string} file @param {string[]} args @returns {void} */
function report(label, size, file, args) {
  const runs = Array.from({ length: RUNS }, () => measure([...args, file]));
  if (runs.some(({ output }) => JSON.parse(output).matches !== size)) {
    throw new Error(`${label} did not give ${size} results`);
  }
  const cells = [
    label,
    size,
    (statSync(file).size / 2 ** 20).toFixed(1),
    withError(
      runs.map(({ seconds }) => seconds),
      2,
    ),
    withError(
      runs.map(({ cpu }) => cpu),
      2,
    ),
    withError(
      runs.map(({ megabytes }) => megabytes),
      0,
    ),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const folder = mkdtempSync(join(tmpdir(), 'stikk-bench-'));
try {
  console.log(
    '| File | Results | MB | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|---|---|',
  );
  const fileOf = (/** @type {string} */ ending) => join(folder, `club.${ending}`);
  for (const size of SIZES) {
    writeFileSync(fileOf('txt'), pastedText(size));
    writeFileSync(fileOf('csv'), sheetOfTotals(size));
    writeFileSync(fileOf('html'), webPage(size));
    writeFileSync(fileOf('ods'), openDocument(size));
    writeFileSync(fileOf('by-player.csv'), rowPerPlayer(size));
    for (const ending of ['xlsx', 'json']) {
      measure([CLI, 'club', 'convert', fileOf('csv'), fileOf(ending)]);
    }
    for (const ending of ['txt', 'csv', 'xlsx', 'json', 'html', 'ods', 'by-player.csv']) {
      report(ending, size, fileOf(ending), [CLI, 'club', 'stats', '--json']);
    }
    report('xlsx, baseline', size, fileOf('xlsx'), ['--input-type=module', '--eval', BASELINE]);
  }
} finally {
  rmSync(folder, { recursive: true });
}
