#!/bin/sh
# From ./play in a fresh copy to the spoken score, and on to the other games, with real keys in a
# real window.
. tests/support/test.sh

game='' server=''
trap 'kill $game $server 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

copy="$scratch/fresh copy"
mkdir "$copy"
cp -R CMake* assets bench cmake packaging play src tests tools "$copy"
"$copy/play" --version >"$scratch/version" 2>"$scratch/build.log" || die "$(cat "$scratch/build.log")"
grep -q 'Building C object' "$scratch/build.log" || die "the build showed no progress"
same "$("$copy/play" --version 2>&1)" "$(cat "$scratch/version")"

Xvfb -displayfd 3 -screen 0 1280x720x24 3>"$scratch/display" 2>/dev/null &
server=$!
await 30 test -s "$scratch/display"
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE="$scratch/sound.raw"
data="$XDG_DATA_HOME/quarters"

captured() { wc -c <"$scratch/sound.raw"; }
has_captured() { [ "$(captured)" -ge "$1" ]; }

# The captured sound is the game's own clock, so waiting on it holds on a slow machine too.
pass() { await 120 has_captured $(($(captured) + $1 * 48000 * 8)); }

open_window() {
    rm -f "$scratch/sound.raw"
    # With this seed the ship outlives the visit to the options, wherever the keys have left it.
    "$copy/play" --seed 5 --size 800x450 2>>"$scratch/game.log" &
    game=$!
    await 60 test -s "$scratch/sound.raw"
    pass 2
    xdotool search --name '^Quarters$' windowfocus --sync
}

close_window() {
    kill "$game"
    wait "$game" || die "the game ended badly: $(cat "$scratch/game.log")"
}

press() {
    xdotool key --delay 120 "$@"
    pass 1
}

# The loudest sample, in thousandths, of the sound from this byte on.
peak_since() {
    tail -c +$(($1 / 8 * 8 + 1)) "$scratch/sound.raw" | sox -t f32 -r 48000 -c 2 - -n stat 2>&1 |
        awk '/^Maximum amplitude/ { printf "%d", $3 * 1000 }'
}

open_window
press Return
press Return
xdotool keydown space keydown Up
pass 1
xdotool keyup Up keydown s
pass 1
xdotool keyup s keyup space
peak=$(peak_since 0)
[ $((peak > 100 && peak < 1000)) = 1 ] || die "the sound peaks at $peak thousandths"

# With music and effects turned right down, all that can be heard at the end is the voice.
press Escape
press Down Down Return
for slider in 'Down Down' Down; do
    # shellcheck disable=SC2086
    press $slider
    xdotool key --repeat 20 --delay 40 Left
done
press Escape
press Escape
pass 2
quiet=$(captured)
pass 1
[ -e "$data/scores-cosmic.dat" ] || same "$(peak_since "$quiet")" 0
await 400 test -e "$data/scores-cosmic.dat"
pass 6
spoken=$(tail -c +$((quiet / 8 * 8 + 1)) "$scratch/sound.raw" |
    sox -t f32 -r 48000 -c 2 - -n silence 1 0.01 1% reverse silence 1 0.01 1% stat 2>&1 |
    awk '/^Length/ { printf "%d", $3 * 10 }')
[ $((spoken >= 20 && spoken <= 60)) = 1 ] || die "the voice lasts $spoken tenths of a second"
press k a i Return
close_window

# The keys really flew the ship, and the sanitized program agrees with the one that played.
"$quarters" replay "$data/replays/cosmic-latest.replay" --verify --trace >"$scratch/trace.json"
jq -se '.[-1].outcome == "lost" and ([.[:-1][].entities[0].y] | min < 150 and max > .[index(min)] + 50)
    and any(.[:-1][].events[]; .type == "shot" and .by == "player")' "$scratch/trace.json" >/dev/null ||
    die "the replay does not show the keys that were pressed"
score=$(tail -n 1 "$scratch/trace.json" | jq .score)

# After a restart, a second run joins the first in the table, under the remembered initials.
open_window
press Return
press Return
two_scores() { [ "$("$quarters" scores cosmic | wc -l)" = 2 ]; }
await 400 two_scores
close_window
"$quarters" scores cosmic | jq -se "any(.score == $score) and all(.initials == \"KAI\")" >/dev/null ||
    die "the table holds: $("$quarters" scores cosmic)"

# Top-Down RPG, from its card: he walks, swings, and takes the key for a box.
open_window
press Right
press Return
press Return
for key in Left Up Right Down; do
    xdotool keydown $key sleep 0.4 keyup $key key space sleep 0.4
done
press k
close_window
"$quarters" replay "$data/replays/rpg-latest.replay" --verify --trace |
    jq -se '.[-1].state.continuous and (.[:-1] | (map(.entities[0].x) | max - min > 8)
        and (map(.entities[0].y) | max - min > 8) and (map(.events[] | select(.type == "shot")) | length >= 2))' \
        >/dev/null || die "the replay of rpg does not show the keys that were pressed"

# Dungeon: the name is typed, the town is clicked, and the mouse turns the hero as the keys walk.
click() { xdotool search --name '^Quarters$' mousemove --window %1 "$1" "$2" sleep 0.2 click 1 && pass 1; }
open_window
press Tab Tab Tab
press Return
press Return
press R o w a n Return
for place in '400 200' '400 200' '400 200' '620 130' '400 200' '400 200' '400 200' '420 345'; do
    # shellcheck disable=SC2086
    click $place
done
xdotool keydown w
pass 1
xdotool keyup w mousemove_relative 100 0 sleep 0.2 mousemove_relative 100 0 sleep 0.2 click 1
pass 1
close_window
"$quarters" replay "$data/replays/dungeon-latest.replay" --verify --trace |
    jq -se '(.[-1].state | .name == "Rowan" and .place == "cellars" and .story == ["duke_quest"])
        and (.[:-1] | any(.[].events[]; .item == "sword") and (map(.entities[0] | select(.y != 0))
            | .[0].y - .[-1].y > 2 and .[-1].facing - .[0].facing > 10))' \
        >/dev/null || die "the replay of dungeon does not show the keys and the mouse"
