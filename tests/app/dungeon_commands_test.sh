#!/bin/sh
# Saves, outside maps and the dungeon's JSON, as scripts use them.
. tests/support/test.sh
cd "$scratch"

sim() { "$quarters" sim dungeon "$@"; }
ending() { jq -c '[.seed, .hash, .state]'; }

# holds FILTER FILE: the filter is true of the array of the file's lines.
holds() { jq -se "$1" "$2" >/dev/null || die "$2 fails: $1"; }

same "$(sim --ticks 0 | jq -c '[.game, .outcome, .score, (.state | .place, .level, .gold, .open)]')" \
    '["dungeon","running",0,"town",1,0,["castle"]]'
printf '1-1 letter 65\n2-2 talk\n3-3 visit 1\n4-4 visit 2\n' >town.txt
sim --input town.txt --ticks 5 --trace=events >town.json
holds '[.[].events[]? | select(.type | test("story|open"))]
    == [{type: "story", step: "duke_quest"}, {type: "open", value: "site"}]
    and ([.[].events[]? | select(.type == "place") | .value][0] == .[-1].state.place)
    and (.[-1].state | .place != "town" and .name == "A" and .open == ["castle", "site"])' town.json
echo '5-5 join seat=2' >>town.txt
same "$(sim --input town.txt --ticks 5 | jq -c .state.open)" \
    '["castle","site","blacksmith","temple","training","tavern"]'

# Events mark every change of place, level and open places.
sim --bot --ticks 5000 --trace=events >events.json
# shellcheck disable=SC2016 # jq's own variables
holds 'def values(name): [.[].events[]? | select(.type == name) | .value];
    def changes: reduce .[] as $now ([]; if .[-1] == $now then . else . + [$now] end) | .[1:];
    values("place") == (["town"] + map(.state.place) | changes)
    and values("level") == ([1] + map(.state.level) | changes) and values("level") != []
    and (["castle"] + values("open") | sort) == (.[-1].state.open | sort)' events.json
holds '[.[].events[]? | select(.type | test("^(hit|kill|pickup)$"))] | all(has("id") and has("kind"))
    and (map(.type) | unique == ["hit", "kill", "pickup"])' events.json

cat >hall.map <<'END'
floor hall
room -4,-8 4,4
room -1,-8 1,-7 exit=end
start 0,3
rat 0,-2
chest 3,3
END
sim --map hall.map --bot --ticks 3000 --trace --record hall.replay >hall.json
holds '.[-1] | .outcome == "won" and .state.place == "hall"' hall.json
holds '(.[0].entities | map(.kind) | sort == ["chest", "hero", "rat"])
    and ([.[].entities[]? | {id, kind}] | unique | length == (map(.id) | unique | length))
    and all(.[].entities[]?; has("hp") == (.kind | test("^(hero|rat)$")))' hall.json
same "$("$quarters" check hall.map --json | jq -c '[.map, .sectors, .floor_area, .problems]')" \
    '["hall",2,96,[]]'

# A run that is saved and loaded halfway ends as an unbroken one, and ticks count from the load.
printf '1-400 up\n1-400 fire\n1-400 turn_left 0.02\n' >roam.txt
mkdir 'my saves'
save=$(printf 'my saves/\346\227\245.save')
sim --bot --seed 5 --ticks 900 --save start.save >start.json
same "$(sim --load start.save --ticks 0 | ending)" "$(ending <start.json)"
sim --load start.save --input roam.txt --ticks 400 --record resumed.replay >whole.json
sim --load start.save --input roam.txt --ticks 150 --save "$save" >/dev/null
sim --load "$save" --input roam.txt --ticks 250 --save "$save" >rest.json
same "$(jq .ticks rest.json)" 250
same "$(ending <rest.json)" "$(ending <whole.json)"
same "$(sim --load "$save" --ticks 0 | ending)" "$(ending <whole.json)"
same "$("$quarters" replay resumed.replay --verify)" "$(cat whole.json)"
same "$("$quarters" shot dungeon --load start.save --input roam.txt --ticks 400 --save shot.save \
    --quality low --size 160x90 --out a.png)" "$(cat whole.json)"
cmp shot.save "$save"

same "$("$quarters" check start.save)" 'start.save: ok (save)'
same "$("$quarters" check start.save --json)" '{"file":"start.save","kind":"save","ok":true,"problems":[]}'
head -c 900 start.save >cut.save
cp cut.save before.save
refused 1 "cut.save: damaged or cut short" check cut.save
refused 1 "cut.save: damaged or cut short" sim dungeon --load cut.save --save cut.save
cmp cut.save before.save
same "$("$quarters" check cut.save --json 2>/dev/null | jq -c '[.kind, .ok]')" '["save",false]'
truncate -s 17M cut.save
refused 1 "the limit is 16 MiB" check cut.save
refused 1 "the limit is 16 MiB" sim dungeon --load cut.save
refused 1 "expected a Quarters save file" sim dungeon --load hall.replay
refused 1 "no/my.save: cannot write it" sim dungeon --save no/my.save

# Saves and replays name their map, and refuse any other.
sim --map hall.map --bot --ticks 60 --save hall.save >saved.json
same "$(sim --load hall.save --ticks 0 | ending)" "$(ending <saved.json)"
same "$("$quarters" replay hall.replay --verify)" "$(tail -n 1 hall.json)"
mv hall.map moved.map
refused 1 "needs the map hall.map; say where it is with --map" replay hall.replay --verify
refused 1 "needs the map hall.map" check hall.save
same "$("$quarters" replay hall.replay --verify --map moved.map)" "$(tail -n 1 hall.json)"
same "$("$quarters" check hall.save --map moved.map)" 'hall.save: ok (save)'
sed 's/^rat/bat/' moved.map >hall.map
refused 1 "hall.map differs from it" replay hall.replay --verify
refused 1 "hall.map differs from it" sim dungeon --load hall.save
refused 1 "was made on the built-in maps" sim dungeon --load start.save --map hall.map

little_endian() {
    for number; do
        printf '%b' "$(printf '\\0%o\\0%o' $((number % 256)) $((number / 256)))\\0\\0"
    done
}

# square SIDE CORNER: a UDMF room whose fourth wall ends at that corner. 0 closes it.
square() {
    echo 'namespace = "doom"; thing { x = 32; y = 32; type = 1; }'
    echo 'sector { heightceiling = 128; texturefloor = "F"; textureceiling = "F"; }'
    printf 'vertex { x = %d; y = %d; }\n' 0 0 0 "$1" "$1" "$1" "$1" 0 16 0
    printf 'linedef { v1 = %d; v2 = %d; sidefront = %d; } sidedef { sector = 0; }\n' \
        0 1 0 1 2 1 2 3 2 3 "$2" 3
}

# wad FIRST SECOND: these two texts as MAP01 and MAP02.
wad() {
    printf PWAD
    little_endian 6 $((12 + ${#1} + ${#2}))
    printf %s "$1$2"
    for lumps in "1 12 ${#1}" "2 $((12 + ${#1})) ${#2}"; do
        # shellcheck disable=SC2086 # three numbers
        set -- $lumps
        little_endian 0 0 && printf 'MAP0%d\0\0\0' "$1"
        little_endian "$2" "$3" && printf 'TEXTMAP\0'
        little_endian 0 0 && printf 'ENDMAP\0\0'
    done
}

wad "$(square 128 0)" "$(square 256 0)" >two.wad
"$quarters" check two.wad --json >two.json
same "$(head -n 1 two.json)" \
    '{"map":"MAP01","sectors":1,"lines":4,"things":1,"floor_area":16384,"problems":[],"unsupported":[]}'
holds 'map([.map, .floor_area]) == [["MAP01", 16384], ["MAP02", 65536]]' two.json
same "$(sim --map two.wad --ticks 1 | jq -r .state.place)" MAP01
sim --map two.wad:map02 --input roam.txt --ticks 100 --record wad.replay >wad.json
same "$(jq -r .state.place wad.json)" MAP02
same "$("$quarters" replay wad.replay --verify)" "$(cat wad.json)"
refused 1 "two.wad:MAP01 differs from it" replay wad.replay --verify --map two.wad:MAP01
refused 1 "two.wad: has no map 'E1M1'; it has MAP01 MAP02" sim dungeon --map two.wad:E1M1
refused 1 "nowhere.wad: cannot read it" sim dungeon --map nowhere.wad:MAP01
head -c 700 two.wad >cut.wad
refused 1 "cut.wad: " sim dungeon --map cut.wad
refused 1 "cut.wad: " check cut.wad
same "$("$quarters" check cut.wad --json 2>/dev/null | jq -c '[.kind, .ok]')" '["map",false]'

# A broken sector is named, with a point of the gap in the file's units, and spoils only its map.
wad "$(square 128 4)" "$(square 256 0)" >open.wad
status=0
"$quarters" check open.wad --json >open.json 2>open.txt || status=$?
same "$status" 1
holds '(.[0].problems[0] | .sector == 0 and (.x == 0 or .x == 16) and .y == 0 and .message != "")
    and .[1].problems == []' open.json
grep -qE '^open.wad: MAP01, sector 0, at (0|16),0: ' open.txt || die "check says: $(cat open.txt)"
refused 1 "MAP01, sector 0, at " sim dungeon --map open.wad
same "$(sim --map open.wad:MAP02 --ticks 1 | jq -r .state.place)" MAP02
printf 'floor typo\nroom 0,0 4,4 celing=3\n' >typo.map
refused 1 "typo.map:2: " check typo.map

refused 2 "need a game that has saves" sim cosmic --save a.save
refused 2 "--map needs a game that plays outside maps" sim cosmic --map hall.map
refused 2 "--load does not go with --seed" sim dungeon --load start.save --seed 2
refused 2 "does not go with --runs" sim dungeon --save a.save --runs 2
refused 2 "would be written over" sim dungeon --map two.wad:MAP01 --save two.wad
refused 2 "would be written over" sim dungeon --load start.save --record ./start.save
refused 2 "must be low or full" shot dungeon --quality high --out a.png
[ ! -e "$XDG_DATA_HOME" ] || die "a command without a window stored something"
