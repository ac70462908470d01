#!/bin/sh
# The commands, as scripts use them.
. tests/support/test.sh
cd "$scratch"

echo '1-600 fire' >fire.txt
same "$("$quarters" sim cosmic --input fire.txt --ticks 60 --trace=events |
    jq -sc '[.[] | select(.events[]? | .type == "shot" and .by == "player") | .tick]')" '[1,19,37,55]'
same "$("$quarters" sim cosmic --ticks 0 | jq -c 'del(.hash)')" \
    '{"game":"cosmic","seed":1,"ticks":0,"outcome":"running","score":0,"state":{"score":0,"health":100,"rapid_fire":0,"extra_damage":0,"shotgun":0},"custom":false}'
same "$("$quarters" sim cosmic --seed 5 --runs 3 | jq -sc 'map([.seed, .outcome])')" \
    '[[5,"lost"],[6,"lost"],[7,"lost"]]'
same "$("$quarters" sim cosmic --seed=6 --bot --ticks 900)" \
    "$("$quarters" sim cosmic --seed 5 --runs 2 --bot --ticks 900 | tail -n 1)"

# A trace has a line for every tick, ids that are never reused, and the spoken score at its end.
"$quarters" sim cosmic --input fire.txt --trace >trace.json
jq -se '.[-1] as $last | .[:-1] | map(.tick) == [range(1; $last.ticks + 1)]
    and .[-1].events[-1] == {type: "say", text: "Game over. Your final score is \($last.score)."}
    and ([.[].entities[] | {id, kind}] | unique | length == (map(.id) | unique | length))
    and all(.[].entities[]; has("hp") == (.kind | test("^player$|_ship$")))' trace.json >/dev/null ||
    die "the trace is wrong"

# Overrides apply in order, and what `tuning` prints can be passed back.
"$quarters" tuning cosmic --set cosmic.player.health=7 >seven.ini
health() { "$quarters" sim cosmic --ticks 0 "$@" | jq -c '[.state.health, .custom]'; }
same "$(health --set cosmic.player.health=9 --tuning seven.ini)" '[7,true]'
same "$(health --tuning seven.ini --set cosmic.player.health=100)" '[100,false]'

"$quarters" sim cosmic --bot --seed 3 --ticks 4000 --record run.replay >summary.json
same "$("$quarters" replay run.replay --verify)" "$(cat summary.json)"
for file in seven.ini:tuning run.replay:replay fire.txt:script; do
    same "$("$quarters" check "${file%:*}" --json | jq -r 'select(.ok) | .kind')" "${file#*:}"
done

# A picture needs no display, shows the same run, and is the same each time.
same "$("$quarters" shot cosmic --bot --seed 3 --ticks 4000 --size 390x844 --out a.png)" "$(cat summary.json)"
"$quarters" shot cosmic --bot --seed 3 --ticks 4000 --size 390x844 --out b.png >/dev/null
cmp a.png b.png
same "$(od -An -tx1 -j16 -N8 a.png | tr -d ' ')" 000001860000034c
[ ! -e "$XDG_DATA_HOME" ] || die "a command without a window stored something"

refused 2 "did you mean --ticks?" sim cosmic --tiks 5
refused 2 "unknown game 'pong'; the games are cosmic" sim pong
refused 2 "--seed needs a value" sim cosmic --seed
refused 2 "whole number from 0" sim cosmic --ticks -1
refused 2 "--out does not go with sim" sim cosmic --out a.png
refused 2 "needs --out" shot cosmic --ticks 1
refused 2 "must be WIDTHxHEIGHT" shot cosmic --out a.png --size 800
refused 2 "did you mean 'cosmic.player.health'" sim cosmic --set cosmic.player.helth=1
refused 2 "would be written over" sim cosmic --input fire.txt --record ./fire.txt
: >empty.replay
refused 1 "empty.replay: empty" check empty.replay
refused 1 "nowhere.ini: cannot read it" sim cosmic --tuning nowhere.ini
refused 1 "no/run.replay: cannot write it" sim cosmic --record no/run.replay
refused 1 "no display" cosmic

printf '[cosmic.player]\nhealth = many\n' >bad.ini
refused 1 "bad.ini:2: cosmic.player.health is 'many'" check bad.ini
head -c 500 run.replay >cut.replay
refused 1 "cut.replay: damaged or cut short" replay cut.replay --verify
refused 1 "expected a Quarters replay file" replay seven.ini
truncate -s 2G huge
refused 1 "the limit is 256 KiB" sim cosmic --tuning huge
refused 1 "the limit is 4 MiB" sim cosmic --input /dev/zero
refused 1 "the limit is 64 MiB" replay huge --verify

# JSON stays JSON whatever a path holds.
odd=$(printf 'a"b\\c\346\227\245.ini')
cp bad.ini "$odd"
same "$("$quarters" check "$odd" --json 2>/dev/null | jq -r .file)" "$odd"
"$quarters" --help | grep -q 'quarters sim GAME'
"$quarters" --version | grep -q '^quarters [0-9]'
