import { Trash2 } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useMemo, useState } from 'react';
import { localDay } from '../../../../club/day.ts';
import { recentPlayers } from '../../../../club/names.ts';
import type { Command, Deed, LedgerEntry } from '../../../../club/protocol.ts';
import { LIMITS, type MatchResult, namesIn } from '../../../../club/result.ts';
import { cleanName, compareNames, nameKey } from '../../../../input/names.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { TextField } from '../../../ui/fields.tsx';
import { Alert, Notice } from '../../../ui/messages.tsx';
import { useRequest } from '../../../ui/requests.tsx';
import { type Club, confirmChange } from '../data/club.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { faultIn, formOf, type ResultFault, type ResultForm, resultIn } from './draft.ts';
import { ResultDetails, WinnerChoice } from './ResultFields.tsx';

const NAMES_OFFERED = 12;

interface Props {
  readonly club: Club;
  /** The result to edit, or null to add one. */
  readonly entry: LedgerEntry | null;
  readonly start: MatchResult;
  onSaved(result: MatchResult): void;
  onClose(): void;
}

export function ResultDialog({ club, entry, start, onSaved, onClose }: Props): ReactNode {
  const text = useClubText();
  const format = useFormat();
  const form = useId();
  const known = useMemo(() => recentPlayers(club.results), [club.results]);
  const [names, setNames] = useState(() =>
    [...new Set([...namesIn(start), ...known.slice(0, NAMES_OFFERED)])].sort(compareNames),
  );
  const [newName, setNewName] = useState('');
  const [draft, setDraft] = useState(() => formOf(start));
  const [fault, setFault] = useState<ResultFault | null>(null);
  const { busy, failure, complaint: refusal, send } = useRequest(useClubText().failures);

  // Only once a conflict is shown does a new try build on the other editor's version.
  const [base, setBase] = useState(entry);
  const stored = club.data.entries.find(({ id }) => id === entry?.id) ?? null;
  if (failure === 'conflict' && base !== stored) setBase(stored);

  function change(next: ResultForm): void {
    setDraft(next);
    setFault(null);
  }

  /** Takes in the name in the field. It is the winner unless one is already chosen. */
  function withNewName(): ResultForm {
    const name = known.concat(names).find((each) => nameKey(each) === nameKey(newName));
    const added = name ?? cleanName(newName);
    if (added === '') return draft;
    setNames([...new Set([...names, added])]);
    setNewName('');
    const next = draft.winners.length > 0 ? draft : { ...draft, winners: [added] };
    change(next);
    return next;
  }

  async function commit(command: Command, deed: Deed): Promise<boolean> {
    const receipt = await send(() => club.run(command, form));
    if (!receipt) return false;
    confirmChange(club, receipt, deed);
    onClose();
    return true;
  }

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const hadWinner = draft.winners.length > 0;
    const whole = withNewName();
    // A second name may or may not have won, so it is shown before anything is saved.
    if (hadWinner && cleanName(newName) !== '') return;
    const found = faultIn(whole, formOf(start), localDay(new Date()));
    setFault(found);
    if (found) return;
    const result = resultIn(whole);
    const saved = base
      ? await commit(
          { type: 'edit', entry: base.id, revision: base.revision, result },
          { type: 'edit', before: base.result, after: result },
        )
      : await commit({ type: 'add', result }, { type: 'add', result });
    if (saved) onSaved(result);
  }

  function remove({ id, revision, result }: LedgerEntry): void {
    void commit({ type: 'delete', entry: id, revision }, { type: 'delete', result });
  }

  const sameDay = club.results.filter(
    ({ date, game }) => date === draft.date && game === draft.game,
  );
  const conflict = stored
    ? text.result.changedMeanwhile(format.result(stored.result))
    : text.result.deletedMeanwhile;
  const complaint = fault ? text.result.faults[fault] : failure === 'conflict' && conflict;
  const actions = (
    <>
      <Button type="submit" form={form} kind="primary" aria-disabled={busy}>
        {text.common.save}
      </Button>
      {base && (
        <Button onClick={() => remove(base)}>
          <Trash2 />
          {text.result.delete}
        </Button>
      )}
      {complaint ? <Alert>{complaint}</Alert> : refusal}
    </>
  );

  return (
    <Dialog title={entry ? text.result.edit : text.result.add} actions={actions} onClose={onClose}>
      <form id={form} className="stack" noValidate onSubmit={save}>
        {!entry && sameDay.length > 0 && (
          <Notice>
            {text.result.sameDay(sameDay.flatMap(({ winners }) => winners).join(', '))}
          </Notice>
        )}
        <WinnerChoice draft={draft} names={names} onChange={change} />
        <div className="field-with-button">
          <TextField
            label={text.result.newName}
            maxLength={LIMITS.nameLength}
            autoComplete="off"
            value={newName}
            onChange={(event) => setNewName(event.target.value)}
          />
          <Button onClick={withNewName}>{text.result.addName}</Button>
        </div>
        <ResultDetails draft={draft} names={names} onChange={change} />
      </form>
    </Dialog>
  );
}
