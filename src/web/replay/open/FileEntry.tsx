import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { nameOf } from '../../../games/records.ts';
import type { Words } from '../../../words/words.ts';
import { signed } from '../../text/format.ts';
import { useWords } from '../../text/useText.ts';
import { namelessPath } from '../link.ts';
import { pointsOf } from '../story.ts';
import type { ReplayText } from '../text/en.ts';
import { useReplayText } from '../text/useReplayText.ts';
import { LEADS_BACK } from '../way-back.ts';
import { checkRecord, type Fault } from './fault.ts';
import type { Entry } from './record-file.ts';

const LONGEST_ID = 60;

function explain(fault: Fault, text: ReplayText['faults'], words: Words): string {
  if ('play' in fault) return text[fault.kind](fault.play);
  if (fault.kind === 'field') return text.field(fault.field);
  if (fault.kind === 'card-twice') return text['card-twice'](words.card(fault.card));
  if (fault.kind === 'play-count') return text['play-count'](fault.found, fault.wanted);
  return text[fault.kind];
}

/** One record of a file: the way to its replay, or what is wrong with it. */
export const FileEntry = memo(function FileEntry({ number, record }: Entry): ReactNode {
  const text = useReplayText();
  const words = useWords();
  const checked = checkRecord(record);
  const { id } = nameOf(record);
  const named = id === undefined ? '' : ` (${String(id).slice(0, LONGEST_ID)})`;
  const title = text.open.entry(number) + named;

  if ('fault' in checked) {
    return (
      <li>
        <p>
          <strong>{title}</strong>
          <br />
          <span className="error">{explain(checked.fault, text.faults, words)}</span>
        </p>
      </li>
    );
  }
  const { story } = checked;
  return (
    <li>
      <p>
        <strong>{title}</strong>
        <br />
        <span className="quiet">
          {words.games[story.game]} · {text.open.points(pointsOf(story).map(signed).join(', '))}
        </span>
      </p>
      <Link
        href={namelessPath(story)}
        className="button"
        aria-label={`${text.open.see}: ${title}`}
        {...LEADS_BACK}
      >
        {text.open.see}
      </Link>
    </li>
  );
});
