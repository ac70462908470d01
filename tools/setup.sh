# shellcheck shell=sh disable=SC2034
# What ./play and ./test share: getting the packages, and building. Sourced from the top folder.

BAKE_PACKAGES='gcc libc6-dev cmake ninja-build libstb-dev libxxhash-dev zlib1g-dev librsvg2-bin
fonts-dejavu-core'
PLAY_PACKAGES="$BAKE_PACKAGES pkg-config libsdl2-dev libepoxy-dev flite1-dev libegl1 libegl-mesa0
libgles2 libgl1-mesa-dri libenet-dev libsodium-dev"
PACKING_PACKAGES='dpkg-dev file'
WEB_PACKAGES="$BAKE_PACKAGES emscripten"
FUZZ_PACKAGES="$PLAY_PACKAGES clang libclang-rt-dev libcmocka-dev"
TEST_PACKAGES="$PLAY_PACKAGES $PACKING_PACKAGES desktop-file-utils groff-base
emscripten clang libclang-rt-dev clang-format clang-tidy shellcheck
libcmocka-dev libchipmunk-dev xvfb xdotool sox jq binutils freedoom"

# Prints those of its arguments that are neither installed nor provided by another package.
missing_packages() {
    # shellcheck disable=SC2016  # dpkg-query expands these
    present=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed//p' | tr ',\n' '  ')
    for package; do
        case "$present " in
        *" $package "*) ;;
        *) printf ' %s' "$package" ;;
        esac
    done
}

# Installs what is missing from the list $1. It talks on standard error, which leaves standard
# output to the program.
ensure_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -e build/baked/assets.c ] && return
        echo "This is not Debian or Ubuntu. If the build fails, install your system's form of:" >&2
        echo "$1" >&2
        return
    fi
    # shellcheck disable=SC2086  # one word for each package
    missing=$(missing_packages $1)
    [ -n "$missing" ] || return 0

    as_root=
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing. As root, run: apt-get install$missing" >&2
            return 1
        fi
        as_root=sudo
    fi
    echo "Installing${as_root:+ with sudo}:$missing" >&2
    # One unreachable source must not stop an install that the others can serve.
    $as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends $missing >&2 </dev/null
}

# The browser and the Node packages of the tests and benchmarks. Either may come from elsewhere.
ensure_browser_tools() {
    command -v npm >/dev/null || ensure_packages npm
    command -v chromium >/dev/null || command -v chromium-browser >/dev/null ||
        ensure_packages "$(grep -qi '^ID=ubuntu' /etc/os-release && echo chromium-browser || echo chromium)"
    if ! cmp -s package-lock.json node_modules/installed.json; then
        npm ci --ignore-scripts --no-audit --no-fund >&2
        cp package-lock.json node_modules/installed.json
    fi
}

# Builds the preset $1, unless the file $2 is there and no source has changed since.
build_preset() {
    # A build folder is tied to its path, so one that was copied or moved starts afresh.
    if [ "$(cat build/home 2>/dev/null)" != "$(pwd -P)" ]; then
        rm -f build/*/CMakeCache.txt build/*/build.ninja
        mkdir -p build
        pwd -P >build/home
    fi
    if [ -e "build/$1/build.ninja" ] && [ -e "build/$1/built" ] && [ -e "${2:-build/$1}" ] &&
        [ -z "$(find CMake* assets bench cmake packaging src tests tools -newer "build/$1/built" | head -n 1)" ]; then
        return
    fi
    through='env'
    [ "${1%-strict}" != web ] || through=emcmake
    [ -e "build/$1/build.ninja" ] || $through cmake --preset "$1" --log-level=WARNING >&2
    touch "build/$1/building"
    cmake --build "build/$1" >&2 </dev/null
    mv "build/$1/building" "build/$1/built"
}
