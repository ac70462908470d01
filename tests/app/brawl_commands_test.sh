#!/bin/sh
# Fantasy Brawl's scripts and JSON.
# shellcheck disable=SC2016 # the variables are those of jq
. tests/support/test.sh
cd "$scratch"

holds() { jq -se "$1" >/dev/null || die "does not hold: $1"; }

"$quarters" sim brawl --trace=events >match.json
holds '.[-1] | .outcome == "over" and .score == 0 and .state.round == 5
    and (.state.players | map(keys_unsorted) | unique == [["seat", "champion", "stars", "kills",
        "damage", "rounds_won", "power_ups", "best_streak"]])
    and (.state | (.players | max_by([.stars, .rounds_won]).seat) as $best | any(.winners[]; . == $best))' <match.json

# The stars follow from the events alone.
holds '[.[].events[]?] as $events | all(.[-1].state.players[]; .seat as $seat | .stars == ([$events[]
    | (select(.type == "kill" and .by_seat == $seat) | 1),
      (select(.type == "round_end") | (select(.winner == $seat) | 3), (select(.last_to_die == $seat) | 1))
    ] | add // 0))' <match.json
holds '[.[].events[]? | select(.type == "ability") | [.champion, .slot]] | unique | length > 4
    and all(.[1] == "special" or .[1] == "ultimate")' <match.json
same "$("$quarters" sim brawl --bot)" "$(tail -n 1 match.json)"

# A scripted seat does only what it is told, and the others are bots.
printf '1-1 champion 4 seat=2\n1-300 aim_up seat=2\n200-260 fire seat=2\n' >script.txt
"$quarters" sim brawl --input script.txt --ticks 270 --trace >trace.json
holds '[.[0, -2].entities | map(select(.hp) | [.x, .y])] | transpose | map(.[0] == .[1])
    == [false, true, false, false]' <trace.json
holds '.[-2].entities | (.[1] | select(.kind == "dracir" and .seat == 2)) as $thrower
    | any(.[]; .kind == "axe" and .seat == 2 and .y < $thrower.y)' <trace.json

# Whoever joins holds the match back until they are ready.
printf '1-1 seat 1\n100-100 ready\n' >script.txt
"$quarters" sim brawl --input script.txt --ticks 100 --trace | holds '[.[98, 99].state.round] == [0, 1]'

"$quarters" shot brawl --ticks 600 --size 320x200 --set brawl.bots.watched=3 --out three.png >/dev/null
[ -s three.png ] || die "there is no picture"
refused 2 "strong" sim brawl --set brawl.bots.seat_1=stong
