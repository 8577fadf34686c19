import { useCatalogue } from '../../ui/text/useText.ts';

const en = {
  notes: {
    openLink: 'Club, table or cards',
    install: 'On your home screen',
    move: 'Or save a copy',
    ownSite: 'Step by step',
  },
  noServer: {
    title: 'Online play needs a server',
    advice:
      'This Stikk stands on an ordinary website, so it has no online tables. If you have been invited to one, follow the link in the invitation.',
  },
  open: {
    about: 'Has someone sent you a link to a club, a table, a seat or some cards? Open it here.',
    how: 'On a phone: hold your finger on the link in the message, and choose “Copy”. Then hold it on the field above, and choose “Paste”.',
  },
  install: {
    about: 'Stikk gets its own icon, and fills the whole screen. It is free, and needs no account.',
    installed: 'Stikk is installed. Open it from its icon.',
    startsEmpty:
      'The installed app cannot see what Safari has kept, so it starts empty. Bring your matches and clubs along.',
    offline: {
      coming: 'Stikk is being made ready for use without a connection. Keep it open a moment.',
      failed: 'Stikk is not yet ready for use without a connection. It tries again next time.',
      insecure:
        'Here Stikk works only with a connection, as its address does not begin with “https”.',
      refused: 'Here Stikk works only with a connection. A private window may be the reason.',
    },
    devices: {
      iphone: {
        title: 'On an iPhone or iPad',
        steps: [
          'Open Stikk in Safari.',
          'Tap “Share”, the square with an arrow. If you do not see it, first tap the three dots.',
          'Scroll down, and tap “Add to Home Screen”.',
          'Tap “Add”. From now on, open Stikk from its icon.',
        ],
      },
      android: {
        title: 'On an Android phone',
        steps: [
          'Open the browser’s menu, most often three dots.',
          'Tap “Add to Home screen” or “Install app”.',
        ],
      },
      computer: {
        title: 'On a computer',
        steps: [
          'In Chrome or Edge, click the install icon at the right of the address bar.',
          'In Safari, choose “Add to Dock” in the “File” menu.',
          'In other browsers, save a bookmark.',
        ],
      },
    },
  },
  ownSite: {
    about:
      'If your club has a website, Stikk can stand there. The members can then play against the bots and keep score, and the results can be shown on the site. It is free. This is easiest on a computer.',
    download: 'Download Stikk as a folder',
    noZip: {
      missing: 'The folder cannot be downloaded here. Ask whoever put up this Stikk for stikk.zip.',
      unanswered: 'You need a connection to download the folder.',
    },
    upload: {
      title: 'Put Stikk on the site',
      steps: [
        'Unpack the file stikk.zip. Find the folder “stikk” that holds index.html.',
        'Sign in at the firm that hosts your site, and open its file manager. A site builder that cannot take a folder will not do.',
        'Upload the whole folder “stikk” beside the site’s other files.',
        'Open your site’s address with /stikk/ at the end. Use one that begins with “https”.',
        'Send that address to the members. “Install Stikk” puts it on their home screens.',
      ],
    },
    results: {
      title: 'Show the club’s results',
      steps: [
        'Open your new Stikk on the device that is to keep the results, and make a club under “Clubs”.',
        'Under “Files” you can read in the old results, from a spreadsheet or a web page.',
        'Press “Publish” in the same place, and upload the page that you get. Do that again when there are new results.',
        'The club is kept on that device only, so save a copy when Stikk reminds you.',
      ],
    },
    update: {
      title: 'A new version',
      about:
        'Upload the new folder over the old one. Keep the folder’s name and the site’s address, as the members’ matches and clubs belong to them.',
    },
    server: {
      title: 'What needs a server',
      about:
        'To play together online, or to share one club among several phones, you need a Stikk server. Someone at home with computers can set one up, and your club can then move there with all its history.',
    },
  },
};

type ReachText = typeof en;

const da: ReachText = {
  notes: {
    openLink: 'Klub, bord eller kort',
    install: 'På din hjemmeskærm',
    move: 'Eller gem en kopi',
    ownSite: 'Trin for trin',
  },
  noServer: {
    title: 'Onlinespil kræver en server',
    advice:
      'Dette Stikk ligger på en almindelig hjemmeside, så det har ingen onlineborde. Er du inviteret til et, så følg linket i invitationen.',
  },
  open: {
    about: 'Har du fået et link til en klub, et bord, en plads eller nogle kort? Åbn det her.',
    how: 'På en telefon: Hold fingeren på linket i beskeden, og vælg »Kopiér«. Hold den så på feltet ovenfor, og vælg »Sæt ind«.',
  },
  install: {
    about: 'Stikk får sit eget ikon og fylder hele skærmen. Det er gratis og kræver ingen konto.',
    installed: 'Stikk er installeret. Åbn det med ikonet.',
    startsEmpty:
      'Den installerede app kan ikke se det, Safari har gemt, så den begynder tom. Tag dine spil og klubber med.',
    offline: {
      coming: 'Stikk gøres klar til brug uden net. Lad det stå åbent et øjeblik.',
      failed: 'Stikk er endnu ikke klar til brug uden net. Det prøver igen næste gang.',
      insecure: 'Her virker Stikk kun med net, fordi adressen ikke begynder med »https«.',
      refused: 'Her virker Stikk kun med net. Det kan skyldes, at vinduet er privat.',
    },
    devices: {
      iphone: {
        title: 'På en iPhone eller iPad',
        steps: [
          'Åbn Stikk i Safari.',
          'Tryk på »Del«, firkanten med en pil. Kan du ikke se den, så tryk først på de tre prikker.',
          'Rul ned, og tryk på »Føj til hjemmeskærm«.',
          'Tryk på »Tilføj«. Åbn fremover Stikk med ikonet.',
        ],
      },
      android: {
        title: 'På en Android-telefon',
        steps: [
          'Åbn browserens menu, som oftest tre prikker.',
          'Tryk på »Føj til startskærm« eller »Installer app«.',
        ],
      },
      computer: {
        title: 'På en computer',
        steps: [
          'I Chrome eller Edge: Klik på installer-ikonet til højre i adresselinjen.',
          'I Safari: Vælg »Føj til Dock« i menuen »Arkiv«.',
          'I andre browsere: Gem et bogmærke.',
        ],
      },
    },
  },
  ownSite: {
    about:
      'Har klubben en hjemmeside, kan Stikk ligge der. Så kan medlemmerne spille mod robotterne og føre regnskab, og resultaterne kan vises på siden. Det er gratis. Det er nemmest at gøre på en computer.',
    download: 'Hent Stikk som en mappe',
    noZip: {
      missing: 'Mappen kan ikke hentes her. Bed den, der har lagt dette Stikk op, om stikk.zip.',
      unanswered: 'Du skal have net for at hente mappen.',
    },
    upload: {
      title: 'Læg Stikk på hjemmesiden',
      steps: [
        'Pak filen stikk.zip ud. Find den mappe »stikk«, som index.html ligger i.',
        'Log ind hos jeres webhotel, og åbn filhåndteringen. En hjemmesidebygger, der ikke kan tage imod en mappe, kan ikke bruges.',
        'Læg hele mappen »stikk« op ved siden af hjemmesidens andre filer.',
        'Åbn hjemmesidens adresse med /stikk/ til sidst. Brug en, der begynder med »https«.',
        'Send den adresse til medlemmerne. Med »Installer Stikk« får de det på hjemmeskærmen.',
      ],
    },
    results: {
      title: 'Vis klubbens resultater',
      steps: [
        'Åbn jeres nye Stikk på den enhed, der skal gemme resultaterne, og opret en klub under »Klubber«.',
        'Under »Filer« kan du indlæse de gamle resultater fra et regneark eller en hjemmeside.',
        'Tryk på »Udgiv« samme sted, og læg den side op, som du får. Gør det igen, når der er nye resultater.',
        'Klubben er kun gemt på den enhed, så gem en kopi, når Stikk minder dig om det.',
      ],
    },
    update: {
      title: 'En ny udgave',
      about:
        'Læg den nye mappe oven i den gamle. Behold mappens navn og hjemmesidens adresse, for medlemmernes spil og klubber hører til dem.',
    },
    server: {
      title: 'Det kræver en server',
      about:
        'Vil I spille sammen online eller dele én klub mellem flere telefoner, skal I bruge en Stikk-server. En, der er vant til computere, kan sætte den op, og så kan klubben flytte derhen med hele sin historik.',
    },
  },
};

const nb: ReachText = {
  notes: {
    openLink: 'Klubb, bord eller kort',
    install: 'På hjemskjermen din',
    move: 'Eller lagre en kopi',
    ownSite: 'Trinn for trinn',
  },
  noServer: {
    title: 'Spill på nett krever en server',
    advice:
      'Dette Stikk ligger på en vanlig nettside, så det har ingen bord på nett. Er du invitert til et, følger du lenken i invitasjonen.',
  },
  open: {
    about: 'Har du fått en lenke til en klubb, et bord, en plass eller noen kort? Åpne den her.',
    how: 'På en telefon: Hold fingeren på lenken i meldingen, og velg «Kopier». Hold den så på feltet over, og velg «Lim inn».',
  },
  install: {
    about: 'Stikk får sitt eget ikon og fyller hele skjermen. Det er gratis og krever ingen konto.',
    installed: 'Stikk er installert. Åpne det med ikonet.',
    startsEmpty:
      'Den installerte appen kan ikke se det Safari har lagret, så den starter tom. Ta med deg partiene og klubbene dine.',
    offline: {
      coming: 'Stikk gjøres klart til bruk uten nett. La det stå åpent et øyeblikk.',
      failed: 'Stikk er ennå ikke klart til bruk uten nett. Det prøver igjen neste gang.',
      insecure: 'Her virker Stikk bare med nett, fordi adressen ikke begynner med «https».',
      refused: 'Her virker Stikk bare med nett. Det kan skyldes at vinduet er privat.',
    },
    devices: {
      iphone: {
        title: 'På en iPhone eller iPad',
        steps: [
          'Åpne Stikk i Safari.',
          'Trykk på «Del», firkanten med en pil. Ser du den ikke, trykker du først på de tre prikkene.',
          'Rull ned, og trykk på «Legg til på Hjem-skjerm».',
          'Trykk på «Legg til». Åpne heretter Stikk med ikonet.',
        ],
      },
      android: {
        title: 'På en Android-telefon',
        steps: [
          'Åpne menyen i nettleseren, som oftest tre prikker.',
          'Trykk på «Legg til på startskjermen» eller «Installer app».',
        ],
      },
      computer: {
        title: 'På en datamaskin',
        steps: [
          'I Chrome eller Edge: Klikk på installer-ikonet til høyre i adresselinjen.',
          'I Safari: Velg «Legg til i Dock» i «Fil»-menyen.',
          'I andre nettlesere: Lagre et bokmerke.',
        ],
      },
    },
  },
  ownSite: {
    about:
      'Har klubben en nettside, kan Stikk ligge der. Da kan medlemmene spille mot robotene og føre poeng, og resultatene kan vises på siden. Det er gratis. Det er lettest å gjøre på en datamaskin.',
    download: 'Last ned Stikk som en mappe',
    noZip: {
      missing: 'Mappen kan ikke lastes ned her. Be den som la ut dette Stikk, om stikk.zip.',
      unanswered: 'Du må ha nett for å laste ned mappen.',
    },
    upload: {
      title: 'Legg Stikk på nettsiden',
      steps: [
        'Pakk ut filen stikk.zip. Finn mappen «stikk» som index.html ligger i.',
        'Logg inn hos webhotellet deres, og åpne filbehandleren. En nettsidebygger som ikke kan ta imot en mappe, kan ikke brukes.',
        'Last opp hele mappen «stikk» ved siden av de andre filene til nettsiden.',
        'Åpne adressen til nettsiden med /stikk/ til slutt. Bruk en som begynner med «https».',
        'Send den adressen til medlemmene. Med «Installer Stikk» får de det på hjemskjermen.',
      ],
    },
    results: {
      title: 'Vis klubbens resultater',
      steps: [
        'Åpne deres nye Stikk på enheten som skal lagre resultatene, og opprett en klubb under «Klubber».',
        'Under «Filer» kan du lese inn de gamle resultatene fra et regneark eller en nettside.',
        'Trykk på «Publiser» samme sted, og last opp siden du får. Gjør det igjen når det er nye resultater.',
        'Klubben er bare lagret på den enheten, så lagre en kopi når Stikk minner deg på det.',
      ],
    },
    update: {
      title: 'En ny versjon',
      about:
        'Last opp den nye mappen over den gamle. Behold navnet på mappen og adressen til nettsiden, for medlemmenes partier og klubber hører til dem.',
    },
    server: {
      title: 'Dette krever en server',
      about:
        'Vil dere spille sammen på nett eller dele én klubb mellom flere telefoner, trenger dere en Stikk-server. En som er vant med datamaskiner, kan sette den opp, og da kan klubben flytte dit med hele historikken.',
    },
  },
};

export function useReachText(): ReachText {
  return useCatalogue({ da, nb, en });
}
