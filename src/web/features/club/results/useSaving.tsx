// Saving a result, with the questions that may come first: who a new name is, and whether the club
// has the match.

import { type ReactNode, useId, useState } from 'react';
import { type Member, memberNamed, type Naming } from '../../../../club/members.ts';
import type { Command, Deed, LedgerEntry } from '../../../../club/protocol.ts';
import { type MatchResult, namesIn, withNames } from '../../../../club/result.ts';
import { withDetails } from '../../../../club/same-match.ts';
import { Alert } from '../../../ui/messages.tsx';
import { useRequest } from '../../../ui/requests.tsx';
import { type Club, confirmChange } from '../data/club.ts';
import { useClubText, useFormat } from '../text/useClubText.ts';
import { formOf, resultIn, withEditOf } from './draft.ts';
import { NewName } from './NewName.tsx';
import { SameMatch } from './SameMatch.tsx';

export interface ResultEditing {
  readonly club: Club;
  /** The result to edit, or null to add one. */
  readonly entry: LedgerEntry | null;
  readonly start: MatchResult;
  onSaved(result: MatchResult): void;
  onClose(): void;
}

interface Saving {
  readonly busy: boolean;
  readonly complaint: ReactNode;
  readonly question: ReactNode;
  save(result: MatchResult): void;
  /** Null if there is nothing to delete. */
  readonly remove: (() => void) | null;
}

/** For each name that is no member's: whom it means, or null for a new member. */
type Answers = ReadonlyMap<string, Member | null>;
type Question = { readonly result: MatchResult } & ({ name: string } | { twin: LedgerEntry });

export function useSaving({ club, entry, start, onSaved, onClose }: ResultEditing): Saving {
  const text = useClubText();
  const format = useFormat();
  const form = useId();
  const { busy, failure, complaint, send } = useRequest(text.failures);
  const [question, setQuestion] = useState<Question | null>(null);
  const [answers, setAnswers] = useState<Answers>(new Map());
  // The form shows the names as they were when it opened, whoever is renamed meanwhile.
  const [members] = useState(club.data.members);

  // Only once a conflict is shown does a new try build on the other editor's version.
  const [base, setBase] = useState(entry);
  const stored = club.data.entries.find(({ id }) => id === entry?.id) ?? null;
  if (failure === 'conflict' && base !== stored) setBase(stored);

  function namingsOf(result: MatchResult): Naming[] {
    return namesIn(result).map((name) => ({ name, id: memberNamed(members, name)?.id ?? null }));
  }

  async function commit(command: Command, deed: Deed): Promise<void> {
    const receipt = await send(async () => {
      const reply = await club.run(command, form);
      const twin = !reply.ok && reply.details?.twin;
      if (twin && command.type === 'add') setQuestion({ result: command.result, twin });
      return reply;
    });
    if (!receipt) return;
    confirmChange(club, receipt, deed);
    onClose();
    if (deed.type === 'add') onSaved(deed.result);
    if (deed.type === 'edit') onSaved(deed.after);
  }

  function add(result: MatchResult, ifSame?: 'ask' | LedgerEntry): void {
    const command = { type: 'add', result, members: namingsOf(result) } as const;
    if (typeof ifSame !== 'object') {
      void commit({ ...command, ifSame }, { type: 'add', result });
      return;
    }
    const after = withDetails(ifSame.result, result) ?? ifSame.result;
    void commit({ ...command, ifSame: ifSame.id }, { type: 'edit', before: ifSame.result, after });
  }

  function edit(mine: MatchResult, { id, revision, result: before }: LedgerEntry): void {
    const result = withEditOf(before, resultIn(formOf(start)), mine);
    // Names that come from the stored result are the club's present ones, and need no ids.
    const isMine = result.winners === mine.winners;
    const command = { entry: id, revision, result, ...(isMine && { members: namingsOf(mine) }) };
    void commit({ type: 'edit', ...command }, { type: 'edit', before, after: result });
  }

  function save(typed: MatchResult, given: Answers): void {
    const result = withNames(typed, (name) => given.get(name)?.name ?? name);
    // In a club's first result every name is new, and there is nobody to mistake one for.
    const name = namesIn(result).find((each) => !memberNamed(members, each) && !given.has(each));
    if (name && members.length > 0) setQuestion({ result, name });
    else if (base) edit(result, base);
    else add(result, 'ask');
  }

  function ask(open: Question): ReactNode {
    const close = (): void => setQuestion(null);
    if ('twin' in open) {
      const answer = (isSame: boolean): void => {
        close();
        add(open.result, isSame ? open.twin : undefined);
      };
      return <SameMatch {...open} onAnswer={answer} onClose={close} />;
    }
    const answer = (member: Member | null): void => {
      const given = new Map(answers).set(open.name, member);
      close();
      setAnswers(given);
      save(open.result, given);
    };
    const unseated = members.filter(({ name }) => !namesIn(open.result).includes(name));
    return (
      <NewName
        key={open.name}
        name={open.name}
        members={unseated}
        onAnswer={answer}
        onClose={close}
      />
    );
  }

  function remove({ id, revision, result }: LedgerEntry): void {
    void commit({ type: 'delete', entry: id, revision }, { type: 'delete', result });
  }

  const meanwhile = stored
    ? text.result.changedMeanwhile(format.result(stored.result))
    : text.result.deletedMeanwhile;
  const isOutdated = failure === 'conflict' && entry;
  return {
    busy,
    complaint: isOutdated ? <Alert>{meanwhile}</Alert> : failure !== 'maybe-same' && complaint,
    question: question && ask(question),
    save: (result) => save(result, answers),
    remove: base && (() => remove(base)),
  };
}
