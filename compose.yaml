# Stikk behind Caddy, with automatic HTTPS. docs/hosting.md has the steps.

# The volumes are named after this, and so are found again if the folder is renamed.
name: stikk

x-service: &service
  restart: unless-stopped
  init: true
  # Stikk takes up to ten seconds to stop.
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Unlike the default, this driver drops old logs.
  logging:
    driver: local

services:
  stikk:
    <<: *service
    build:
      context: .
      target: stikk
    environment:
      # Docker gives Caddy an address in one of these. Publish no port here: whoever reached it
      # from such an address could claim to be any visitor.
      STIKK_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      # An online match is filed under the day that it ends in this zone.
      TZ: ${TZ:-Europe/Copenhagen}
      # Without a value, each is passed on only if .env sets it.
      STIKK_CLOSED:
      STIKK_MAX_STORAGE:
    volumes:
      - data:/data

  caddy:
    <<: *service
    build:
      context: .
      target: caddy-for-stikk
    depends_on: [stikk]
    # Caddy's program file asks for this, and does not start without it.
    cap_add: [NET_BIND_SERVICE]
    environment:
      STIKK_DOMAIN: ${STIKK_DOMAIN:?write the host name in the file .env, as STIKK_DOMAIN=stikk.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - certificates:/data

networks:
  default:
    # Without it, Docker passes on all IPv6 visitors as one address.
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd6b:91c4:4747::/64

volumes:
  data:
  certificates:
