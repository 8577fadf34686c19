import { HOUR_MS } from '../../input/time.ts';
import { type CheckReport, checkDatabase, type DamagedRow } from '../../server/operator/check.ts';
import { countOf } from '../../words/language.ts';
import { EXIT_REFUSED, print, printable, printJson } from '../common/output.ts';
import { type OperatorOptions, withDatabase } from './with-database.ts';

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function backupLine({ lastBackup }: CheckReport): string {
  if (!lastBackup) return 'There is no backup in the data folder.';
  const hours = Math.max(0, Math.floor((Date.now() - Date.parse(lastBackup.made)) / HOUR_MS));
  const age = hours < 48 ? countOf(hours, 'hour') : countOf(Math.floor(hours / 24), 'day');
  return `The last backup is ${hours === 0 ? 'under an hour' : age} old: ${lastBackup.file}`;
}

function damageLine({ kind, id, name, fault }: DamagedRow): string {
  return `Damaged: ${[kind, id, name && `(${name})`].filter(Boolean).join(' ')}: ${fault}`;
}

function linesOf(label: string, report: CheckReport): string[] {
  const { bytes, clubs, results, largestClubs, tables, tableEvents, damaged } = report;
  return [
    `${label} holds ${sizeOf(bytes)}.`,
    `${countOf(clubs, 'club')}, with ${countOf(results, 'result')}.${clubs > 0 ? ' The largest:' : ''}`,
    ...largestClubs.map((club) => `${sizeOf(club.bytes).padStart(10)}  ${club.id}  ${club.name}`),
    `${countOf(tables, 'table')}, with ${countOf(tableEvents, 'event')}.`,
    backupLine(report),
    ...(damaged.length > 0 ? damaged.map(damageLine) : ['Nothing is damaged.']),
  ];
}

export async function check(options: OperatorOptions): Promise<void> {
  const { label, report } = await withDatabase(options, async (database) => ({
    label: database.label,
    report: await checkDatabase(database),
  }));
  if (report.damaged.length > 0) process.exitCode = EXIT_REFUSED;
  if (options.json) await printJson(report);
  else await print(linesOf(label, report).map(printable).join('\n'));
}
