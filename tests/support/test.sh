# shellcheck shell=sh
# What every shell test starts with: the program, a scratch folder, and assertions.
set -eu
quarters=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch/data"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER

die() {
    echo "FAILED: $*" >&2
    exit 1
}

same() {
    [ "$1" = "$2" ] || die "expected '$2', but got '$1'"
}

# refused STATUS TEXT ARGUMENTS...: the program exits so, says so, and prints nothing else.
refused() {
    expected=$1 text=$2
    shift 2
    status=0
    "$quarters" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    [ "$status" = "$expected" ] || die "'$*' exits with $status: $(cat "$scratch/err")"
    grep -qF -- "$text" "$scratch/err" || die "'$*' says: $(cat "$scratch/err")"
    [ ! -s "$scratch/out" ] || die "'$*' prints: $(cat "$scratch/out")"
}

# await SECONDS COMMAND...: waits for the command to succeed.
await() {
    tries=$(($1 * 5))
    shift
    until "$@" >/dev/null 2>&1; do
        tries=$((tries - 1))
        [ "$tries" -gt 0 ] || die "gave up waiting for: $*"
        sleep 0.2
    done
}
