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
    stopwatch() {
      const start = now;
      return () => now - start;
    },
  });
  function runTimers() {
    for (const timer of timers) {
      timers.delete(timer);
      now = timer.due;
      timer.run();
    }
  }
  function idle(milliseconds) {
    now += milliseconds;
    return now;
  }
  return { director, scenes, runTimers, idle };
}

/** Every snapshot of a match of Sprøyte among three people, as one of them or a spectator sees it. */
async function matchOfPeople(seat) {
  const terms = termsOf('sproyte');
  const { table, states } = await openTable(terms);
  await playToEnd(table);
  const players = terms.players.map(({ name }) => ({ name, bot: null }));
  return states.map((state) => ({ ...snapshotOf(state, seat), players }));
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
    const rests = sweeps.map(
      ({ snapshot, at }) => at - scenes.find((scene) => scene.snapshot === snapshot).at,
    );
    // The trick that settles the deal gets a longer look.
    expect(rests).toEqual([...new Array(11).fill(TIMING.rest), TIMING.rest * 1.8]);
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

describe('the director at an online table', () => {
  async function watching(seat, shown) {
    const staged = stage();
    const snapshots = await matchOfPeople(seat);
    staged.director.receive(snapshots[shown]);
    staged.runTimers();
    return { ...staged, snapshots };
  }

  it('counts the time that a person thought towards the pause', async () => {
    const { director, scenes, runTimers, idle, snapshots } = await watching(null, 4);
    const arrival = idle(TIMING.play);
    director.receive(snapshots[5]);
    runTimers();
    expect(scenes.at(-1)).toMatchObject({ snapshot: snapshots[5], at: arrival, animated: true });
  });

  it('cuts to the present after a gap, with nothing travelling', async () => {
    const { director, scenes, snapshots } = await watching(null, 4);
    director.receive(snapshots[9]);
    expect(scenes.at(-1)).toMatchObject({ snapshot: snapshots[9], phase: 'live', animated: false });
  });

  it('shows every card of a run of forced ones, although they come at once', async () => {
    const { director, scenes, runTimers, snapshots } = await watching(null, 4);
    const run = snapshots.slice(5, 20);
    for (const snapshot of run) director.receive(snapshot);
    runTimers();
    const animated = scenes.filter((scene) => scene.animated).map(({ snapshot }) => snapshot);
    expect([...new Set(animated)]).toEqual(run);
  });

  it('skips a long backlog that has grown old, but not the score sheet', async () => {
    const { director, scenes, runTimers, snapshots } = await watching(null, 4);
    for (const snapshot of snapshots.slice(5, 70)) director.receive(snapshot);
    runTimers();
    expect(scenes.at(-1)).toMatchObject({ phase: 'scoring', snapshot: { dealIndex: 0 } });
    expect(scenes.at(-1).at).toBeLessThan(10_000);
    director.proceed();
    expect(scenes.at(-1).snapshot).toBe(snapshots[69]);
  });

  it('hurries the moves that were made while the score sheet was read', async () => {
    const { director, scenes, runTimers, idle, snapshots } = await watching(null, 39);
    for (const snapshot of snapshots.slice(40, 45)) director.receive(snapshot);
    const left = idle(30_000);
    director.proceed();
    runTimers();
    expect(scenes.at(-1).snapshot).toBe(snapshots[44]);
    expect(scenes.at(-1).at - left).toBeLessThan(3000);
  });

  it('shows the next deal on arrival if the score sheet was left before it came', async () => {
    const { director, scenes, snapshots } = await watching(null, 39);
    director.proceed();
    director.receive(snapshots[40]);
    expect(scenes.at(-1)).toMatchObject({ phase: 'dealing', snapshot: { dealIndex: 1 } });
  });

  it('paces the moves of a bot that stands in like any others', async () => {
    const { director, scenes, runTimers, snapshots } = await watching(0, 4);
    const moves = snapshots.slice(5, 11);
    for (const snapshot of moves) director.receive(snapshot, true);
    runTimers();
    const times = moves.map((move) => scenes.find(({ snapshot }) => snapshot === move).at);
    expect(new Set(times).size).toBe(moves.length);
  });
});
