// A club's text that is typed but not saved.
import { markOf } from '../../../../history/twins.ts';
import type { Fate } from '../../../../move/verdict.ts';
import { isOnDevice } from '../../club/data/access.ts';
import { aboutDrafts } from '../../club/overview/about-draft.ts';
import { currentClub } from '../../pad/outbox.ts';
import { isReadable, onceStored, pagePart, type StorePart } from '../data/part.ts';
import { CODE } from '../data/shapes.ts';
import type { Source } from '../data/source.ts';
import { keepTrail, storedTrail, trailHere, trailInFile } from '../data/trails.ts';

const keyOf = (club: string): string => `about.${club}`;

function items(): object[] {
  return [...aboutDrafts.records.get()].flatMap(([club, { value }]) => {
    if (!value) return [];
    const trail = keepTrail(keyOf(club), trailHere(keyOf(club), value.typed));
    return [{ club, record: aboutDrafts.format.write(value), trail }];
  });
}

/** A club has room for one such text, so two that went apart stand one after the other. */
function take(item: Record<string, unknown>, source: Source): Fate {
  const { value: given, problem } = aboutDrafts.format.read(item.record);
  if (problem) return problem;
  const club = CODE.safeParse(item.club).data;
  if (!club) return 'damaged';
  const known = currentClub(club);
  const belongs = known || source.isThisServer || isOnDevice(club);
  if (!belongs) return source.isSilent ? 'unchecked' : 'elsewhere';
  const id = known?.id ?? club;
  const key = keyOf(id);
  const here = aboutDrafts.read(id)?.value;
  const ours = here ? trailHere(key, here.typed) : storedTrail(key);
  const theirs = trailInFile(item.trail, given.typed);
  // It may since have been changed, saved or thrown away.
  if (ours.includes(markOf(given.typed))) return onceStored(aboutDrafts, id, 'had');

  const isApart = here !== undefined && !theirs.includes(markOf(here.typed));
  const draft = isApart ? { ...here, typed: `${here.typed}\n\n${given.typed}` } : given;
  aboutDrafts.change(id, () => draft);
  const fate = onceStored(aboutDrafts, id, isApart ? 'both' : here ? 'updated' : 'added');
  if (fate !== 'not-stored') keepTrail(key, [...new Set([...ours, ...theirs])]);
  return fate;
}

export const clubTextsPart: StorePart = pagePart({
  name: 'club-texts',
  thing: 'club-text',
  stores: ['stikk.about.'],
  items,
  isWhole: () => isReadable(aboutDrafts),
  take: (item, source) => [{ thing: 'club-text', fate: take(Object(item), source) }],
});
