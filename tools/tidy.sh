#!/bin/sh
# Runs clang-tidy on these files, each with the flags of the build that compiles it.
status=0
for file; do
    case $file in
    tools/bake/*) build=baked ;;
    *) build=sanitized ;;
    esac
    # One file a run: given several, clang-tidy 14 mistakes a sound va_list for an unset one.
    report=$(clang-tidy --quiet -p "build/$build" --extra-arg=-Wno-unknown-warning-option "$file" 2>&1) || {
        echo "$report"
        status=1
    }
done
exit $status
