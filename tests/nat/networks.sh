#!/bin/bash
# Runs a command on a small internet of network namespaces, which touches nothing of this machine's and ends with the
# command. It needs root, iproute2 and nftables.
#
#   ada 192.168.1.2 ─┬─ router_a 203.0.113.10 ─┬─ router_b 203.0.113.20 ─── bo 192.168.2.2
#   cy  192.168.1.3 ─┘                the command, 203.0.113.1
set -euo pipefail
[[ ${1:-} == --inside ]] || exec unshare --mount --net --pid --kill-child --mount-proc "$0" --inside "$@"
shift
mount -t tmpfs none /run
# An X server in here would not see those outside, and would take their sockets.
mkdir -p /tmp/.X11-unix && mount -t tmpfs none /tmp/.X11-unix

ip link set dev lo up
ip link add name internet up type bridge
ip address add 203.0.113.1/24 dev internet

add_namespace() { ip netns add "$1" && ip -n "$1" link set dev lo up; }

# Like a home router, it lets in only what answers something that went out.
add_router() {
  local name=$1 outside=$2 inside=$3
  add_namespace "$name"
  ip link add name "$name" up master internet type veth peer name wan netns "$name"
  ip -n "$name" link add name lan up type bridge mcast_snooping 0
  ip -n "$name" link set dev wan up
  ip -n "$name" address add "$outside/24" dev wan
  ip -n "$name" address add "$inside/24" dev lan
  ip -n "$name" route add default via 203.0.113.1
  ip netns exec "$name" sh -c 'echo 1 >/proc/sys/net/ipv4/ip_forward'
  ip netns exec "$name" nft -f - <<RULES
table ip router {
  chain out { type nat hook postrouting priority 100; oifname "wan" masquerade; }
  chain in { type filter hook input priority 0; iifname "wan" drop; }
}
RULES
}

add_machine() {
  local name=$1 router=$2 address=$3
  add_namespace "$name"
  ip -n "$router" link add name "$name" up master lan type veth peer name eth0 netns "$name"
  ip -n "$name" link set dev eth0 up
  ip -n "$name" address add "$address/24" dev eth0
  ip -n "$name" route add default via "${address%.*}.1"
}

add_router router_a 203.0.113.10 192.168.1.1
add_router router_b 203.0.113.20 192.168.2.1
add_machine ada router_a 192.168.1.2
add_machine cy router_a 192.168.1.3
add_machine bo router_b 192.168.2.2
"$@"
