import { useCatalogue } from '../../../ui/text/useText.ts';

const en = {
  file: {
    title: 'On the club’s own website',
    intro: 'Get the club’s text, results, champions and charts as one finished web page.',
    steps: (file: string): readonly string[] => [
      `Press “Publish” to get the file ${file}. Open it to see the page.`,
      'Upload the file to your website and link to it, or send it to whoever looks after the site.',
      'When there are new results, do it again and replace the old file.',
    ],
    whatShows: 'Names, points and notes can be read by all who see the page.',
    language: 'Language of the file',
    publish: 'Publish',
    needsServer: 'A page that keeps itself up to date needs the club to be on a server.',
  },
  live: {
    title: 'A page that keeps itself up to date',
    intro:
      'The same page can have a public address here, where new results show by themselves. Nobody can ' +
      'open or change the club from it.',
    isOn: 'The public page is on.',
    isOff: 'The public page is off.',
    switchOn: 'Switch on',
    switchOff: 'Switch off',
    see: 'See the page',
    address: 'Public address',
    addressHint: 'Anyone with it can see the page. It stays the same if you replace the links.',
    frame: 'Show it inside your website',
    frameHint: 'Paste this where your website lets you add HTML or embed something.',
    plainHttp: 'It will not work on a website with https, as this address has only http.',
    language: 'Language of the public page',
    offTitle: 'Switch off the public page',
    offWarning:
      'The address stops working for good, on your website too. If you switch on again, you get ' +
      'a new one.',
  },
};

type PublishText = typeof en;

const da: PublishText = {
  file: {
    title: 'På klubbens egen hjemmeside',
    intro: 'Få klubbens tekst, resultater, mestre og grafer som én færdig side.',
    steps: (file) => [
      `Tryk på »Udgiv«, så får du filen ${file}. Åbn den for at se siden.`,
      'Læg filen op på jeres hjemmeside, og link til den. Eller send den til den, der passer hjemmesiden.',
      'Når der er nye resultater, gør du det igen og erstatter den gamle fil.',
    ],
    whatShows: 'Navne, point og noter kan læses af alle, der ser siden.',
    language: 'Filens sprog',
    publish: 'Udgiv',
    needsServer: 'En side, der opdaterer sig selv, kræver, at klubben ligger på en server.',
  },
  live: {
    title: 'En side, der opdaterer sig selv',
    intro:
      'Den samme side kan få en offentlig adresse her, hvor nye resultater kommer med af sig selv. ' +
      'Ingen kan åbne eller ændre klubben derfra.',
    isOn: 'Den offentlige side er slået til.',
    isOff: 'Den offentlige side er slået fra.',
    switchOn: 'Slå til',
    switchOff: 'Slå fra',
    see: 'Se siden',
    address: 'Offentlig adresse',
    addressHint: 'Alle, der har den, kan se siden. Den ændres ikke, hvis I udskifter linkene.',
    frame: 'Vis den inde på jeres hjemmeside',
    frameHint: 'Sæt dette ind, hvor jeres hjemmeside lader dig tilføje HTML eller indlejre noget.',
    plainHttp:
      'Det virker ikke på en hjemmeside med https, for adressen her begynder kun med http.',
    language: 'Den offentlige sides sprog',
    offTitle: 'Slå den offentlige side fra',
    offWarning:
      'Adressen holder op med at virke for altid, også på jeres hjemmeside. Slår du siden til ' +
      'igen, får den en ny adresse.',
  },
};

const nb: PublishText = {
  file: {
    title: 'På klubbens egen nettside',
    intro: 'Få klubbens tekst, resultater, mestere og grafer som én ferdig side.',
    steps: (file) => [
      `Trykk på «Publiser», så får du filen ${file}. Åpne den for å se siden.`,
      'Last opp filen til nettsiden deres, og lenk til den. Eller send den til den som har ansvar for nettsiden.',
      'Når det kommer nye resultater, gjør du det igjen og erstatter den gamle filen.',
    ],
    whatShows: 'Navn, poeng og notater kan leses av alle som ser siden.',
    language: 'Språk i filen',
    publish: 'Publiser',
    needsServer: 'En side som oppdaterer seg selv, krever at klubben ligger på en server.',
  },
  live: {
    title: 'En side som oppdaterer seg selv',
    intro:
      'Den samme siden kan få en offentlig adresse her, der nye resultater kommer med av seg selv. ' +
      'Ingen kan åpne eller endre klubben derfra.',
    isOn: 'Den offentlige siden er slått på.',
    isOff: 'Den offentlige siden er slått av.',
    switchOn: 'Slå på',
    switchOff: 'Slå av',
    see: 'Se siden',
    address: 'Offentlig adresse',
    addressHint: 'Alle som har den, kan se siden. Den endres ikke om dere bytter ut lenkene.',
    frame: 'Vis den inne på nettsiden deres',
    frameHint: 'Lim inn dette der nettsiden lar deg legge til HTML eller bygge inn noe.',
    plainHttp: 'Det virker ikke på en nettside med https, for adressen her begynner bare med http.',
    language: 'Språk på den offentlige siden',
    offTitle: 'Slå av den offentlige siden',
    offWarning:
      'Adressen slutter å virke for godt, også på nettsiden deres. Slår du på siden igjen, får ' +
      'den en ny adresse.',
  },
};

export function usePublishText(): PublishText {
  return useCatalogue({ da, nb, en });
}
