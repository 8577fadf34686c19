import { Pencil } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useMemo, useState } from 'react';
import { playersOf } from '../../../club/names.ts';
import { LIMITS, namesIn } from '../../../club/result.ts';
import { cleanName, nameKey } from '../../../input/names.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Alert } from '../../ui/messages.tsx';
import { Section } from '../../ui/Page.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { type Club, confirmChange } from './data/club.ts';
import { useClubText, useFormat } from './text/useClubText.ts';

interface Renaming {
  readonly type: 'rename-player' | 'rename-club';
  readonly from: string;
}

interface DialogProps extends Renaming {
  readonly club: Club;
  readonly players: readonly string[];
  onClose(): void;
}

function RenameDialog({ club, players, type, from, onClose }: DialogProps): ReactNode {
  const text = useClubText();
  const form = useId();
  const [typed, setTyped] = useState(from);
  const format = useFormat();
  const { complaint, send } = useRequest(text.failures);
  const others = type === 'rename-player' ? players.filter((name) => name !== from) : [];
  const namesake = others.find((name) => nameKey(name) === nameKey(typed));
  const to = namesake ?? cleanName(typed);
  const together =
    namesake &&
    club.results.findLast((result) =>
      [from, namesake].every((name) => namesIn(result).includes(name)),
    );

  async function rename(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (together) return;
    const merge = namesake !== undefined;
    const command = type === 'rename-club' ? { type, from, to } : { type, from, to, merge };
    const receipt = await send(() => club.run(command));
    if (!receipt) return;
    confirmChange(club, receipt, { type: merge ? 'merge-players' : type, from, to });
    onClose();
  }

  const button = (
    <Button type="submit" form={form} kind="primary" aria-disabled={Boolean(together)}>
      {namesake ? text.players.merge : text.common.save}
    </Button>
  );
  return (
    <Dialog title={`${text.players.rename}: ${from}`} actions={button} onClose={onClose}>
      <form id={form} className="stack tight" onSubmit={rename}>
        <TextField
          label={text.players.newName}
          required
          pattern=".*\S.*"
          maxLength={LIMITS.nameLength}
          data-first-focus
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <p role="status">{namesake && !together && text.players.willMerge(from, namesake)}</p>
        {together ? (
          <Alert>{text.players.playedTogether(format.result(together))}</Alert>
        ) : (
          complaint
        )}
      </form>
    </Dialog>
  );
}

export function Names({ club }: { readonly club: Club }): ReactNode {
  const text = useClubText();
  const [renaming, setRenaming] = useState<Renaming | null>(null);
  const players = useMemo(() => playersOf(club.results), [club.results]);
  const [shown, more] = useFirstFew(players, 50);

  function line(type: Renaming['type'], from: string): ReactNode {
    return (
      <li key={from}>
        <span>{from}</span>
        <Button
          aria-label={`${text.players.rename}: ${from}`}
          onClick={() => setRenaming({ type, from })}
        >
          <Pencil />
          {text.players.rename}
        </Button>
      </li>
    );
  }

  return (
    <Section title={text.clubs.name}>
      <ul className="lines">{line('rename-club', club.data.name)}</ul>
      {players.length > 0 && (
        <>
          <h2>{text.players.title}</h2>
          <p className="quiet">{text.players.hint}</p>
          <ul className="lines">{shown.map((name) => line('rename-player', name))}</ul>
          {more}
        </>
      )}
      {renaming && (
        <RenameDialog
          {...renaming}
          club={club}
          players={players}
          onClose={() => setRenaming(null)}
        />
      )}
    </Section>
  );
}
