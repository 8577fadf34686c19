import { Pencil } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useId, useMemo, useState } from 'react';
import { cleanName, nameKey, playersOf } from '../../../club/names.ts';
import { LIMITS } from '../../../club/result.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useFirstFew } from '../../ui/useFirstFew.tsx';
import { type Club, confirmChange } from '../club.ts';
import { useClubText } from '../text/useClubText.ts';
import { FailureMessage, useSending } from '../useSending.tsx';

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
  const { failure, send } = useSending();
  const others = type === 'rename-player' ? players.filter((name) => name !== from) : [];
  const namesake = others.find((name) => nameKey(name) === nameKey(typed));
  const to = namesake ?? cleanName(typed);

  async function rename(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const merge = namesake !== undefined;
    const command = type === 'rename-club' ? { type, from, to } : { type, from, to, merge };
    const receipt = await send(() => club.run(command));
    if (!receipt) return;
    confirmChange(club, receipt, { type: merge ? 'merge-players' : type, from, to });
    onClose();
  }

  const button = (
    <button type="submit" form={form} className="button primary">
      {namesake ? text.players.merge : text.common.save}
    </button>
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
        <p role="status">{namesake && text.players.willMerge(from, namesake)}</p>
        <FailureMessage failure={failure} />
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
        <button
          type="button"
          className="button"
          aria-label={`${text.players.rename}: ${from}`}
          onClick={() => setRenaming({ type, from })}
        >
          <Pencil />
          {text.players.rename}
        </button>
      </li>
    );
  }

  return (
    <section className="panel stack tight">
      <h2>{text.clubs.name}</h2>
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
    </section>
  );
}
