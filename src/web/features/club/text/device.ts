import type { Translated } from '../../../../words/language.ts';
import { useCatalogue } from '../../../ui/text/useText.ts';
import type { MoveFailure } from '../data/device-move.ts';
import type { Taken } from '../data/device-transfer.ts';
import { results as daResults } from './da.ts';
import { results as enResults } from './en.ts';
import { results as nbResults } from './nb.ts';

type TakenText = Record<Taken['outcome'], (name: string, results: number) => string>;
type MoveFailures = Record<
  MoveFailure | 'unanswered' | 'too-large' | 'bad-request' | 'wrong-key',
  string
>;

const en = {
  place: {
    label: 'Where is it to be kept?',
    server: 'On the server',
    device: 'On this device',
    deviceHint:
      'The club is kept only in this browser. Links and online ' +
      'tables need a server, and you can move the club to one later.',
  },
  list: {
    onServer: (role: string) => `On the server. ${role}`,
    onDevice: 'On this device',
    needsCopy: 'On this device. Has changes that are not in a saved copy',
    moved: (host: string) => `Has moved to ${host}`,
    gone: 'No longer on this device',
    needsServer: 'On a server. Open it with its link',
  },
  home: {
    here: 'This club is kept only on this device.',
    needsCopy: 'It has changes that are not in a saved copy.',
    save: 'Save a copy',
    title: 'Where the club is kept',
    risk:
      'If the device is lost or the browser is cleared, only a saved copy can bring the club ' +
      'back. A copy also carries it to another device.',
  },
  move: {
    title: 'Move to a server',
    why:
      'Links for the others and online tables need a server. The club moves with all its ' +
      'results and changes, and is from then on edited there.',
    address: 'The address of a Stikk server',
    action: 'Move the club',
    busy: 'Moving the club…',
    failures: {
      'bad-address': 'That is not a web address. It should look like stikk.example.org.',
      insecure:
        'This page uses https, so the browser will not let it reach an address that begins with ' +
        'http. Use the server’s https address.',
      'no-answer':
        'There was no answer. Check the address and your connection. If both are right, the ' +
        'server may have an older Stikk, which must be updated first.',
      'not-stikk': 'Something answers at that address, but it is not a Stikk server.',
      older: 'That server has an older Stikk, which must be updated first.',
      unanswered:
        'The server did not answer, so the club is still here. Try again; it will not be doubled.',
      'too-large':
        'With all its changes, the club is too large to move. Export its results instead.',
      'wrong-key': 'The club is on that server already, with new links. Ask an editor for them.',
      'bad-request': 'The server would not take the club. It is still here.',
    } satisfies MoveFailures,
  },
  moved: {
    title: 'The club has moved',
    to: (host: string) => `It is now kept at ${host}, with all its results and changes.`,
    unsent: (host: string) =>
      `It is now kept at ${host}, but the latest changes from this device are not there yet.`,
    send: 'Send them now',
    pads: 'The score pad on this device can still send matches to it.',
    forgetWarning:
      'The club stays on the server, but you need the link to open it, and the score pad here ' +
      'can no longer send to it. Whatever has not been sent will not reach it.',
  },
  remove: {
    action: 'Delete the club',
    question: (name: string) => `Delete ${name}?`,
    warning: (count: number) =>
      `The club is kept only on this device. It is deleted for good, with ${enResults(count)} ` +
      'and all its changes. This cannot be undone.',
    confirm: 'Delete for good',
  },
  taken: {
    new: (name, count) => `${name} is now on this device, with ${enResults(count)}.`,
    known: (name) => `This device already had all of ${name}.`,
    longer: (name) => `${name} has been brought up to date from the file.`,
    joined: (name, count) =>
      `${name} had been changed both here and where the file was saved. ${enResults(count)} ` +
      'added or corrected from the file. Nothing here was deleted or renamed, so look the club over.',
    damaged: (name) => `The club ${name} is damaged in the file, and was not loaded.`,
    newer: (name) => `${name} was saved by a newer Stikk. Update Stikk, and load the file again.`,
    'too-large': (name) => `${name} is more than a club can hold, and was not loaded.`,
    'device-full': (name) => `There is no room for ${name} on this device, so it was not loaded.`,
    'device-refused': (name) => `The browser would not store ${name}, so it was not loaded.`,
  } as TakenText,
};

type DeviceText = typeof en;

const da: DeviceText = {
  place: {
    label: 'Hvor skal den ligge?',
    server: 'På serveren',
    device: 'På denne enhed',
    deviceHint:
      'Klubben ligger kun i denne browser. Links og onlinespil ' +
      'kræver en server, og du kan flytte klubben til en senere.',
  },
  list: {
    onServer: (role) => `På serveren. ${role}`,
    onDevice: 'På denne enhed',
    needsCopy: 'På denne enhed. Har ændringer, der ikke er gemt i en kopi',
    moved: (host) => `Er flyttet til ${host}`,
    gone: 'Ligger ikke længere på denne enhed',
    needsServer: 'På en server. Åbn den med dens link',
  },
  home: {
    here: 'Klubben ligger kun på denne enhed.',
    needsCopy: 'Den har ændringer, der ikke er gemt i en kopi.',
    save: 'Gem en kopi',
    title: 'Her ligger klubben',
    risk:
      'Bliver enheden væk, eller bliver browseren ryddet, kan kun en gemt kopi bringe klubben ' +
      'tilbage. Med en kopi kan du også tage den med til en anden enhed.',
  },
  move: {
    title: 'Flyt til en server',
    why:
      'Links til de andre og onlinespil kræver en server. Klubben flytter med alle resultater ' +
      'og ændringer og redigeres derefter dér.',
    address: 'Adressen på en Stikk-server',
    action: 'Flyt klubben',
    busy: 'Flytter klubben…',
    failures: {
      'bad-address': 'Det er ikke en webadresse. Den skal ligne stikk.example.org.',
      insecure:
        'Denne side bruger https, så browseren lader den ikke nå en adresse, der begynder med ' +
        'http. Brug serverens https-adresse.',
      'no-answer':
        'Der kom intet svar. Tjek adressen og forbindelsen. Er begge i orden, har serveren ' +
        'måske en ældre udgave af Stikk, som først skal opdateres.',
      'not-stikk': 'Noget svarer på den adresse, men det er ikke en Stikk-server.',
      older: 'Serveren har en ældre udgave af Stikk, som først skal opdateres.',
      unanswered:
        'Serveren svarede ikke, så klubben ligger stadig her. Prøv igen; der bliver ikke to af den.',
      'too-large':
        'Med alle sine ændringer er klubben for stor til at flytte. Eksportér resultaterne i stedet.',
      'wrong-key':
        'Klubben ligger allerede på den server med nye links. Bed en fra klubben om dem.',
      'bad-request': 'Serveren ville ikke tage imod klubben. Den ligger stadig her.',
    },
  },
  moved: {
    title: 'Klubben er flyttet',
    to: (host) => `Den ligger nu på ${host} med alle resultater og ændringer.`,
    unsent: (host) =>
      `Den ligger nu på ${host}, men de seneste ændringer fra denne enhed er ikke nået frem endnu.`,
    send: 'Send dem nu',
    pads: 'Regnskabsblokken på denne enhed kan stadig sende spil til den.',
    forgetWarning:
      'Klubben bliver på serveren, men du skal bruge linket for at åbne den, og regnskabsblokken ' +
      'her kan ikke længere sende til den. Det, der ikke er sendt, når ikke frem.',
  },
  remove: {
    action: 'Slet klubben',
    question: (name) => `Vil du slette ${name}?`,
    warning: (count) =>
      `Klubben ligger kun på denne enhed. Den slettes for altid med ${daResults(count)} og alle ` +
      'ændringer. Det kan ikke fortrydes.',
    confirm: 'Slet for altid',
  },
  taken: {
    new: (name, count) => `${name} ligger nu på denne enhed med ${daResults(count)}.`,
    known: (name) => `Denne enhed havde allerede alt fra ${name}.`,
    longer: (name) => `${name} er ført ajour fra filen.`,
    joined: (name, count) =>
      `${name} var ændret både her og dér, hvor filen blev gemt. ${daResults(count)} er tilføjet ` +
      'eller rettet fra filen. Intet her er slettet eller omdøbt, så se klubben efter.',
    damaged: (name) => `Klubben ${name} er beskadiget i filen og blev ikke indlæst.`,
    newer: (name) => `${name} er gemt af en nyere Stikk. Opdater Stikk, og indlæs filen igen.`,
    'too-large': (name) => `${name} er mere, end en klub kan rumme, og blev ikke indlæst.`,
    'device-full': (name) => `Der er ikke plads til ${name} på enheden, så den blev ikke indlæst.`,
    'device-refused': (name) => `Browseren ville ikke gemme ${name}, så den blev ikke indlæst.`,
  },
};

const nb: DeviceText = {
  place: {
    label: 'Hvor skal den ligge?',
    server: 'På serveren',
    device: 'På denne enheten',
    deviceHint:
      'Klubben ligger bare i denne nettleseren. Lenker og spill på nett krever ' +
      'en server, og du kan flytte klubben til en senere.',
  },
  list: {
    onServer: (role) => `På serveren. ${role}`,
    onDevice: 'På denne enheten',
    needsCopy: 'På denne enheten. Har endringer som ikke er lagret i en kopi',
    moved: (host) => `Er flyttet til ${host}`,
    gone: 'Ligger ikke lenger på denne enheten',
    needsServer: 'På en server. Åpne den med lenken',
  },
  home: {
    here: 'Klubben ligger bare på denne enheten.',
    needsCopy: 'Den har endringer som ikke er lagret i en kopi.',
    save: 'Lagre en kopi',
    title: 'Her ligger klubben',
    risk:
      'Blir enheten borte eller nettleseren tømt, er det bare en lagret kopi som kan gi deg ' +
      'klubben tilbake. Med en kopi kan du også ta den med til en annen enhet.',
  },
  move: {
    title: 'Flytt til en server',
    why:
      'Lenker til de andre og spill på nett krever en server. Klubben flytter med alle resultater og ' +
      'endringer, og redigeres deretter der.',
    address: 'Adressen til en Stikk-server',
    action: 'Flytt klubben',
    busy: 'Flytter klubben…',
    failures: {
      'bad-address': 'Det er ikke en nettadresse. Den skal ligne på stikk.example.org.',
      insecure:
        'Denne siden bruker https, så nettleseren lar den ikke nå en adresse som begynner med ' +
        'http. Bruk https-adressen til serveren.',
      'no-answer':
        'Det kom ikke noe svar. Sjekk adressen og forbindelsen. Er begge i orden, har serveren ' +
        'kanskje en eldre utgave av Stikk, som må oppdateres først.',
      'not-stikk': 'Noe svarer på den adressen, men det er ikke en Stikk-server.',
      older: 'Serveren har en eldre utgave av Stikk, som må oppdateres først.',
      unanswered:
        'Serveren svarte ikke, så klubben ligger fortsatt her. Prøv igjen; det blir ikke to av den.',
      'too-large':
        'Med alle endringene er klubben for stor til å flyttes. Eksporter resultatene i stedet.',
      'wrong-key':
        'Klubben ligger allerede på den serveren, med nye lenker. Be noen i klubben om dem.',
      'bad-request': 'Serveren ville ikke ta imot klubben. Den ligger fortsatt her.',
    },
  },
  moved: {
    title: 'Klubben er flyttet',
    to: (host) => `Den ligger nå på ${host}, med alle resultater og endringer.`,
    unsent: (host) =>
      `Den ligger nå på ${host}, men de siste endringene fra denne enheten er ikke kommet fram ennå.`,
    send: 'Send dem nå',
    pads: 'Poengblokken på denne enheten kan fortsatt sende partier til den.',
    forgetWarning:
      'Klubben blir på serveren, men du trenger lenken for å åpne den, og poengblokken her kan ' +
      'ikke lenger sende til den. Det som ikke er sendt, kommer ikke fram.',
  },
  remove: {
    action: 'Slett klubben',
    question: (name) => `Vil du slette ${name}?`,
    warning: (count) =>
      `Klubben ligger bare på denne enheten. Den slettes for godt, med ${nbResults(count)} og ` +
      'alle endringer. Det kan ikke angres.',
    confirm: 'Slett for godt',
  },
  taken: {
    new: (name, count) => `${name} ligger nå på denne enheten, med ${nbResults(count)}.`,
    known: (name) => `Denne enheten hadde alt fra ${name} fra før.`,
    longer: (name) => `${name} er oppdatert fra filen.`,
    joined: (name, count) =>
      `${name} var endret både her og der filen ble lagret. ${nbResults(count)} er lagt til ` +
      'eller rettet fra filen. Ingenting her er slettet eller har fått nytt navn, så se over klubben.',
    damaged: (name) => `Klubben ${name} er skadet i filen, og ble ikke lest inn.`,
    newer: (name) => `${name} er lagret av en nyere Stikk. Oppdater Stikk, og les inn filen igjen.`,
    'too-large': (name) => `${name} er mer enn en klubb har plass til, og ble ikke lest inn.`,
    'device-full': (name) => `Det er ikke plass til ${name} på enheten, så den ble ikke lest inn.`,
    'device-refused': (name) => `Nettleseren ville ikke lagre ${name}, så den ble ikke lest inn.`,
  },
};

const TEXT: Translated<DeviceText> = { en, da, nb };

export function useDeviceText(): DeviceText {
  return useCatalogue(TEXT);
}
