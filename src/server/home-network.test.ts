import { expect, it } from 'vitest';
import { networkAddresses } from './home-network.ts';

const [VPN, BRIDGE, CABLE, WIFI] = ['10.8.0.2', '172.17.0.1', '192.168.2.7', '192.168.1.23'];
const card = (address, mac = '02:00:00:00:00:01') => ({ address, mac, family: 'IPv4' });
const INTERFACES = {
  lo: [{ ...card('127.0.0.1'), internal: true }],
  tun0: [card(VPN, '00:00:00:00:00:00')],
  br0: [card(BRIDGE)],
  en1: [card(CABLE)],
  en0: [{ ...card('fe80::1'), family: 'IPv6' }, card(WIFI)],
};

function linux(...routes) {
  const lines = routes.map(([name, metric, mask = '00000000']) =>
    [name, '00000000', '0101A8C0', '0003', 0, 0, metric, mask, 0, 0, 0].join('\t'),
  );
  return ['Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask', ...lines].join('\n');
}

const WINDOWS = `Network Destination        Netmask          Gateway       Interface  Metric
          0.0.0.0        128.0.0.0         10.8.0.1       172.17.0.1      3
          0.0.0.0          0.0.0.0      192.168.2.1      192.168.2.7    281
          0.0.0.0          0.0.0.0   Auf Verbindung     192.168.1.23     35
Persistent Routes:
          0.0.0.0          0.0.0.0      192.168.2.1       1
`.replaceAll('\n', '\r\n');

const MACOS = `Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg                tun0
default            192.168.1.1        UGScg                 en0
default            192.168.2.1        UGScIg                en1
`;

it.each([
  ['a VPN that is listed first', linux(['en0', 600]), [WIFI, BRIDGE, CABLE, VPN]],
  ['two default routes', linux(['en1', 1000], ['en0', 600]), [WIFI, CABLE, BRIDGE, VPN]],
  ['a VPN with a default route', linux(['tun0', 50], ['en0', 600]), [WIFI, VPN, BRIDGE, CABLE]],
  ['a route to half of all', linux(['br0', 0, '00000080'], ['en0', 9]), [WIFI, BRIDGE, CABLE, VPN]],
  ['the table of Windows', WINDOWS, [WIFI, CABLE, BRIDGE, VPN]],
  ['the table of macOS', MACOS, [WIFI, CABLE, BRIDGE, VPN]],
  ['no default route', linux(), [BRIDGE, CABLE, WIFI, VPN]],
  ['no table', '', [BRIDGE, CABLE, WIFI, VPN]],
])('puts the address for phones first, given %s', (_, table, expected) => {
  expect(networkAddresses(INTERFACES, table)).toEqual(expected);
});
