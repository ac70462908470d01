#!/bin/sh
# Runs clang-tidy on these files, each with the flags of the build that compiles it.
status=0
for file; do
    case $file in
    tools/bake/*) set -- -p build/baked ;;
    src/platform/web/* | src/app/offline/*) set -- -p build/web --extra-arg=--target=wasm32-unknown-emscripten \
        --extra-arg="--sysroot=$(em-config CACHE)/sysroot" ;;
    *) set -- -p build/sanitized ;;
    esac
    # One file a run: given several, clang-tidy 14 mistakes a sound va_list for an unset one.
    report=$(clang-tidy --quiet "$@" --extra-arg=-Wno-unknown-warning-option "$file" 2>&1) || {
        echo "$report"
        status=1
    }
done
exit $status
