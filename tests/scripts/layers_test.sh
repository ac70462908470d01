#!/bin/sh
# The direction of the arrows in docs/architecture.md.
. tests/support/test.sh

# includes_only FOLDER PATTERN: whatever the folder includes from src/ matches the pattern.
includes_only() {
    [ -d "$1" ] || die "$1 is gone"
    ! grep -rE '^#include "' "$1" | grep -vE "#include \"($2)/" || die "$1 includes too much"
}

allowed=
for layer in base sim platform run net online input gfx audio ui; do
    allowed="${allowed:+$allowed|}$layer"
    includes_only "src/$layer" "$allowed"
done
! grep -rlE '#include <SDL' src | grep -v '^src/platform/sdl/' || die "SDL has leaked"
! grep -rlE '#include "games/' src/app || die "the app looks inside a game"

build=$(dirname "$quarters")
for game in $("$quarters" games); do
    includes_only "src/games/$game" "$allowed|games/$game"
    includes_only "src/games/$game/rules" "base|sim|games/$game/(map|rules|bot)"
    includes_only "src/games/$game/bot" "base|sim|games/$game/(map|rules|bot)"

    # The rules may call base/, sim/, and those few library functions that are exact everywhere.
    rules="$build/lib${game}_rules.a"
    maps=$rules
    if [ -d "src/games/$game/map" ]; then
        includes_only "src/games/$game/map" "base|sim|games/$game/map"
        maps="$build/lib${game}_map.a"
        ! nm --undefined-only --format=just-symbols "$maps" | grep -E '^(a?(sin|cos|tan)|atan2|exp|log|pow)f?$' ||
            die "the maps of $game are not read alike everywhere"
    fi
    nm --defined-only --format=just-symbols "$rules" "$maps" "$build/libbase.a" "$build/libsim.a" |
        grep -v '^arena_' >"$scratch/known"
    nm --undefined-only --format=just-symbols "$rules" >"$scratch/used"
    grep -q '^rng_' "$scratch/used" || die "cannot read the symbols of $rules"
    ! grep -vxFf "$scratch/known" "$scratch/used" |
        grep -vE '^(|.*:|_.*|mem(set|cpy|move)|floorf|ceilf|sqrtf|fabsf)$' ||
        die "the rules of $game call the above"
    ! grep -rnE '\b(long|qsort)\b' "src/games/$game/rules" "src/games/$game/bot" | grep -vE '//|".*long.*"' ||
        die "the rules of $game are not portable"
done
