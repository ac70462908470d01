#!/bin/sh
# Two real windows host and join by real keys, on loopback, and each sees the other's hero move.
. tests/support/test.sh

started=''
trap 'kill $started 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export SDL_AUDIODRIVER=dummy
unset QUARTERS_PASSWORD
# SDL unloads D-Bus without shutting it down.
echo 'leak:libdbus-1.so' >"$scratch/leaks"
export LSAN_OPTIONS="suppressions=$scratch/leaks:print_suppressions=0"
width=1024 height=400
password='open sesame 42'
autosave="$scratch/host/data/saves/dungeon-auto-1.dat"

# So many pixels change when a hero comes or goes, and far fewer by flickering and breathing.
enough=700

on() {
    display=$(cat "$scratch/$1/display")
    shift
    DISPLAY=":$display" "$@"
}

# The red of each pixel in a band across the floor, which no readout, hint or chat reaches.
picture() {
    tail -c $((width * 4 * 200)) "$scratch/$1/Xvfb_screen0" | head -c $((width * 4 * 130)) |
        od -An -v -tu1 -w$((width * 4)) | awk '{ for (x = 300; x < 780; x++) print $(4 * x + 3) }'
}

is_lit() { picture "$1" | awk '$1 > 60 { lit++ } END { exit lit < 1000 }'; }

# Each pixel's least and most while nobody moves. A change is a pixel well outside them.
remember() {
    for shot in 1 2 3 4 5 6 7 8 9; do
        picture "$1" >"$scratch/$1/shot$shot"
        sleep 0.3
    done
    paste "$scratch/$1/shot"* | awk '{
        least = most = $1
        for (i = 2; i <= NF; i++) { if ($i < least) least = $i; if ($i > most) most = $i }
        print least, most
    }' >"$scratch/$1/before"
}
change() {
    picture "$1" | paste - "$scratch/$1/before" |
        awk '$1 < $2 - 50 || $1 > $3 + 50 { changed++ } END { print changed + 0 }'
}

# open_window WHO ARGUMENTS...: each has a display of its own, and so keeps the focus.
open_window() {
    who=$1
    shift
    mkdir "$scratch/$who"
    Xvfb -displayfd 3 -screen 0 ${width}x${height}x24 -nolisten tcp -noreset -fbdir "$scratch/$who" \
        3>"$scratch/$who/display" 2>/dev/null &
    started="$! $started"
    await 30 test -s "$scratch/$who/display"
    on "$who" xdotool mousemove 1 1
    DISPLAY=":$(cat "$scratch/$who/display")" "$quarters" "$@" --size ${width}x${height} \
        --data-dir "$scratch/$who/data" 2>"$scratch/$who/log" &
    window=$!
    started="$window $started"
    await 120 has_drawn "$who"
    on "$who" xdotool search --name '^Quarters$' windowfocus --sync
}
has_drawn() { picture "$1" | grep -qv '^0$'; }

# The port of the process's socket on loopback, in hexadecimal.
port_of() {
    for file in "/proc/$1/fd/"*; do readlink "$file"; done | tr -dc '0-9:\n' | sed -n 's/^://p' |
        awk 'NR == FNR { own[$1]; next } $10 in own && sub(/^0100007F:/, "", $2) { print $2 }' \
            - /proc/net/udp | grep .
}

# The keypad's Enter leads through the opening and the Duke's hall, and does nothing below.
both_go_down() {
    on host xdotool key --delay 150 KP_Enter KP_Enter
    on guest xdotool key --delay 150 KP_Enter KP_Enter
    "$quarters" sim dungeon --load "$autosave" --ticks 1 --trace |
        jq -se '.[0] | .state.place == "cellars" and (.entities | map(select(.kind == "hero")) | length == 2)'
}

is_calm() {
    remember "$1"
    for _ in 1 2 3 4; do
        sleep 0.7
        [ "$(change "$1")" -lt $((enough / 2)) ] || return 1
    done
    is_lit "$1"
}

# sees STANDER WALKER: the stander's picture is calm until the walker steps from side to side.
sees() {
    await 2 is_calm "$1"
    for key in d d a a a a d d d d d d a a a a a a a a d d d d; do
        on "$2" xdotool keydown $key sleep 0.3 keyup $key sleep 1
        [ "$(change "$1")" -lt $enough ] || return 0
    done
    die "the $1 does not see the $2 move"
}

open_window host dungeon --seed 1 --bind 127.0.0.1 --port 0
host=$window
# Co-op, Host a new game, Choose my own; and then Use it, Start hosting.
on host xdotool key --delay 150 Tab Return Return Up Return
on host xdotool type "$password"
on host xdotool key --delay 150 Return Return
await 120 port_of $host

open_window guest join "127.0.0.1:$((0x$(port_of $host)))" --name Bob
guest=$window
on guest xdotool type "$password"
on guest xdotool key Return
await 120 test -s "$autosave"
await 40 both_go_down

sees host guest
sees guest host

for window in $guest $host; do
    kill "$window"
    wait "$window" || die "a window ended badly: $(cat "$scratch/"*/log)"
done
[ ! -e "$scratch/guest/data/saves" ] || die "the guest has saves of its own"
! grep -rqF "$password" "$scratch/"*/data "$scratch/"*/log || die "the password has been stored"

# The host's replay holds both players' steps, and plays back true.
"$quarters" replay "$scratch/host/data/replays/dungeon-latest.replay" --verify --trace |
    jq -c '.entities[]? | select(.kind == "hero" and .y != 0) | {seat, x}' |
    jq -se 'group_by(.seat) | length == 2 and all(map(.x) | max - min > 0.3)' >/dev/null ||
    die "the host's replay does not show both heroes moving"
