#!/bin/sh
# Runs a bot on Linux inside bubblewrap. It has no network, and sees only the system's programs and its own folder.
# Usage: sh sandbox.sh FOLDER COMMAND...
# Try: twoply league connect4 random "Ann=run:sh examples/sandbox.sh examples python3 bot.py"
set -eu
folder=$(realpath "$1")
shift
# The "--" keeps the command from being read as more options.
set -- -- "$@"

# Debian's Java is started through /etc/alternatives, and keeps its settings in /etc/java-VERSION.
for path in /etc/alternatives /etc/java* /bin /lib /lib64; do
  set -- --ro-bind-try "$path" "$path" "$@"
done

# --unshare-all cuts off the network and the other processes. --die-with-parent ends the bot when twoply ends the
# sandbox. --cap-drop matters if you are root, who could otherwise make the folder writable again.
exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL \
  --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp \
  --ro-bind /usr /usr --proc /proc --dev /dev --tmpfs /tmp \
  --ro-bind "$folder" /entry --chdir /entry \
  "$@"
