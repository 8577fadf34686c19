import { describe, expect, it } from 'vitest';
import { snapshotOf } from '../../table/snapshot.ts';
import { move, openTable, playToEnd, termsOf } from '../../table/testing/tables.ts';
import { Director, TIMING } from './director.ts';

/** A director on a clock that only the test moves. */
function stage() {
  const scenes = [];
  const timers = new Set();
  let now = 0;
  const director = new Director({
    show: (scene) => scenes.push({ ...scene, at: now }),
    after(milliseconds, then) {
      const timer = { due: now + milliseconds, run: then };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  });
  function runTimers() {
    for (const timer of timers) {
      timers.delete(timer);
      now = timer.due;
      timer.run();
    }
  }
  return { director, scenes, runTimers };
}

async function watchFirstDeal(game) {
  const { director, scenes, runTimers } = stage();
  const { table, states } = await openTable(termsOf(game));
  for (;;) {
    for (const state of states.splice(0)) director.receive(snapshotOf(state, 0));
    runTimers();
    if (scenes.at(-1).phase === 'scoring') return { director, scenes };
    await move(table);
  }
}

describe('the director', () => {
  it.each(['hearts', 'sproyte'])('shows every event of a deal of %s in order', async (game) => {
    const { scenes } = await watchFirstDeal(game);
    const shown = [...new Set(scenes.map(({ snapshot }) => snapshot.sequence))];
    expect(shown).toEqual(shown.map((_, index) => index + 1));
  });

  it('lets each full trick rest before it is swept', async () => {
    const { scenes } = await watchFirstDeal('sproyte');
    const sweeps = scenes.filter(({ phase }) => phase === 'sweeping');
    expect(sweeps).toHaveLength(12);
    for (const { snapshot, at } of sweeps) {
      expect(at - scenes.find((scene) => scene.snapshot === snapshot).at).toBe(TIMING.rest);
    }
  });

  it('hurries only the tricks that play themselves', async () => {
    const { scenes } = await watchFirstDeal('hearts');
    const settling = scenes.findLast(({ phase, hurried }) => phase === 'resting' && !hurried);
    expect(settling.snapshot.decided).toBe(true);
    expect(scenes.filter(({ hurried, snapshot }) => hurried && !snapshot.decided)).toEqual([]);
  });

  it('holds the next deal back until the score sheet is left', async () => {
    const { director, scenes } = await watchFirstDeal('sproyte');
    expect(scenes.at(-1)).toMatchObject({ canUndo: false, snapshot: { dealIndex: 0 } });
    director.proceed();
    expect(scenes.at(-1)).toMatchObject({ phase: 'dealing', snapshot: { dealIndex: 1 } });
  });

  it('drops the plays not yet shown when a move is undone', async () => {
    const { director, scenes, runTimers } = stage();
    const { table, states } = await openTable(termsOf('sproyte'));
    await move(table);
    await move(table);
    await table.undo(0, 2);
    for (const state of states) director.receive(snapshotOf(state, 0));
    runTimers();
    expect(scenes.at(-1).snapshot).toEqual(snapshotOf(table.state, 0));
  });

  it('opens a finished match at its result', async () => {
    const { director, scenes } = stage();
    const { table } = await openTable(termsOf('hearts'));
    await playToEnd(table);
    director.receive(snapshotOf(table.state, 0));
    expect(scenes).toMatchObject([{ phase: 'scoring', animated: false }]);
  });
});
