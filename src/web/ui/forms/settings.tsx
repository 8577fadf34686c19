import './settings.css';
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { cards, type Suit } from '../../../cards/card.ts';
import { FACES, facesOf } from '../../../words/faces.ts';
import {
  BACKS,
  changeSettings,
  FELTS,
  type Settings,
  SPEEDS,
  SUIT_ORDERS,
  settingsSaved,
  useSettings,
} from '../../platform/settings.ts';
import { canVibrate } from '../../platform/sound.ts';
import { CardRow, SuitSign } from '../cards/CardFace.tsx';
import { Face } from '../faces/Face.tsx';
import { Segments, Toggle } from '../fields.tsx';
import { Notice } from '../messages.tsx';
import { useText, useWords } from '../text/useText.ts';
import { LanguageSwitch } from './language.tsx';
import { useSettingsText } from './settings-text.ts';

export function UnsavedSettings(): ReactNode {
  const text = useText();
  return useStore(settingsSaved) ? null : <Notice>{text.settings.unsaved}</Notice>;
}

type SwitchName = 'oneTap' | 'playsForced' | 'trumpsFirst' | 'fourColours' | 'sound' | 'vibrates';

function Switch({ name }: { readonly name: SwitchName }): ReactNode {
  return (
    <Toggle
      {...useSettingsText()[name]}
      checked={useSettings()[name]}
      onChange={(checked) => changeSettings({ [name]: checked })}
    />
  );
}

interface ChoiceProps<Name extends keyof Settings> {
  readonly name: Name;
  readonly label: string;
  readonly values: readonly NonNullable<Settings[Name]>[];
  /** What holds until something is chosen. */
  readonly usual?: NonNullable<Settings[Name]> | undefined;
  nameOf(value: NonNullable<Settings[Name]>): ReactNode;
}

type ChoiceName = 'speed' | 'suitOrder' | 'highFirst' | 'face' | 'felt' | 'back';

function Choice<Name extends ChoiceName>({ name, usual, ...choice }: ChoiceProps<Name>): ReactNode {
  return (
    <Segments
      {...choice}
      className={`choice-of-${name}`}
      value={useSettings()[name] ?? usual ?? null}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export function FaceChoice(): ReactNode {
  const { name } = useSettings();
  const text = useSettingsText();
  return (
    <Choice
      name="face"
      label={text.face}
      values={FACES}
      usual={facesOf([{ name: name.trim(), bot: null }])[0]}
      nameOf={(face) => (
        <>
          <Face face={face} />
          <span className="unseen">{text.faces[face]}</span>
        </>
      )}
    />
  );
}

function SuitsInOrder({ order }: { readonly order: string }): ReactNode {
  const { suits: names } = useWords();
  const suits = [...order] as Suit[];
  return (
    <span role="img" aria-label={suits.map((suit) => names[suit]).join(', ')}>
      {suits.map((suit) => (
        <SuitSign key={suit} suit={suit} />
      ))}
    </span>
  );
}

function HandSettings(): ReactNode {
  const text = useSettingsText();
  return (
    <>
      <h2>{text.groups.hand}</h2>
      <Choice
        name="suitOrder"
        label={text.suitOrder}
        values={SUIT_ORDERS}
        nameOf={(order) =>
          order === 'alternating' ? text.alternating : <SuitsInOrder order={order} />
        }
      />
      <Choice
        name="highFirst"
        label={text.rankOrder}
        values={[false, true]}
        nameOf={(isHigh) => (isHigh ? text.highFirst : text.lowFirst)}
      />
      <Switch name="trumpsFirst" />
    </>
  );
}

const SAMPLE_CARDS = cards('7C 7D 7S 7H');

function LookSettings(): ReactNode {
  const text = useSettingsText();
  return (
    <>
      <h2>{text.groups.look}</h2>
      <FaceChoice />
      <Choice
        name="felt"
        label={text.felt}
        values={FELTS}
        nameOf={(felt) => (
          <>
            <span className="felt-sample" data-felt={felt} />
            {text.felts[felt]}
          </>
        )}
      />
      <Choice
        name="back"
        label={text.back}
        values={BACKS}
        nameOf={(back) => (
          <>
            <span className="card-back" data-back={back} />
            {text.backs[back]}
          </>
        )}
      />
      <Switch name="fourColours" />
      <CardRow cards={SAMPLE_CARDS} />
    </>
  );
}

/** `forcedSetting` takes the place of the switch for forced cards. */
export function SettingsForm({ forcedSetting }: { readonly forcedSetting?: ReactNode }): ReactNode {
  const text = useSettingsText();
  const { muted } = useSettings();
  return (
    <div className="stack settings">
      <UnsavedSettings />
      <LanguageSwitch />
      <h2>{text.groups.play}</h2>
      <Choice
        name="speed"
        label={text.speed}
        values={SPEEDS}
        nameOf={(each) => text.speeds[each]}
      />
      <Switch name="oneTap" />
      {forcedSetting ?? <Switch name="playsForced" />}
      <HandSettings />
      <LookSettings />
      <h2>{text.groups.sound}</h2>
      <Toggle
        label={text.sounds}
        checked={!muted}
        onChange={(isOn) => changeSettings({ muted: !isOn })}
      />
      {!muted && <Switch name="sound" />}
      {canVibrate() && <Switch name="vibrates" />}
    </div>
  );
}
