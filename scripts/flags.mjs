import { fail } from './run.mjs';

const SERVE_FLAGS = [
  '--host',
  '--port',
  '--data',
  '--database',
  '--trust-proxy',
  '--push-origin',
  '--closed',
  '--max-storage',
  '--metrics-port',
  '--metrics-host',
  '--log-level',
];

/**
 * PowerShell can drop the `--` of `npm start -- --data=DIR`. Then npm takes the flag for a setting
 * of its own, and the server would start without it.
 * @returns {void}
 */
export function refuseSwallowedFlags() {
  const given = process.argv.map((argument) => argument.split('=')[0]);
  const swallowed = SERVE_FLAGS.filter((flag) => {
    const setting = `npm_config_${flag.slice(2).replaceAll('-', '_')}`;
    return setting in process.env && !given.includes(flag);
  });
  if (swallowed.length === 0) return;
  const example = swallowed.map((flag) => `${flag} VALUE`).join(' ');
  fail(
    `Stikk did not get ${swallowed.join(' and ')}, as npm passes on only what follows "--".\n` +
      `PowerShell drops that unless it is in quotes. Write: npm start "--" ${example}`,
  );
}
