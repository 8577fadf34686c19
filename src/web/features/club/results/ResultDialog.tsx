import { Trash2 } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useState } from 'react';
import { localDay } from '../../../../club/day.ts';
import { memberNamed, recentMembers } from '../../../../club/members.ts';
import { namesIn } from '../../../../club/result.ts';
import { cleanName, compareNames, nameKey } from '../../../../input/names.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Alert, Notice } from '../../../ui/messages.tsx';
import { useWords } from '../../../ui/text/useText.ts';
import { useClubText } from '../text/useClubText.ts';
import {
  faultIn,
  formOf,
  leadersOf,
  type ResultFault,
  type ResultForm,
  resultIn,
  withSeats,
  withWinners,
} from './draft.ts';
import { NameAdder, ResultDetails, WinnerChoice } from './ResultFields.tsx';
import { type ResultEditing, useSaving } from './useSaving.tsx';

const NAMES_OFFERED = 12;

export function ResultDialog(props: ResultEditing): ReactNode {
  const { club, entry, start, onClose } = props;
  const text = useClubText();
  const words = useWords();
  const form = useId();
  const [names, setNames] = useState(() => {
    const recent = recentMembers(club.data).slice(0, NAMES_OFFERED);
    return [...new Set([...namesIn(start), ...recent.map(({ name }) => name)])].sort(compareNames);
  });
  const [typedWinner, setTypedWinner] = useState('');
  const [typedPlayer, setTypedPlayer] = useState('');
  const [wantsShared, setWantsShared] = useState(false);
  const [draft, setDraft] = useState(() => formOf(start));
  const [fault, setFault] = useState<ResultFault | null>(null);
  const saving = useSaving(props);
  // One name replaces another, so that correcting a winner never makes a shared win by mistake.
  const shared = wantsShared || draft.winners.length > 1;

  function change(next: ResultForm): void {
    setDraft(next);
    setFault(null);
  }

  /** Puts a typed name among those on offer, and gives its spelling there. */
  function offer(typed: string): string {
    const offered = names.find((each) => nameKey(each) === nameKey(typed));
    const name = offered ?? memberNamed(club.data.members, typed)?.name ?? cleanName(typed);
    if (name !== '') setNames((others) => [...new Set([...others, name])]);
    return name;
  }

  function takeTypedWinner(): ResultForm {
    const name = offer(typedWinner);
    if (name === '') return draft;
    const next = withWinners(draft, [...new Set([...(shared ? draft.winners : []), name])]);
    setTypedWinner('');
    change(next);
    return next;
  }

  /** Where there are deals, the name is only offered, as it must take somebody's seat. */
  function takeTypedPlayer(before: ResultForm): ResultForm {
    const name = offer(typedPlayer);
    setTypedPlayer('');
    if (name === '' || before.deals || before.seats.some((seat) => seat.name === name))
      return before;
    const next = withSeats(before, [...before.seats, { name, points: '' }]);
    change(next);
    return next;
  }

  function save(event: SyntheticEvent): void {
    event.preventDefault();
    const lacksSeat = draft.deals && cleanName(typedPlayer) !== '';
    const whole = takeTypedPlayer(takeTypedWinner());
    const found = lacksSeat ? 'no-seat' : faultIn(whole, formOf(start), localDay(new Date()));
    setFault(found);
    if (!found) saving.save(resultIn(whole));
  }

  const sameDay = club.results.filter(
    ({ date, game }) => date === draft.date && game === draft.game,
  );
  const leaders = fault === 'wrong-winner' ? [`(${words.list(leadersOf(draft) ?? [])})`] : [];
  const actions = (
    <>
      <Button type="submit" form={form} kind="primary" aria-disabled={saving.busy}>
        {text.common.save}
      </Button>
      {saving.remove && (
        <Button onClick={saving.remove}>
          <Trash2 />
          {text.result.delete}
        </Button>
      )}
      {fault ? (
        <Alert>{[text.result.faults[fault], ...leaders].join(' ')}</Alert>
      ) : (
        saving.complaint
      )}
    </>
  );
  const adder = (
    <NameAdder
      label={text.result.newName}
      value={typedPlayer}
      onType={setTypedPlayer}
      onAdd={() => takeTypedPlayer(draft)}
    />
  );
  const title = entry ? text.result.edit : text.result.addIn(words.games[draft.game]);

  return (
    <>
      <Dialog title={title} actions={actions} onClose={onClose}>
        <form id={form} className="stack" noValidate onSubmit={save}>
          {!entry && sameDay.length > 0 && (
            <Notice>
              {text.result.sameDay(sameDay.flatMap(({ winners }) => winners).join(', '))}
            </Notice>
          )}
          <WinnerChoice
            draft={draft}
            names={names}
            shared={shared}
            isReplaced={!shared && cleanName(typedWinner) !== ''}
            onShare={setWantsShared}
            onChange={(next) => {
              if (!shared) setTypedWinner('');
              change(next);
            }}
          />
          <NameAdder
            label={names.length > 0 ? text.result.otherWinner : text.result.winners}
            value={typedWinner}
            onType={setTypedWinner}
            onAdd={takeTypedWinner}
          />
          <ResultDetails draft={draft} names={names} adder={adder} onChange={change} />
        </form>
      </Dialog>
      {saving.question}
    </>
  );
}
