import { type ReactNode, type SyntheticEvent, useId } from 'react';
import { LIMITS } from '../../../../club/result.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Alert } from '../../../ui/messages.tsx';
import { useRequest } from '../../../ui/requests.tsx';
import { type Club, confirmChange } from '../data/club.ts';
import { useClubText } from '../text/useClubText.ts';
import { aboutDrafts, useAboutDraft } from './about-draft.ts';
import { useOverviewText } from './text.ts';

interface Props {
  readonly club: Club;
  onClose(): void;
}

export function AboutDialog({ club, onClose }: Props): ReactNode {
  const { common, failures } = useClubText();
  const text = useOverviewText().about;
  const form = useId();
  const { busy, failure, complaint, send } = useRequest(failures);
  const { id } = club.access;
  const { about } = club.data;
  const { base, typed } = useAboutDraft(id) ?? { base: about, typed: about };
  const to = typed.trim();
  const excess = to.length - LIMITS.aboutLength;
  const isOvertaken = base !== about && to !== about;

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (excess > 0) return;
    // Another editor's text is shown as soon as it is known, so saving means to replace it.
    const command = { type: 'describe-club', from: about, to } as const;
    const receipt = await send(() => club.run(command, form));
    if (!receipt) return;
    confirmChange(club, receipt, command);
    aboutDrafts.remove(id);
    onClose();
  }

  const actions = (
    <>
      <Button type="submit" form={form} kind="primary" aria-disabled={busy}>
        {common.save}
      </Button>
      {excess > 0 && <Alert>{text.tooLong(excess)}</Alert>}
      {isOvertaken && <Alert>{text.conflict}</Alert>}
      {!(isOvertaken && failure === 'conflict') && complaint}
    </>
  );
  return (
    <Dialog title={text.title} actions={actions} onClose={onClose}>
      {isOvertaken && (
        <section className="stack tight">
          <h3>{text.theirs}</h3>
          <p className="own-text">{about || '–'}</p>
        </section>
      )}
      <form id={form} className="field" onSubmit={save}>
        <label htmlFor={`${form}-text`}>{text.label}</label>
        <textarea
          id={`${form}-text`}
          rows={8}
          data-first-focus
          aria-describedby={`${form}-hint`}
          aria-invalid={excess > 0}
          readOnly={busy}
          value={typed}
          onChange={({ target }) => aboutDrafts.change(id, () => ({ base, typed: target.value }))}
        />
        <p id={`${form}-hint`} className="quiet">
          {text.hint}
        </p>
      </form>
    </Dialog>
  );
}
