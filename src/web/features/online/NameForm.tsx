import {
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react';
import { type Member, memberNamed } from '../../../club/members.ts';
import { cleanName, compareNames, nameKey } from '../../../input/names.ts';
import { currentSettings, MAX_NAME_LENGTH } from '../../platform/settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/fields.tsx';
import { useRequest } from '../../ui/requests.tsx';
import { NewName } from '../club/results/NewName.tsx';
import type { ServerReply } from './data/api.ts';
import type { ClubNames, OfferedMember } from './data/names.ts';
import { useOnlineText } from './text/useOnlineText.ts';

const REGULARS_SHOWN = 8;

function isAmong(names: readonly string[], name: string): boolean {
  return names.map(nameKey).includes(nameKey(name));
}

/** The name that a member has among those at the table. */
function seatedName(
  { name, seatedAs = name }: Pick<OfferedMember, 'name' | 'seatedAs'>,
  taken: readonly string[],
): string | undefined {
  return taken.find((other) => [name, seatedAs].map(nameKey).includes(nameKey(other)));
}

interface OfferedProps {
  readonly club: ClubNames;
  readonly legend: string;
  readonly taken: readonly string[];
  readonly chosen: string;
  onChoose(name: string): void;
  /** Without it, a name that is at the table cannot be pressed. */
  onTaken?: ((name: string) => void) | undefined;
}

/** The regulars, and on request all the others by the alphabet. */
function OfferedNames(props: OfferedProps): ReactNode {
  const { club, legend, taken, chosen, onChoose, onTaken } = props;
  const text = useOnlineText().name;
  const [members, setMembers] = useState<readonly OfferedMember[] | null>(null);
  const names = members?.map(({ name }) => name) ?? club.regulars;
  const [showsAll, setShowsAll] = useState(false);
  const fetchMembers = useEffectEvent(club.fetchMembers);
  useEffect(() => {
    fetchMembers().then((reply) => reply.ok && setMembers(reply.value));
  }, []);

  if (names.length === 0) return null;
  const others = names.slice(REGULARS_SHOWN).sort(compareNames);
  const shown = [...names.slice(0, REGULARS_SHOWN), ...(showsAll ? others : [])];

  function buttonFor(name: string): ReactNode {
    const seated = seatedName(memberNamed(members ?? [], name) ?? { name }, taken);
    return (
      <Button
        key={name}
        aria-pressed={!seated && nameKey(name) === nameKey(chosen)}
        kind={seated ? 'taken' : ''}
        disabled={Boolean(seated) && !onTaken}
        onClick={() => (seated ? onTaken?.(seated) : onChoose(name))}
      >
        {name}
      </Button>
    );
  }

  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      <div className="row offered-names">
        {shown.map(buttonFor)}
        {others.length > 0 && (
          <Button kind="plain" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? text.fewer : text.all(names.length)}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

interface NamesakeProps {
  readonly name: string;
  readonly taken: readonly string[];
  onOther(numbered: string): void;
  onClose(): void;
}

/** Most who give a name that is at the table are its owner, on another device. */
function Namesake({ name, taken, onOther, onClose }: NamesakeProps): ReactNode {
  const text = useOnlineText().name;
  const [isSame, setIsSame] = useState(false);
  let count = 2;
  while (isAmong(taken, `${name} ${count}`)) count++;
  const numbered = `${name} ${count}`;
  return (
    <Dialog title={text.taken(name)} onClose={onClose}>
      <p role="status">{isSame ? text.howToMove : text.isItYou}</p>
      {!isSame && (
        <div className="stack tight">
          <Button kind="large" onClick={() => setIsSame(true)}>
            {text.itIsMe}
          </Button>
          <Button kind="large" onClick={() => onOther(numbered)}>
            {text.sitAs(numbered)}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

interface Props<Value> {
  readonly club: ClubNames | null;
  /** The names of the others at the table. */
  readonly taken: readonly string[];
  /** The name that is being mended. Without it, the reader is sitting down. */
  readonly present?: string;
  readonly action: string;
  request(name: string): Promise<ServerReply<Value>>;
  onDone?(value: Value): void;
}

/** `members` is null for a name that is at the table already. */
interface Doubt {
  readonly name: string;
  readonly members: readonly Member[] | null;
}

/** Asks for a name, and makes sure of one that is at the table already or new to the club. */
export function NameForm<Value>(props: Props<Value>): ReactNode {
  const { club, taken, present, action, request, onDone } = props;
  const { name: text, failures } = useOnlineText();
  const { busy, complaint, send } = useRequest(failures);
  const [typed, setTyped] = useState(present ?? currentSettings().name);
  const [error, setError] = useState<string | null>(null);
  const [doubt, setDoubt] = useState<Doubt | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const isMending = present !== undefined;

  function type(name: string): void {
    setTyped(name);
    setError(null);
  }

  function refuse(why: string): void {
    setError(why);
    form.current?.querySelector('input')?.focus();
  }

  function settle(name: string): void {
    setDoubt(null);
    setTyped(name);
    send(() => request(name), onDone);
  }

  function doubtNamesake(namesake: string): void {
    if (isMending) refuse(`${text.taken(namesake)}.`);
    else setDoubt({ name: namesake, members: null });
  }

  async function askClub(name: string): Promise<void> {
    setDoubt(null);
    const members = club ? await send(club.fetchMembers) : [];
    if (!members) return;
    const member = memberNamed(members, name);
    const seated = member && seatedName(member, taken);
    if (seated) doubtNamesake(seated);
    else if (member || members.length === 0) settle(member?.name ?? name);
    else setDoubt({ name, members });
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (busy) return;
    const name = cleanName(typed);
    const namesake = seatedName({ name }, taken);
    if (name === '') refuse(text.missing);
    else if (name === present) settle(name);
    else if (namesake) doubtNamesake(namesake);
    else askClub(name);
  }

  const close = (): void => setDoubt(null);
  return (
    <form ref={form} className="stack" onSubmit={submit}>
      {club && (
        <OfferedNames
          club={club}
          legend={isMending ? text.inClub : text.who}
          taken={taken}
          chosen={typed}
          onChoose={type}
          onTaken={isMending ? undefined : doubtNamesake}
        />
      )}
      <TextField
        label={isMending ? text.mended : text.label}
        autoComplete={isMending ? 'off' : 'given-name'}
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        error={error}
        onChange={(event) => type(event.target.value)}
      />
      {complaint}
      <Button type="submit" kind="primary large" aria-disabled={busy}>
        {action}
      </Button>
      {doubt && !doubt.members && (
        <Namesake name={doubt.name} taken={taken} onOther={askClub} onClose={close} />
      )}
      {doubt?.members && (
        <NewName
          name={doubt.name}
          members={doubt.members.filter((member) => !seatedName(member, taken))}
          onAnswer={(member) => settle(member?.name ?? doubt.name)}
          onClose={close}
        />
      )}
    </form>
  );
}
