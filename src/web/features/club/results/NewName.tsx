import type { ReactNode } from 'react';
import { type Member, memberNamed, nearMatches } from '../../../../club/members.ts';
import { compareNames } from '../../../../input/names.ts';
import type { Translated } from '../../../../words/language.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useCatalogue } from '../../../ui/text/useText.ts';

const en = {
  title: (name: string) => `Who is ${name}?`,
  about: (name: string) => `Nobody in the club is called ${name}.`,
  shared: (name: string) => `More than one member has been called ${name}.`,
  formerly: (name: string, former: string) => `${name} (formerly ${former})`,
  newMember: (name: string) => `${name} is a new member`,
  others: 'It is someone else in the club',
};

const TEXT: Translated<typeof en> = {
  en,
  da: {
    title: (name) => `Hvem er ${name}?`,
    about: (name) => `Ingen i klubben hedder ${name}.`,
    shared: (name) => `Flere medlemmer har heddet ${name}.`,
    formerly: (name, former) => `${name} (tidligere ${former})`,
    newMember: (name) => `${name} er et nyt medlem`,
    others: 'Det er en anden fra klubben',
  },
  nb: {
    title: (name) => `Hvem er ${name}?`,
    about: (name) => `Ingen i klubben heter ${name}.`,
    shared: (name) => `Flere medlemmer har hett ${name}.`,
    formerly: (name, former) => `${name} (tidligere ${former})`,
    newMember: (name) => `${name} er et nytt medlem`,
    others: 'Det er en annen i klubben',
  },
};

interface Props {
  readonly name: string;
  /** Those whom it may be. Leave out any who already have a seat. */
  readonly members: readonly Member[];
  /** Null for a new member. */
  onAnswer(member: Member | null): void;
  onClose(): void;
}

/** Asks whom a name means that is new to the club. */
export function NewName({ name, members, onAnswer, onClose }: Props): ReactNode {
  const text = useCatalogue(TEXT);
  const near = nearMatches(name, members);
  const isTaken = memberNamed(members, name) !== undefined;
  // A pet name is near to nothing.
  const others = members.filter((member) => !near.includes(member));
  others.sort((a, b) => compareNames(a.name, b.name));
  return (
    <Dialog title={text.title(name)} onClose={onClose}>
      <p>{isTaken ? text.shared(name) : text.about(name)}</p>
      <div className="stack tight">
        {near.map((member) => (
          <Button key={member.id} kind="large" onClick={() => onAnswer(member)}>
            {memberNamed(member.former, name) ? text.formerly(member.name, name) : member.name}
          </Button>
        ))}
        {!isTaken && (
          <Button kind="large" onClick={() => onAnswer(null)}>
            {text.newMember(name)}
          </Button>
        )}
      </div>
      {others.length > 0 && (
        <details>
          <summary>{text.others}</summary>
          <div className="row">
            {others.map((member) => (
              <Button key={member.id} onClick={() => onAnswer(member)}>
                {member.name}
              </Button>
            ))}
          </div>
        </details>
      )}
    </Dialog>
  );
}
