import { expect } from 'vitest';
import { PHONE } from './app.ts';

export const RESULTS = [
  { date: '2023-05-01', game: 'hearts', winners: ['Bo'] },
  { date: '2024-05-01', game: 'hearts', winners: ['Åse'] },
  { date: '2024-06-01', game: 'hearts', winners: ['Aase'] },
];

export function clubsOn(app) {
  async function post(path, body, key) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(`${app.server.url}/api/clubs${path}`, request);
    expect(response.ok).toBe(true);
    return response.json();
  }

  async function makeClub(results = RESULTS) {
    const { id, editKey } = await post('', { name: 'Torsdag' });
    const change = (command) =>
      post(`/${id}/changes`, { id: crypto.randomUUID(), ...command }, editKey);
    await change({ type: 'import', results });
    const newLinks = () => post(`/${id}/links`, { view: true }, editKey);
    return { view: `/club/${id}`, edit: `/club/${id}#edit=${editKey}`, change, newLinks };
  }

  async function open(path, device = PHONE) {
    const visitor = await app.visit(device);
    await visitor.page.goto(path);
    await visitor.page.locator('.big-number').waitFor();
    return visitor;
  }
  return { makeClub, open };
}

export const click = (page, name, role = 'button') =>
  page.getByRole(role, { name }).first().click();
export const inDialog = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name }).click();

export async function expectList(page, lines) {
  const shown = async () => (await page.locator('.result').allTextContents()).map((t) => t.trim());
  await expect.poll(shown).toEqual(lines);
}

export async function loseAnswer(route) {
  await route.fetch();
  await route.abort();
}

/** The browser logs every refused request, so a test that expects one takes it off the list. */
export async function expectRefusal(problems, status) {
  await expect.poll(() => problems.join()).toContain(String(status));
  expect(problems.splice(0).filter((problem) => !problem.includes(String(status)))).toEqual([]);
}
