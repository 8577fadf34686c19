import { GAMES } from '../../../../games/list.ts';
import { LessonTable } from '../../../../solo/lesson.ts';
import { heartsLesson } from '../../../games/hearts/lesson.ts';
import { sproyteLesson } from '../../../games/sproyte/lesson.ts';
import { Director } from '../../../table/director.ts';
import { Guide, holdsPlay } from '../guide.ts';

export const LESSONS = { hearts: heartsLesson, sproyte: sproyteLesson };
export const NAMES = ['', 'Idun', 'Odin', 'Loke'];

/** A lesson as its screen runs it, on a clock that only the test moves. */
export async function openLesson(game) {
  const timers = new Set();
  const clock = {
    after(_milliseconds, then) {
      timers.add(then);
      return () => timers.delete(then);
    },
    stopwatch: () => () => 0,
  };
  const shown = [];
  const guide = new Guide(LESSONS[game].cues, clock, (guided) => shown.push(guided));
  const director = new Director(guide);
  const table = new LessonTable();
  const names = NAMES.slice(0, GAMES[game].seats);
  await table.start(game, names, (snapshot) => director.receive(snapshot));

  /** Lets time pass until the learner must read or move. */
  function wait() {
    for (const timer of timers) {
      timers.delete(timer);
      timer();
    }
    return shown.at(-1);
  }
  return { shown, guide, table, wait };
}

/** Plays a whole lesson. Returns each idea with the scene that it came in, and the last scene. */
export async function playLesson(game, choose) {
  const { shown, guide, table, wait } = await openLesson(game);
  for (let now = wait(); now.scene.phase !== 'scoring'; now = wait()) {
    const { view, turn, decision } = now.scene.snapshot;
    if (holdsPlay(now.idea)) guide.next();
    else if (turn) await table.act(decision, choose({ ...view, ...turn }));
    else throw new Error('The lesson is stuck');
  }
  const told = shown.filter(({ idea }, place) => idea && idea !== shown[place - 1]?.idea);
  return { told, shown, end: shown.at(-1).scene };
}
