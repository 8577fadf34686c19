import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Fills in the form of "Play with friends", and returns the invitation's path. */
export async function makeTable(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Make a table' }).click();
  return new URL(await page.getByLabel('Invitation', { exact: true }).inputValue()).pathname;
}

export async function sitDown(page, path, name) {
  await page.goto(path);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Sit down' }).click();
  await page.getByText('You have a seat.').waitFor();
}

export function seatNames(page) {
  return page.locator('.seat-list strong').allTextContents();
}

export async function say(page, phrase) {
  await page.getByRole('button', { name: 'Table', exact: true }).click();
  await page.getByRole('button', { name: phrase }).click();
}

/** Stands between one browser and the server, so that a test can cut its open sockets too. */
export async function startRelay(url) {
  const { hostname, port } = new URL(url);
  const sockets = new Set();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(port, hostname);
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => {}).on('close', () => [near, far].map((end) => end.destroy()));
    }
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, hostname), 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://${hostname}:${server.address().port}`,
    cut,
    mend: () => (isCut = false),
    close() {
      cut();
      server.close();
    },
  };
}

/** The browser logs each refused or unanswered request. Any other problem still fails the test. */
export function forgiveNetwork({ problems }) {
  const others = problems.filter((text) => !/Failed to load resource|WebSocket conn/.test(text));
  problems.splice(0, problems.length, ...others);
}
