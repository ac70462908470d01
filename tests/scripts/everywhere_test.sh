#!/bin/sh
# Every game's bot runs give the same hashes under gcc, clang and WebAssembly.
. tests/support/test.sh

gcc_build() { build/optimised/quarters "$@"; }
clang_build() { build/sanitized/quarters "$@"; }
wasm_build() { node build/web/quarters_node.js "$@"; }

games=$("$quarters" games)
[ -n "$games" ] || die "there are no games"
same "$(wasm_build games)" "$games"

for game in $games; do
    for seed in $(seq "$([ -n "${QUARTERS_FULL:-}" ] && echo 20 || echo 2)"); do
        set -- sim "$game" --bot --seed "$seed" --ticks 40000 --record
        summary=$(gcc_build "$@" "$scratch/gcc.replay")
        for build in gcc_build clang_build wasm_build; do
            same "$($build replay "$scratch/gcc.replay" --verify)" "$summary"
            # The bot and the recorder agree too, to the byte.
            $build "$@" "$scratch/other.replay" >/dev/null
            cmp "$scratch/gcc.replay" "$scratch/other.replay"
        done
    done
done
